"""The symbols. Each file in assets/symbols/ is a bare silhouette, 100 units square, that takes its
paint from the group that it is put in."""

import re
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.drawing.palette import INK
from jungle_motion.resources import ASSETS

# A card is 200 units square, and its symbol stays clear of the border.
_ON_CARD = "translate(29 29) scale(1.42)"


def painted(symbol: int, paint: str, size: int) -> Surface:
    """The symbol with its ink outline, placed as on a card of `size` pixels."""
    shapes = _shapes(symbol)
    return _render(
        f'<g fill="none" stroke="{INK}" stroke-width="3.6" stroke-linejoin="round">{shapes}</g>'
        f'<g fill="{paint}">{shapes}</g>',
        size,
    )


@lru_cache(maxsize=16)
def silhouette(symbol: int, size: int) -> NDArray[np.bool_]:
    """Which pixels of a card of `size` the symbol's colour covers, indexed [x, y]."""
    return pygame.surfarray.array_alpha(_render(_shapes(symbol), size)) > 127


def _render(shapes: str, size: int) -> Surface:
    svg = f'<svg viewBox="0 0 200 200"><g transform="{_ON_CARD}">{shapes}</g></svg>'
    return render_svg(svg, (size, size))


@cache
def _shapes(symbol: int) -> str:
    text = (ASSETS / "symbols" / f"{symbol:02}.svg").read_text(encoding="utf-8")
    return re.sub(r"</?svg[^>]*>", "", text)
