"""Lines of Nunito as sprites. Sizes are in pixels."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Surface
from unicode_segmentation_rs import line_break_units

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.text.button_font import ButtonFont
from jungle_motion.names import letters
from jungle_motion.resources import ASSETS

# Nunito's own line is loose. This one just holds É and g, and centres the capitals.
LINE = 1.2
_BASELINE = 0.95
# A flag or a udev rule that is to be copied stays whole. A Windows path breaks as any other does.
_BREAKS_LIKE = str.maketrans({"-": "x", "|": "x", "\\": "/"})


@lru_cache(maxsize=96)
def _font(size: int, heavy: bool) -> ButtonFont:
    pygame.font.init()
    # Fonts die with `pygame.quit`; used afterwards, they would raise.
    pygame.register_quit(_font.cache_clear)
    return ButtonFont(ASSETS / "fonts" / f"Nunito-{'Black' if heavy else 'Bold'}.ttf", size)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, heavy: bool) -> int:
    return _font(size, heavy).size(text)[0]


@lru_cache(maxsize=256)
def wrap(text: str, size: int, heavy: bool, width: int, split_words: bool) -> tuple[str, ...]:
    """Breaks where Unicode allows. A word that is wider than a line is split only if asked."""

    def fits(line: str) -> bool:
        return width_of(line.rstrip(" "), size, heavy) <= width

    lines: list[str] = []
    for block in text.split("\n"):
        line = ""
        for word in _words(block):
            for piece in letters(word) if split_words and not fits(word) else [word]:
                if line and not fits(line + piece):
                    lines.append(line)
                    line = ""
                line += piece
        lines.append(line)
    return tuple(line.rstrip(" ") for line in lines)


def _words(block: str) -> Iterator[str]:
    """Each keeps the spaces that follow it."""
    start = 0
    for unit in line_break_units(block.encode(errors="replace").decode().translate(_BREAKS_LIKE)):
        yield block[start : start + len(unit)]
        start += len(unit)


@cached
def lettering(text: str, size: int, heavy: bool, colour: str, outline: str | None) -> Surface:
    """The line, in the middle of an even margin that holds the outline and its shadow."""
    font = _font(size, heavy)
    reach = max(1, round(size * 0.075)) if outline else 0
    margin = 2 * reach + size // (12 if text.isascii() else 4)  # Arabic and Thai reach further.
    sprite = Surface(
        (width_of(text, size, heavy) + 2 * margin, round(size * LINE) + 2 * margin),
        pygame.SRCALPHA,
    )
    x, y = margin, margin + round(size * _BASELINE) - font.get_ascent()
    if outline:
        sprite.fill((*pygame.Color(outline)[:3], 0))
        edge = font.render(text, True, outline)
        if not text.isascii():  # An emoji comes in its own colours.
            edge.fill("black", special_flags=pygame.BLEND_RGB_MULT)
            edge.fill(outline, special_flags=pygame.BLEND_RGB_ADD)
        steps = 8 if reach < 3 else 16
        for step in range(steps):
            angle = math.tau * step / steps
            down = math.sin(angle) * (1.7 if step < steps / 2 else 1)
            sprite.blit(edge, (x + round(reach * math.cos(angle)), y + round(reach * down)))
    sprite.blit(font.render(text, True, colour), (x, y))
    return sprite
