"""Cards as square pictures with transparent corners. They are cached: copy one to draw on it."""

import pygame
from pygame import Surface

from jungle_motion.drawing.art.cache import SpriteStore, cached
from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.drawing.cards.symbols import painted
from jungle_motion.resources import ASSETS
from jungle_motion.rules.cards import Card, Colour, Special

# Without red-green vision, what is left is lightness and yellow against blue. So yellow and orange
# are a light and a dark warm, blue and purple a light and a dark cool, and green lies between.
PAINTS = {
    Colour.YELLOW: "#ffc60a",
    Colour.ORANGE: "#ee5f0a",
    Colour.PURPLE: "#7a2ba6",
    Colour.GREEN: "#13a377",
    Colour.BLUE: "#4fb0ff",
}

FACES = SpriteStore(40 * 2**20)  # apart from the shared store, which a whole deck would flood
_DUSK = (132, 136, 144)


@FACES.keep
def card_face(card: Card, size: int) -> Surface:
    if isinstance(card, Special):
        return _picture(card.value, size)
    face = _picture(f"border-{card.colour.name.lower()}", size, PAINTS[card.colour]).copy()
    face.blit(painted(card.symbol, PAINTS[card.colour], size))
    return face


@FACES.keep
def dimmed_face(card: Card, size: int) -> Surface:
    face = card_face(card, size).copy()
    face.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    return face


def card_back(size: int) -> Surface:
    return _picture("back", size)


@cached
def _picture(name: str, size: int, paint: str = "none") -> Surface:
    text = (ASSETS / "cards" / f"{name}.svg").read_text(encoding="utf-8")
    return render_svg(text.replace("currentColor", paint), (size, size))
