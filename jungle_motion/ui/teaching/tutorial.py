"""Staged deals that teach the game by playing it. The totem talks, and buttons are named."""

from dataclasses import replace

from jungle_motion.button_names import flip_buttons, how_to_grab
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.board import TableSight
from jungle_motion.host.lines import Line
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.evening import Evening
from jungle_motion.play.tutorial.live_lesson import LiveLesson, pupils
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Dealing, Playing
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.live_scene import LiveScene

REMINDER = 7.0  # seconds of waiting in silence before the totem asks again


class Tutorial(LiveScene):
    sight: TableSight

    def __init__(
        self, app: App, evening: Evening, inputs: Inputs, lesson: LiveLesson | None = None
    ) -> None:
        lag = app.settings.screen_lag_ms / 1000
        self.lesson = lesson or LiveLesson(pupils(evening.party), lag, app.now)
        super().__init__(app, inputs, self.lesson)
        self._evening, evening.practice = evening, self.lesson
        self._lines: tuple[Line, ...] = ()  # the lesson's, when they were last said
        self._spoke_at, self._reminders = app.now, 0

    @property
    def caption(self) -> str:
        lesson, sight = self.lesson, self.sight
        if self._waits_for_a_press:
            buttons = flip_buttons(player.device for player in self._evening.party.people)
            return _("Press {button} to go on").format(button=buttons)
        if isinstance(sight.phase, Dealing):
            text = _("Lesson {number} of {all}")
            return text.format(number=lesson.number + 1, all=len(lesson.lessons))
        if lesson.is_watched and isinstance(sight.phase, Playing):
            return _("Watch!")
        if lesson.over or lesson.is_held or not isinstance(sight.phase, Playing):
            return ""
        stalled = self._reminders > 1 and not self.app.speech.speaking
        skip = _("To skip, the host presses →") if stalled else ""
        return "\n".join(filter(None, [self._what_to_do(), skip]))

    @property
    def _waits_for_a_press(self) -> bool:
        app = self.app
        return self.lesson.over and app.settings.text_waits and not app.speech.speaking

    def _what_to_do(self) -> str:
        if self.lesson.at_the_moment:
            return self._who_grabs()
        if seat := self._flipper:
            press = _("press {button}!").format(button=flip_buttons([seat.device]))
            return _("{who}: {grab}").format(who=seat.label, grab=press)
        return ""

    @property
    def _flipper(self) -> Seat | None:
        turn = self.sight.board.turn
        is_a_turn = turn is not None and isinstance(self.sight.phase, Playing)
        return self._people.get(turn or 0) if is_a_turn else None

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
        self.app.speech.hush()
        if self._evening.practice is self.lesson:
            self._evening.practice = None

    def press(self, intent: Intent, controller: str) -> None:
        if intent is Intent.MENU:
            self.app.back()
        elif intent is Intent.RIGHT and self._evening.party.is_host(controller):
            self._go_on(skipping=True)
        elif intent is Intent.CONFIRM and self._waits_for_a_press:
            self._go_on()

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        return [(_("Next lesson"), Intent.RIGHT), *super().mouse_buttons()]

    def update(self) -> None:
        app, lesson = self.app, self.lesson
        super().update()
        self._speak()
        lesson.is_spoken_over = app.speech.speaking
        if lesson.over and not app.speech.speaking and not app.settings.text_waits:
            self._go_on()

    def _speak(self) -> None:
        app, lesson, speech = self.app, self.lesson, self.app.speech
        if lesson.lines != self._lines:
            self._lines = lesson.lines
            if self._lines:
                speech.say(*self._lines)
        waited = min(app.now - self._spoke_at, self.now - self.sight.phase.since)
        is_first_flip = lesson.number == 1 and not self._reminders
        if speech.speaking:
            self._spoke_at = app.now
        elif not lesson.over and (waited > REMINDER or is_first_flip):
            asked = (
                lesson.step.during if lesson.at_the_moment else self._flipper and Line.TEACH_FLIP
            )
            if asked:
                self._reminders += 1
                speech.say(asked)

    def _go_on(self, skipping: bool = False) -> None:
        app, following = self.app, self.lesson.following(self.app.now, skipping)
        if following and self._evening.party.people:
            app.swap(Tutorial(app, self._evening, self.inputs, following))
            return
        app.back()
        if not following:
            app.speech.say(Line.TEACH_DONE)
            for player in self._evening.party.people:
                player.knows_the_rule |= not skipping


def _buttons(seat: Seat) -> tuple[str, str]:
    buttons = seat.device.buttons
    return _(buttons.flip), _("Swing") if seat.swings else _(buttons.grab)
