"""Lines of Nunito as sprites. Sizes are in pixels."""

import math
import re
from functools import lru_cache

import pygame
from pygame import Surface

from jungle_motion.resources import ASSETS
from jungle_motion.ui.art.cache import cached
from jungle_motion.ui.button_font import ButtonFont

# Nunito's own line is loose. This one just holds É and g, and centres the capitals.
LINE = 1.2
_BASELINE = 0.95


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
def wrap(text: str, size: int, heavy: bool, width: int) -> tuple[str, ...]:
    """Breaks at spaces, newlines and slashes, but never before French's spaced punctuation."""
    lines: list[str] = []
    for block in text.split("\n"):
        line = ""
        for space, word in re.findall(r"( ?)([^ /\\]*[/\\]|[^ /\\]+|(?<= ))", block):
            longer = f"{line}{space}{word}" if line else word
            if line and word not in "!?:;" and width_of(longer, size, heavy) > width:
                lines.append(line)
                line = word
            else:
                line = longer
        lines.append(line)
    return tuple(lines)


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
        steps = 8 if reach < 3 else 16
        for step in range(steps):
            angle = math.tau * step / steps
            down = math.sin(angle) * (1.7 if step < steps / 2 else 1)
            sprite.blit(edge, (x + round(reach * math.cos(angle)), y + round(reach * down)))
    sprite.blit(font.render(text, True, colour), (x, y))
    return sprite
