"""A font that also draws the shapes on gamepads' buttons, which Nunito lacks."""

import re
from pathlib import Path

import pygame
from pygame import Surface

from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.text.script_fonts import ScriptFont

SHAPES = {
    "✕": "cross", "○": "circle", "□": "square", "△": "triangle", "●": "dot",
    "▲": "up", "▼": "down", "◀": "left", "▶": "right",
}  # fmt: skip
_SHAPE = re.compile(f"([{''.join(SHAPES)}])")
_SIDE, _MIDDLE = 0.86, 0.35  # a shape's size and its height above the baseline, in ems


class ButtonFont:
    def __init__(self, file: Path, size: int) -> None:
        self._font = ScriptFont(file, size)
        self._side = max(1, round(size * _SIDE))
        self._shape_top = round(self.get_ascent() - size * _MIDDLE - self._side / 2)

    def get_ascent(self) -> int:
        return self._font.get_ascent()

    def size(self, text: str) -> tuple[int, int]:
        return sum(map(self._width, _SHAPE.split(text))), self._font.get_height()

    def render(self, text: str, antialias: bool, colour: str) -> Surface:
        pieces = _SHAPE.split(text)
        if len(pieces) == 1:
            return self._font.render(text, antialias, colour)
        line, x = Surface(self.size(text), pygame.SRCALPHA), 0
        for piece in filter(None, pieces):
            if part := SHAPES.get(piece):
                size = self._side, self._side
                line.blit(picture("pictures/buttons", size, "", colour, part), (x, self._shape_top))
            else:
                line.blit(self._font.render(piece, antialias, colour), (x, 0))
            x += self._width(piece)
        return line

    def _width(self, piece: str) -> int:
        return self._side if piece in SHAPES else self._font.size(piece)[0]
