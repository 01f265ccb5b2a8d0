"""Typing a name: on the real keyboard, or with a D-pad or the mouse on one that is drawn."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.controllers.keyboard import BACKSPACE, Keyboard
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import BARK, CREAM, GOLD, INK, LEAF, PARCHMENT, RED, TEAL
from jungle_motion.errors import UserError
from jungle_motion.events import ControllerEvent, Named
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.names import letters, tidy_name
from jungle_motion.play.feedback.seat_statuses import WATCH, Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.people.letter_grid import COLUMNS, Action, Key, LetterGrid
from jungle_motion.ui.sound.cues import Cue

_MOVES = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}
_KEY, _GAP = 102, 8


class NameEntry(Scene):
    def __init__(
        self,
        app: App,
        party: Party,
        keyboard: Keyboard,
        animal: Animal,
        accept: Callable[[str], object],
        owner: str | None = None,
        name: str = "",
    ) -> None:
        """`accept` may raise UserError. The `owner`'s controller works here, like the host's."""
        super().__init__(app)
        self._party, self._keyboard = party, keyboard
        self.text, self.grid = name, LetterGrid()
        self._animal, self._accept, self._owner = animal, accept, owner
        self._shifted = False  # away from the capital or small letter that is due
        self._refusal = ""
        keyboard.start_typing(self._type)

    def close(self) -> None:
        self._keyboard.stop_typing()

    def handle(self, event: ControllerEvent) -> None:
        if isinstance(event, Named) and event.controller == self._owner:
            self.app.back()  # They have typed it on their phone instead.
        else:
            super().handle(event)

    def prompt(self, controller: str) -> Prompt:
        if controller == self._owner or self._party.is_host(controller):
            return Prompt(Phrase("Spell the name with the arrows and Flip"))
        return WATCH

    def press(self, intent: Intent, controller: str) -> None:
        if controller != self._owner and not self._party.is_host(controller):
            return
        if intent in _MOVES:
            self.grid.move(*_MOVES[intent])
            self.app.speakers.play(Cue.MOVE)
        elif intent is Intent.NEXT:
            self.grid.step()
            self.app.speakers.play(Cue.MOVE)
        elif intent is Intent.CONFIRM:
            self._use(self.grid.key)
        else:
            self._use(Action.DELETE if intent is Intent.BACK and self.text else Action.CANCEL)

    def _type(self, text: str) -> None:
        if text != BACKSPACE:
            self._append(text)
        elif self.text:
            self._use(Action.DELETE)
        self.grid.point_at(Action.DONE)  # so that Enter finishes

    def _use(self, key: Key) -> None:
        self.app.speakers.play(Cue.BACK if key in (Action.DELETE, Action.CANCEL) else Cue.SELECT)
        match key:
            case Action.ALPHABET:
                self.grid.change_alphabet()
            case Action.CAPITAL:
                self._shifted = not self._shifted
            case Action.SPACE:
                self._append(" ")
            case Action.DELETE:
                self.text, self._refusal = "".join(letters(self.text)[:-1]), ""
            case Action.CANCEL:
                self.app.back()
            case Action.DONE:
                self._finish()
            case str():
                self._append(self._cased(key))

    def _append(self, text: str) -> None:
        longer = self.text + text
        tidy = tidy_name(longer)
        self.text = f"{tidy} " if tidy and longer[-1:].isspace() else tidy
        self._shifted, self._refusal = False, ""

    def _cased(self, letter: str) -> str:
        starts_a_word = self.text[-1:] in ("", " ", "-")
        capital = letter.upper() if len(letter.upper()) == len(letter) else letter
        return capital if starts_a_word != self._shifted else letter

    def _finish(self) -> None:
        try:
            self._accept(self.text)
        except UserError as error:
            self._refusal = str(error)
        else:
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        safe, time = canvas.safe, self.app.ambient_time
        draw_backdrop(canvas, time)
        widgets.banner(canvas, _("What is your name?"), (safe.centerx, safe.top + 56))
        width = COLUMNS * _KEY + 56
        field = box((width - 250, 150), (safe.centerx + width / 2, safe.top + 170), "topright")
        mood = Mood.FOULED if self._refusal else Mood.WAVING if self.text else Mood.WAITING
        draw_animal(
            canvas, self._animal, (field.left - 130, field.bottom + 70), 250, mood, time=time or 0
        )
        self._draw_name(canvas, widgets.slab(canvas, field, CREAM))
        if self._refusal:
            below = field.move(0, 36).midbottom
            widgets.pill(canvas, self._refusal, below, 30, RED, max_width=field.width)
        board = box((width, 4 * _KEY + 56), (safe.centerx, field.bottom + 78), "midtop")
        widgets.panel(canvas, board, BARK)
        self._draw_keys(canvas, board.inflate(-56, -56))
        hint = _("Type it on the keyboard, or pick the letters")
        widgets.pill(canvas, hint, safe.move(0, -20).midbottom, 32, TEAL, "midbottom")

    def _draw_name(self, canvas: Canvas, inside: FRect) -> None:
        composing = tidy_name(self._keyboard.composing)
        shown, room = letters(self.text + composing), inside.width - 60
        while canvas.text_width("".join(shown), 44) > room:
            shown[:2] = ["…"]
        rect = canvas.text("".join(shown), inside.center, 84, INK, max_width=room)
        canvas.text_field = rect
        if composing:  # As in any other program, a line under it says that it is unfinished.
            share = canvas.text_width(composing, 84) / canvas.text_width("".join(shown), 84)
            line = box((rect.width * min(1, share), 5), rect.bottomright, "bottomright")
            pygame.draw.rect(canvas.surface, INK, canvas.pixels(line))
        time = self.app.ambient_time
        if time is None or time % 1 < 0.6:
            caret = box((6, 84), (rect.right + 8, inside.centery))
            pygame.draw.rect(canvas.surface, RED, canvas.pixels(caret), 0, canvas.px(3))

    def _draw_keys(self, canvas: Canvas, area: FRect) -> None:
        for number, row in enumerate(self.grid.rows):
            for key in dict.fromkeys(row):
                corner = area.left + row.index(key) * _KEY, area.top + number * _KEY
                cell = FRect(corner, (row.count(key) * _KEY, _KEY))
                point = partial(self.grid.point_at, key)
                canvas.click_areas.append(ClickArea(cell, Intent.CONFIRM, point))
                self._draw_key(canvas, cell, key)

    def _draw_key(self, canvas: Canvas, cell: FRect, key: Key) -> None:
        colour = LEAF if key is Action.DONE else PARCHMENT if isinstance(key, Action) else CREAM
        if key == self.grid.key:  # It is larger too, so that the choice does not rest on colour.
            inside = widgets.slab(canvas, cell.inflate(_GAP, _GAP), GOLD)
        else:
            inside = widgets.slab(canvas, cell.inflate(-_GAP, -_GAP), colour)
        size = 38 if isinstance(key, Action) else 54
        canvas.text(self._label(key), inside.center, size, INK, max_width=inside.width + 12)

    def _label(self, key: Key) -> str:
        if isinstance(key, str):
            return self._cased(key)
        return {
            Action.ALPHABET: self.grid.next_alphabet,
            Action.CAPITAL: "Aa",
            Action.SPACE: _("Space"),
            Action.DELETE: _("Delete"),
            Action.CANCEL: _("Cancel"),
            Action.DONE: _("Done"),
        }[key]
