"""Staged deals that teach the game by playing it. Captions say who does what, and with what."""

from dataclasses import replace

from jungle_motion.button_names import flip_buttons, how_to_grab
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.board import TableSight
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.evening import Evening
from jungle_motion.play.tutorial.live_lesson import LiveLesson, pupils
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Dealing, Playing
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.live_scene import LiveScene


class Tutorial(LiveScene):
    sight: TableSight

    def __init__(
        self, app: App, evening: Evening, inputs: Inputs, lesson: LiveLesson | None = None
    ) -> None:
        lag = app.settings.screen_lag_ms / 1000
        self.lesson = lesson or LiveLesson(pupils(evening.party), lag, app.now)
        super().__init__(app, inputs, self.lesson)
        self._evening, evening.practice = evening, self.lesson

    @property
    def caption(self) -> str:
        return "\n".join(filter(None, [_(self.lesson.caption), self._what_to_do()]))

    def _what_to_do(self) -> str:
        lesson, sight = self.lesson, self.sight
        if isinstance(sight.phase, Dealing):
            text = _("Lesson {number} of {all}")
            return text.format(number=lesson.number + 1, all=len(lesson.lessons))
        if not isinstance(sight.phase, Playing):
            return ""
        if lesson.at_the_moment:
            return self._who_grabs()
        if sight.board.turn not in self._people:
            return ""
        seat = self._people[sight.board.turn]
        text = _("{animal}, press {button} to flip a card")
        return text.format(animal=seat.label, button=flip_buttons([seat.device]))

    def _who_grabs(self) -> str:
        showing = self.sight.board.showing
        seats = [seat for hand, seat in self._people.items() if hand in showing.may_grab]
        if not seats:
            return _("Hold still, everyone!")
        if len(seats) > 2:
            return _("{who}: {grab}").format(who=_("Everyone"), grab=how_to_grab(seats))
        return "    ".join(
            _("{who}: {grab}").format(who=seat.label, grab=how_to_grab([seat])) for seat in seats
        )

    def display_state(self) -> DisplayState:
        display = super().display_state()
        labels = {hand: _buttons(seat) for hand, seat in self._people.items()}
        labels.update(display.key_labels)
        return replace(display, explained=None, key_labels=labels, missing=self._missing)

    @property
    def _people(self) -> dict[int, Seat]:
        return {hand: seat for hand, seat in enumerate(self.sight.seats) if not seat.bot}

    @property
    def _missing(self) -> frozenset[int]:
        connected = self.inputs.hub.connected
        return frozenset(h for h, seat in self._people.items() if seat.controller not in connected)

    def close(self) -> None:
        if self._evening.practice is self.lesson:
            self._evening.practice = None

    def press(self, intent: Intent, controller: str) -> None:
        if intent is Intent.MENU:
            self.app.back()
        elif intent is Intent.RIGHT and self._evening.party.is_host(controller):
            self._go_on(skipping=True)

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        return [(_("Next lesson"), Intent.RIGHT), *super().mouse_buttons()]

    def update(self) -> None:
        if self.lesson.over:
            self._go_on()
        else:
            super().update()

    def _go_on(self, skipping: bool = False) -> None:
        app, following = self.app, self.lesson.following(self.app.now, skipping)
        if following and self._evening.party.people:
            app.swap(Tutorial(app, self._evening, self.inputs, following))
            return
        app.back()
        if not following:
            app.notices.tell(_("The first with no cards left wins. Off you go!"))


def _buttons(seat: Seat) -> tuple[str, str]:
    buttons = seat.device.buttons
    return _(buttons.flip), _("Swing") if seat.swings else _(buttons.grab)
