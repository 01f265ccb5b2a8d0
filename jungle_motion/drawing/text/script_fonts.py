"""Nunito has Latin and Cyrillic. A name in any other script, or with emoji, is drawn in Noto."""

from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
import regex
from pygame import Surface

from jungle_motion.drawing.text import emoji
from jungle_motion.drawing.text.direction import stretches
from jungle_motion.resources import ASSETS

NOTO = ASSETS / "fonts" / "noto"  # scripts/noto_fonts.py makes it.
CJK = NOTO / "NotoSansCJKjp-Bold.otf"
SCRIPTS = {  # Each has a font of its own, and a tag by which its letters are joined up.
    "Arabic": "Arab", "Armenian": "Armn", "Bengali": "Beng", "Devanagari": "Deva",
    "Ethiopic": "Ethi", "Georgian": "Geor", "Gujarati": "Gujr", "Gurmukhi": "Guru",
    "Hebrew": "Hebr", "Kannada": "Knda", "Khmer": "Khmr", "Lao": "Laoo", "Malayalam": "Mlym",
    "Myanmar": "Mymr", "Oriya": "Orya", "Sinhala": "Sinh", "Tamil": "Taml", "Telugu": "Telu",
    "Thai": "Thai",
}  # fmt: skip
_SCRIPT = regex.compile("|".join(rf"(?P<{name}>\p{{Script={name}}})" for name in SCRIPTS))
_EMOJI = regex.compile(r"[\p{Emoji_Presentation}\ufe0f\u20e3]")
_GREEK = regex.compile(r"\p{Script=Greek}")


class _Face(NamedTuple):
    file: Path
    script: str = "Latn"


class _Run(NamedTuple):
    text: str
    face: _Face
    right_to_left: bool


class ScriptFont:
    """Like pygame's Font. Whatever the script, a line has the main font's height and baseline."""

    def __init__(self, file: Path, size: int) -> None:
        self._file, self._size = file, size
        self._main = pygame.Font(file, size)
        self._others: dict[tuple[_Face, bool], pygame.Font] = {}

    def get_ascent(self) -> int:
        return self._main.get_ascent()

    def get_height(self) -> int:
        return self._main.get_height()

    def size(self, text: str) -> tuple[int, int]:
        widths = (self._font(run).size(run.text)[0] for run in _runs(text, self._file))
        return sum(widths), self.get_height()

    def render(self, text: str, antialias: bool, colour: str) -> Surface:
        runs = _runs(text, self._file)
        if len(runs) == 1 and runs[0].face.file == self._file and self.size(text)[0]:
            return self._main.render(text, antialias, colour)
        width, height = self.size(text)
        line, x = Surface((width, height + self._size // 4), pygame.SRCALPHA), 0
        for run in runs:
            font = self._font(run)
            if advance := font.size(run.text)[0]:  # SDL refuses to draw nothing.
                top = self.get_ascent() - font.get_ascent()
                line.blit(font.render(run.text, antialias, colour), (x, top))
                x += advance
        return line

    def _font(self, run: _Run) -> pygame.Font | emoji.EmojiFont:
        if run.face.file == self._file and not run.right_to_left:
            return self._main
        if run.face.file == emoji.SHEET:
            return emoji.EmojiFont(self._size)
        key = run.face, run.right_to_left
        if key not in self._others:
            font = self._others[key] = pygame.Font(run.face.file, self._size)
            font.set_script(run.face.script)
            font.set_direction(pygame.DIRECTION_RTL if run.right_to_left else pygame.DIRECTION_LTR)
        return self._others[key]


def _runs(text: str, main: Path) -> list[_Run]:
    """From left to right."""
    if text.isascii():
        return [_Run(text, _Face(main), False)]
    runs = []
    for stretch in stretches(text):
        alike = groupby(stretch.letters, lambda letter: _face_for(letter, main))
        found = [_Run("".join(group), face, stretch.right_to_left) for face, group in alike]
        runs += found[::-1] if stretch.right_to_left else found
    return runs


@cache
def _face_for(letter: str, main: Path) -> _Face:
    if letter.isascii():
        return _Face(main)
    if _EMOJI.search(letter) and emoji.is_drawn(letter):
        return _Face(emoji.SHEET)
    if (script := _SCRIPT.match(letter)) and script.lastgroup:
        return _noto(f"Sans{script.lastgroup}", SCRIPTS[script.lastgroup])
    if _GREEK.match(letter):  # Nunito has a few, which would not match the rest.
        return _noto("Sans", "Grek")
    for face in (_Face(main), _noto("Sans"), _Face(CJK, "Hani"), _noto("SansSymbols")):
        if _has(face.file, letter):
            return face
    return _Face(emoji.SHEET if emoji.is_drawn(letter) else main)


def _noto(family: str, script: str = "Latn") -> _Face:
    return _Face(NOTO / f"Noto{family}-Bold.ttf", script)


def _has(file: Path, letter: str) -> bool:
    pygame.freetype.init()
    return None not in pygame.freetype.Font(file, 16).get_metrics(letter.strip("\u200c\u200d"))
