"""The winner's choice: a row of tiles, and the time left to step through them."""

from pygame import FRect

from jungle_motion.button_names import flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import box
from jungle_motion.drawing.palette import CREAM, FADED, GOLD, INK, TEAL
from jungle_motion.games.cards.board import Choosing
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.messages.words import choice_words
from jungle_motion.language import _


def draw_choice(frame: Frame, phase: Choosing, area: FRect) -> None:
    canvas, seats = frame.canvas, frame.sight.seats
    inside = widgets.panel(canvas, area)
    title = _("{name}, you choose!").format(name=seats[phase.winner].label)
    widgets.banner(canvas, title, (area.centerx, area.top + 20), 60, TEAL)
    pitch = min(220, inside.width / len(phase.choices))
    for number, choice in enumerate(phase.choices):
        chosen = number == phase.selected
        x = area.centerx + (number - (len(phase.choices) - 1) / 2) * pitch
        side = pitch * (0.98 if chosen else 0.8)
        tile = box((side, side), (x, area.top + 215))
        widgets.slab(canvas, tile, GOLD if chosen else CREAM)
        if choice.gifts:
            animal, mood = seats[choice.gifts[0][0]].animal, Mood.FOULED if chosen else Mood.WAITING
            draw_animal(canvas, animal, tile.center, pitch * 0.7, mood, "center")
        else:
            widgets.icon(canvas, "grab" if choice.pot else "flip", tile.center, pitch * 0.6)
        if chosen:
            widgets.icon(canvas, "down", tile.midtop, 56)
    losers = sum(bool(choice.gifts) for choice in phase.choices)
    chosen_words = choice_words(seats, phase.choices[phase.selected], losers)
    canvas.text(chosen_words, (area.centerx, area.top + 358), 48, INK, max_width=inside.width)
    button = flip_buttons([seats[phase.winner].device])
    hint = _("Press {button} for the next choice").format(button=button)
    canvas.text(hint, (area.centerx, area.top + 410), 30, FADED, heavy=False)
    left = (phase.until - frame.now) / (phase.until - phase.since)
    widgets.meter(canvas, box((640, 30), (area.centerx, area.top + 456)), left)
