"""What is printed on a key, in letters that the game's main font has."""

import unicodedata
from string import ascii_lowercase, digits

import pygame

# Latin with its accented letters, and Cyrillic. The font has only some of what lies between.
_RANGES = ((0x21, 0x7E), (0xA1, 0xAC), (0xAE, 0x131), (0x134, 0x17E), (0x218, 0x21B))
_CYRILLIC = ((0x400, 0x40C), (0x40E, 0x45C), (0x45E, 0x45F), (0x490, 0x4A5), (0x4A8, 0x4FF))
LEGIBLE = frozenset("ƏəƠơƯư€№").union(
    chr(code) for first, last in _RANGES + _CYRILLIC for code in range(first, last + 1)
)
_US = {letter: letter for letter in ascii_lowercase + digits} | {
    "minus": "-", "equals": "=", "leftbracket": "[", "rightbracket": "]", "backslash": "\\",
    "semicolon": ";", "apostrophe": "'", "grave": "`", "comma": ",", "period": ".", "slash": "/",
}  # fmt: skip
_ACCENT = "\N{ACUTE ACCENT}"  # SDL does not say which accent a dead key has. Most have this one.
_ALPHABETS = range(0x21, 0x3200)  # up to Korean's letters
_SCANCODE_COUNT = 512
_LONGEST = 5


class KeyLabels:
    """For the keyboard layout that is in use when it is made."""

    def __init__(self) -> None:
        # pygame can only tell where a letter is, so ask that of every letter.
        place_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
        self._typed = {int(place_of[code]): chr(code) for code in _ALPHABETS}
        self._typed.pop(pygame.KSCAN_UNKNOWN, None)
        # A keyboard for Greek, Hebrew, Arabic or Thai has the US letters printed on it too.
        foreign = sum(map(_is_of_another_script, self._typed.values()))
        self._as_us = foreign > 2 or not any(map(str.isalpha, self._typed.values()))

    def of(self, scancode: int, name: str) -> str:
        """`name` is SDL's, for the key's place."""
        typed = self._typed.get(scancode, _ACCENT if name in _US else "")
        if self._as_us or typed not in LEGIBLE:
            return (_US.get(name) or name.replace("_", "")[:_LONGEST]).upper()
        return typed.upper() if typed.upper() in LEGIBLE else typed


def _is_of_another_script(letter: str) -> bool:
    return letter.isalpha() and not unicodedata.name(letter, "").startswith(("LATIN", "CYRILLIC"))
