"""Noto's emoji. They are kept as pictures, since not every build of SDL can draw a colour font."""

from functools import cache, lru_cache
from io import BytesIO
from zipfile import ZipFile

import pygame
import regex
from pygame import Surface

from jungle_motion.names import letters
from jungle_motion.resources import ASSETS

SHEET = ASSETS / "fonts" / "noto" / "emoji.zip"
SKIN_TONES = regex.compile(r"(?<=.)\p{Emoji_Modifier}")  # They would double the sheet's size.
_WIDTH, _ASCENT, _HEIGHT = 1.1, 0.86, 1.04  # in ems


class EmojiFont:
    """Like pygame's Font, for text whose every letter `is_drawn`. Emoji keep their own colours."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._cell = max(1, round(size * _WIDTH)), max(1, round(size * _HEIGHT))

    def get_ascent(self) -> int:
        return round(self._size * _ASCENT)

    def size(self, text: str) -> tuple[int, int]:
        return len(letters(text)) * self._cell[0], self._cell[1]

    def render(self, text: str, antialias: bool, colour: str) -> Surface:
        line = Surface(self.size(text), pygame.SRCALPHA)
        for place, letter in enumerate(letters(text)):
            picture = pygame.transform.smoothscale(_picture(letter), self._cell)
            line.blit(picture, (place * self._cell[0], 0))
        return line


def is_drawn(letter: str) -> bool:
    return _entry(letter) is not None


def file_name(emoji: str) -> str:
    plain = SKIN_TONES.sub("", emoji).replace("\ufe0f", "")
    return "-".join(f"{ord(character):x}" for character in plain) + ".png"


def _entry(letter: str) -> str | None:
    """A sequence that is newer than the sheet is drawn as its first emoji."""
    return next((name for name in map(file_name, (letter, letter[0])) if name in _names()), None)


@cache
def _names() -> frozenset[str]:
    with ZipFile(SHEET) as sheet:
        return frozenset(sheet.namelist())


@lru_cache(maxsize=128)
def _picture(letter: str) -> Surface:
    with ZipFile(SHEET) as sheet:
        paletted = pygame.image.load(BytesIO(sheet.read(str(_entry(letter)))))
    return paletted.convert(Surface((1, 1), pygame.SRCALPHA))
