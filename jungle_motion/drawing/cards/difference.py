"""Shows why two look-alikes are not a match.

The same spotlight falls on both cards, wherever their symbols differ. Nothing is added to either
symbol, so a card that lacks the detail shows a lit, empty place.
"""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.cards.symbols import silhouette
from jungle_motion.rules.cards import Card, Plain

_GRID = 128  # the spotlight is this coarse at any size; blurring makes it smooth
_BLUR = 0.055  # of the card's side: how near two details must be to share a spotlight
_EDGE = 0.04  # the light ends where this share of the neighbourhood differs
_RIM = 0.016  # of the card's side
_SHADE = (20, 16, 30, 150)
_RIM_PAINT = (255, 160, 205)  # no card's colour, and light enough to show without red


@cached
def lit_difference(card: Card, other: Card, size: int) -> Surface:
    """`card` in shade, but for where its symbol differs from `other`'s; plain if nowhere."""
    face = card_face(card, size)
    if not (isinstance(card, Plain) and isinstance(other, Plain)) or card.symbol == other.symbol:
        return face
    lit = face.copy()
    lit.blit(_spotlight(frozenset((card.symbol, other.symbol)), size))
    pygame.surfarray.pixels_alpha(lit)[:] = pygame.surfarray.pixels_alpha(face)
    return lit


@cached
def _spotlight(symbols: frozenset[int], size: int) -> Surface:
    one, other = (silhouette(symbol, _GRID) for symbol in symbols)
    beyond = _pixels_beyond(one ^ other, size)
    shade = Surface((size, size), pygame.SRCALPHA)
    shade.fill(_SHADE)
    pygame.surfarray.pixels_alpha(shade)[:] = _SHADE[3] * beyond.clip(0, 1)
    rim = Surface((size, size), pygame.SRCALPHA)
    rim.fill(_RIM_PAINT)
    pygame.surfarray.pixels_alpha(rim)[:] = 255 * (_RIM * size / 2 + 0.5 - abs(beyond)).clip(0, 1)
    shade.blit(rim)
    return shade


def _pixels_beyond(differs: NDArray[np.bool_], size: int) -> NDArray[np.float32]:
    """About how far each pixel lies outside the light; negative within it."""
    apart = ((np.arange(size)[:, None] + 0.5) / size - (np.arange(_GRID) + 0.5) / _GRID) / _BLUR
    # One matrix both blurs and enlarges. The floor keeps slow subnormal floats out of the sums.
    blur = np.exp(-(apart**2).clip(max=50) / 2).astype(np.float32)
    blur /= blur.sum(axis=1, keepdims=True)
    share = np.einsum("ij,jk->ik", np.einsum("ij,jk->ik", blur, differs), blur.T.copy())
    depth = np.log(_EDGE / (share + 1e-6))
    across, down = np.gradient(depth)
    distance: NDArray[np.float32] = depth / np.sqrt(across**2 + down**2 + 1e-6)
    return distance
