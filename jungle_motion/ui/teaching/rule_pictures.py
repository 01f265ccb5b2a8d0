"""The rule's two pictures: a flip in the sun, and a grab for the same shape."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal, draw_face, draw_totem
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.faces import card_back, card_face
from jungle_motion.drawing.easing import ease_in_out, hop, progress
from jungle_motion.drawing.palette import CREAM, GOLD, INK, PARCHMENT, RED
from jungle_motion.host.lines import Line
from jungle_motion.language import _
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.cards import parse_pile

_OWN, _SAME, _NEARLY = parse_pile("10o 10p 11o")
_LOOP = 3.0  # Each picture acts itself out once in so many seconds.
_TOP, _HEIGHT, _STRIP, _GAP = 116, 620, 150, 22
_BUTTON = 56


class Button(NamedTuple):
    """One way to flip or to grab, and one of the seats that have it."""

    name: str
    seat: Seat
    shared: bool


def draw_rule(canvas: Canvas, seats: Sequence[Seat], said: Line | None, time: float | None) -> None:
    """The part that is being `said` stands out. Without a `time`, nothing moves."""
    safe = canvas.safe
    width = (min(safe.width, 1640) - _GAP) / 2
    left = FRect(safe.centerx - _GAP / 2 - width, safe.top + _TOP, width, _HEIGHT)
    right = left.move(width + _GAP, 0)
    beat = _LOOP if time is None else time % _LOOP
    grabbing = said in (Line.RULE_GRAB, Line.RULE_SWING, Line.RULE_BUTTON)
    _draw_flip(canvas, draw_frame(canvas, left, said is Line.RULE_FLIP), seats, beat)
    _draw_grab(canvas, draw_frame(canvas, right, grabbing), seats, beat)
    strips = [FRect(each.x, each.bottom + _GAP, width, _STRIP) for each in (left, right)]
    _draw_goal(canvas, draw_frame(canvas, strips[0], said is Line.RULE_GOAL))
    _draw_look_alikes(canvas, draw_frame(canvas, strips[1], said is Line.TEACH_HOLD_STILL))


def draw_frame(canvas: Canvas, rect: FRect, lit: bool) -> FRect:
    if lit:
        widgets.slab(canvas, rect.inflate(_GAP + 4, _GAP + 4), GOLD)
    return widgets.slab(canvas, rect, CREAM if lit else PARCHMENT)


def _draw_flip(canvas: Canvas, area: FRect, seats: Sequence[Seat], beat: float) -> None:
    _draw_title(canvas, area, _("Your turn? Flip!"))
    size, y = min(290, area.width * 0.4), area.top + 272
    x = area.centerx - area.width * 0.22
    canvas.blit(picture("jungle/table", (canvas.px(size * 1.4),) * 2, part="halo"), (x, y))
    draw_animal(canvas, seats[0].animal, (x, y), size, Mood.WAVING, "center")
    side, spot = canvas.px(size * 0.86), (area.centerx + area.width * 0.25, y)
    turned = progress(beat - 0.6, 0.4)
    if turned == 1:
        canvas.card(card_face(_OWN, side), spot)
    else:
        card = card_back(side) if turned < 0.5 else card_face(_OWN, side)
        edge_on = max(1, round(side * abs(1 - 2 * turned))), side
        canvas.blit(pygame.transform.scale(card, edge_on), (spot[0], y - 30 * hop(turned)))
    _draw_buttons(canvas, area, seats, [_(seat.device.buttons.flip) for seat in seats])


def _draw_grab(canvas: Canvas, area: FRect, seats: Sequence[Seat], beat: float) -> None:
    _draw_title(canvas, area, _("Same shape? Grab!"))
    side, y = min(190, area.width * 0.28), area.top + 186
    for card, way in ((_OWN, -1), (_SAME, 1)):
        canvas.card(card_face(card, canvas.px(side)), (area.centerx + way * side * 0.8, y))
    canvas.text("=", (area.centerx, y), 96, INK)
    foot = area.top + 478
    rush = ease_in_out(progress(beat - 1.0, 0.3))
    if rush == 1:
        star = picture("jungle/table", (canvas.px(230),) * 2, colour=GOLD, part="impact")
        canvas.blit(star, (area.centerx, foot - 88))
    draw_totem(canvas, (area.centerx, foot), 190)
    for seat, way, lead in ((seats[0], -1, 1.0), (seats[1], 1, 0.4)):
        x = area.centerx + way * (area.width * 0.34 - (area.width * 0.34 - 112) * rush * lead)
        mood = Mood.WINNING if rush == lead == 1 else Mood.WAITING
        draw_animal(canvas, seat.animal, (x, foot), 180, mood, facing_left=way > 0)
    names = [_("Swing") if seat.swings else _(seat.device.buttons.grab) for seat in seats]
    _draw_buttons(canvas, area, seats, names)


def _draw_title(canvas: Canvas, area: FRect, title: str) -> None:
    canvas.text(title, area.move(0, 4).midtop, 60, INK, "midtop", area.width)


def _draw_buttons(canvas: Canvas, area: FRect, seats: Sequence[Seat], names: list[str]) -> None:
    """Each person's own, beside their face. A button that several have is beside its controller."""
    people = [(seat, name) for seat, name in zip(seats, names, strict=True) if not seat.bot]
    buttons = [
        Button(name, seat, sum(name == other for _seat, other in people) > 1)
        for name, seat in {name: seat for seat, name in people}.items()
    ]
    rows = [buttons] if len(buttons) <= 3 else [buttons[::2], buttons[1::2]]
    size = _BUTTON if len(rows) > 1 else _BUTTON * 1.4
    for number, row in enumerate(rows):
        y = area.bottom - 58 + (number - (len(rows) - 1) / 2) * size
        pitch = min(area.width / len(row), 300)
        for place, (name, seat, shared) in enumerate(row):
            while widgets.key_width(canvas, name, size * 0.9) + size > pitch and len(name) > 1:
                name = name[:-1]
            width = size + widgets.key_width(canvas, name, size * 0.9)
            x = area.centerx + (place - (len(row) - 1) / 2) * pitch - width / 2
            if shared:
                widgets.kind_icon(canvas, seat.device.kind, (x + size / 2, y), size * 0.9)
            else:
                draw_face(canvas, seat.animal, (x + size / 2, y), size * 0.9)
            cap = widgets.key_cap if seat.device.kind == "keys" else widgets.button
            cap(canvas, name, (x + size, y), size * 0.9, "midleft")


def _draw_goal(canvas: Canvas, area: FRect) -> None:
    side = area.height
    back = canvas.blit(card_back(canvas.px(side * 0.9)), area.midleft, "midleft")
    canvas.text("0", back.center, side * 0.7, GOLD, outline=INK)
    widgets.icon(canvas, "right", back.move(30, 0).midright, 52)
    cup = widgets.icon(canvas, "trophy", back.move(60 + side / 2, 0).midright, side)
    words = box((area.right - cup.right - 16, side), area.midright, "midright")
    canvas.paragraph(_("No cards left?\nYou win!"), words, 42, INK, heavy=True)


def _draw_look_alikes(canvas: Canvas, area: FRect) -> None:
    side = area.height * 0.9
    first = canvas.card(card_face(_OWN, canvas.px(side)), area.midleft, "midleft")
    widgets.icon(canvas, "cross", first.move(30, 0).midright, 52)
    second = first.move(side + 60, 0)
    canvas.card(card_face(_NEARLY, canvas.px(side)), second.center)
    words = box((area.right - second.right - 16, area.height), area.midright, "midright")
    canvas.paragraph(_("Not quite?\nKeep still!"), words, 42, RED, heavy=True)
