"""Draws a question for someone who looks at the TV: at their seat, or along the top."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import CREAM, GOLD, INK
from jungle_motion.intents import Intent
from jungle_motion.language import _, current_language, said
from jungle_motion.levels import Level
from jungle_motion.play.party.questions import Answer, Question

ARROWS = (Intent.LEFT, Intent.UP, Intent.RIGHT, Intent.DOWN)  # Each takes one of the four levels.
HEIGHT = 204
_WIDEST, _ACROSS, _GAP = 1240, 4, 12


class Card(NamedTuple):
    question: Question
    device: Device | None  # that answers it; None for the menu keys
    animal: Animal | None  # whom it is for
    take: Callable[[Answer], object]  # for the mouse


def draw_cards(canvas: Canvas, cards: Sequence[Card]) -> None:
    safe = canvas.safe
    for number, card in enumerate(cards):
        row, column = divmod(number, _ACROSS)
        across = min(_ACROSS, len(cards) - row * _ACROSS)
        is_brief = card.question.has_pictures or card.question.readies
        width = min(safe.width / across, _WIDEST / 2 if is_brief and across == 1 else _WIDEST)
        x = safe.centerx + (column - (across - 1) / 2) * width
        rect = box((width - _GAP, HEIGHT), (x, safe.top - 8 + row * (HEIGHT + _GAP)), "midtop")
        draw_card(canvas, rect, card)
        if card.animal:
            draw_face(canvas, card.animal, rect.move(26, 26).topleft, 72)


def draw_card(canvas: Canvas, rect: FRect, card: Card) -> None:
    question = card.question
    inside = widgets.slab(canvas, rect, CREAM)
    canvas.click_areas.append(ClickArea(rect, scroll=question.step))
    is_wide = inside.width > _WIDEST / 2
    tall = 36 if question.has_pictures else 64
    title = box((inside.width - 100 * is_wide, tall), inside.midtop, "midtop")
    canvas.paragraph(str(question.text), title, 36 if is_wide else 28, INK, heavy=True)
    hint = box((inside.width, 38), inside.midbottom, "midbottom")
    middle = FRect(inside.left, title.bottom, inside.width, hint.top - title.bottom)
    if question.has_pictures:
        _draw_levels(canvas, middle, card)
    else:
        _draw_answer(canvas, middle.inflate(0, -8), card)
    _draw_buttons(canvas, hint, card)


def draw_level(canvas: Canvas, level: Level, centre: Point, size: float) -> FRect:
    return canvas.blit(picture(f"levels/{level}", (canvas.px(size), canvas.px(size))), centre)


def _draw_answer(canvas: Canvas, area: FRect, card: Card) -> None:
    question, answer = card.question, card.question.chosen
    area = box((min(area.width, 860), area.height), area.center)
    plate = area.inflate(-72, 0)
    words = widgets.slab(canvas, plate, GOLD)
    canvas.click_areas.append(ClickArea(plate, partial(card.take, answer)))
    if answer.animal:
        draw_face(canvas, answer.animal, words.move(20, 0).midleft, 56)
        words = FRect(words.left + 52, words.top, words.width - 52, words.height)
    label = said(answer.label, current_language())
    canvas.paragraph(label, words.inflate(0, 12), 36, INK, heavy=True)
    for step, arrow, side in ((-1, "left", area.midleft), (1, "right", area.midright)):
        spot = widgets.icon(canvas, arrow, (side[0] - 16 * step, side[1]), 36)
        canvas.click_areas.append(ClickArea(spot.inflate(12, 30), partial(question.step, step)))


def _draw_levels(canvas: Canvas, area: FRect, card: Card) -> None:
    answers, has_arrows = card.question.answers, card.device and card.device.arrows
    width = min(area.width / len(answers), area.height)
    for number, (answer, arrow) in enumerate(zip(answers, ARROWS, strict=True)):
        x = area.centerx + (number - (len(answers) - 1) / 2) * width
        tile = box((width, area.height - 4), (x, area.centery))
        if answer is card.question.chosen:
            widgets.slab(canvas, tile, GOLD)
        if answer.level:
            spot = tile.move(0, -16 if has_arrows else -2).center
            draw_level(canvas, answer.level, spot, min(width - 10, 72 if has_arrows else 88))
        if has_arrows:
            widgets.icon(canvas, arrow.name.lower(), tile.move(0, -23).midbottom, 32)
        canvas.click_areas.append(ClickArea(tile, partial(card.take, answer)))


def _draw_buttons(canvas: Canvas, area: FRect, card: Card) -> None:
    """In pictures, for those who cannot read: a tick for flip, and an arrow for the next answer."""
    device, level = card.device, card.question.chosen.level
    cap = widgets.button if device and device.arrows else widgets.key_cap
    flip = _(device.buttons.flip) if device else _("Enter")
    right = cap(canvas, flip, area.move(4, 0).midleft, area.height, "midleft").right
    right = widgets.icon(canvas, "tick", (right + 20, area.centery), 34).right
    left = area.right
    if device and not device.arrows:
        left = widgets.icon(canvas, "right", (left - 16, area.centery), 30).left
        left = cap(canvas, _(device.buttons.grab), (left, area.centery), area.height, "midright").x
    if level:
        room = left - right - 8
        canvas.text(level.label, ((left + right) / 2, area.centery), 28, INK, max_width=room)
