"""What else in a game changes when to grab, and comes too suddenly to be explained then."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_totem
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.palette import GOLD, INK
from jungle_motion.games.cards.view.pieces.bubbles import bubble_sprite
from jungle_motion.host.lines import Line
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.cards import Special, parse_pile
from jungle_motion.ui.teaching.rule_pictures import draw_frame

_GAP = 22


class Extra(NamedTuple):
    line: Line
    title: str
    seen: str  # cards, written as in a scenario
    then: str  # more cards, "grab", or an icon


_SPECIALS = {
    Special.IN: Extra(Line.CARD_IN, N_("Everyone grabs!"), "in", "grab"),
    Special.COLOUR: Extra(Line.CARD_COLOUR, N_("Match colours"), "colour", "7g 10g"),
    Special.HANDS: Extra(Line.CARD_HANDS, N_("Hands on the totem"), "hands", "flip"),
}
_THREE = Extra(Line.CARD_THREE_COLOURS, N_("Everyone grabs!"), "4p 7p 10p", "grab")
_BUBBLE = Extra(Line.RULE_BUBBLE, N_("Wait for the bubble!"), "10o", "clock")


def extras(setup: Setup) -> list[Extra]:
    deck = set(chain(*setup.deal().draw, setup.deal().pot))
    found = [extra for special, extra in _SPECIALS.items() if special in deck]
    return found + [_THREE] * (len(setup.seats) == 3) + [_BUBBLE] * any(setup.options.bubbles)


def draw_extras(canvas: Canvas, shown: Sequence[Extra], said: Line | None) -> None:
    safe = canvas.safe
    pitch = min(safe.width / len(shown), 540)
    for number, extra in enumerate(shown):
        x = safe.centerx + (number - (len(shown) - 1) / 2) * pitch
        tile = box((pitch - _GAP, 760), (x, safe.top + 130), "midtop")
        _draw_extra(canvas, draw_frame(canvas, tile, extra.line is said), extra)


def _draw_extra(canvas: Canvas, area: FRect, extra: Extra) -> None:
    """What is seen is above, and what to do about it is below."""
    x = area.centerx
    side = _draw_cards(canvas, area, extra.seen, area.top + 170, 210 if extra is _BUBBLE else 280)
    if extra is _BUBBLE:
        canvas.blit(bubble_sprite(canvas, side * 1.45), (x, area.top + 170))
    widgets.icon(canvas, "down", (x, area.top + 362), 60)
    if " " in extra.then:
        _draw_cards(canvas, area, extra.then, area.top + 500, 180)
    elif extra.then == "grab":
        star = picture("jungle/table", (canvas.px(250),) * 2, colour=GOLD, part="impact")
        canvas.blit(star, (x, area.top + 505))
        draw_totem(canvas, (x, area.top + 505), 220, "center")
    else:
        widgets.icon(canvas, extra.then, (x, area.top + 500), 200)
    words = box((area.width, 124), area.midbottom, "midbottom")
    canvas.paragraph(_(extra.title), words, 48, INK, heavy=True)


def _draw_cards(canvas: Canvas, area: FRect, names: str, y: float, largest: float) -> float:
    """Side by side. Returns the side of one."""
    cards = parse_pile(names)
    side = min(largest, area.width / len(cards) - 10)
    for number, card in enumerate(cards):
        x = area.centerx + (number - (len(cards) - 1) / 2) * (side + 10)
        canvas.card(card_face(card, canvas.px(side)), (x, y))
    return side
