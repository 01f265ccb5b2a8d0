"""Draws the picture of a mode or a twist: animals before a fan of cards."""

from pygame import FRect, Surface

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.art.pictures import soft_picture, turned
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.easing import Point, sway
from jungle_motion.play.modes.mode import Picture
from jungle_motion.rules.cards import Card, parse_pile

_FAN = 14  # degrees between two cards


def draw_picture(
    canvas: Canvas,
    area: FRect,
    picture: Picture,
    lively: bool,
    time: float | None,
    headroom: bool = False,
) -> None:
    """With `headroom`, nothing else needs the top of the area, and the cards are larger."""
    unit = min(area.width, area.height)
    if lively:
        side = canvas.px(unit * 1.1)
        canvas.blit(soft_picture("jungle/table", (side, side), "glory"), area.center)
    above = area.centerx, area.bottom - unit * (0.76 if headroom else 0.6)
    draw_fan(canvas, picture.cards, above, unit * (0.44 if headroom else 0.36))
    if picture.icon and not picture.cards:
        widgets.icon(canvas, picture.icon, above, unit * 0.52)
    beside = bool(picture.icon and picture.cards)
    size, places = unit * 0.56, len(picture.animals) + beside
    pitch = (area.width - size * 0.86) / max(1, places - 1) * (0.62 if beside else 1)
    spots = [area.centerx + (number - (places - 1) / 2) * pitch for number in range(places)]
    for number, animal in enumerate(picture.animals):
        hop = 10 * abs(sway(time + number * 0.3, 0.9)) if lively and time else 0
        mood = Mood.WINNING if lively else Mood.WAITING
        foot = spots[number], area.bottom - hop
        draw_animal(canvas, animal, foot, size, mood, time=time or 0, facing_left=number > 0)
    if beside:
        widgets.icon(canvas, picture.icon, (spots[-1], area.bottom - unit * 0.22), unit * 0.38)


def draw_fan(canvas: Canvas, names: str, middle: Point, size: float) -> None:
    cards = parse_pile(names)
    for number, card in enumerate(cards):
        place = number - (len(cards) - 1) / 2
        spread = 0.98 if len(cards) == 2 else 0.78
        position = middle[0] + place * size * spread, middle[1] + abs(place) * size * 0.1
        canvas.blit(_leaning(card, canvas.px(size), round(-place * _FAN)), position)


@cached
def _leaning(card: Card, size: int, degrees: int) -> Surface:
    return turned(card_face(card, size), degrees)
