"""Three staged deals that teach the game by playing it."""

from dataclasses import replace
from math import inf

from jungle_motion.events import Button, ControllerEvent
from jungle_motion.language import N_, _
from jungle_motion.motion.hand_reader import flips
from jungle_motion.play.evening import Evening
from jungle_motion.play.lessons import Lesson, classroom, lessons
from jungle_motion.play.live_game import LiveGame
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import Gathering, Playing, Sight
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.live import LiveScene
from jungle_motion.ui.table.display_state import DisplayState

MORAL = 2.5  # seconds for a lesson's last caption, when no verdict holds the screen
_FOUL = N_("A wrong grab takes every card")


class Tutorial(LiveScene):
    def __init__(self, room: Room, evening: Evening, number: int = 0) -> None:
        self._number, self._lessons = number, lessons(max(2, len(room.party.people)))
        super().__init__(
            room, LiveGame(classroom(room.party, room.settings, self.lesson), room.now)
        )
        self._evening = evening
        self._key_card_at = self._ends = inf
        self._moral: str | None = None

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._number]

    @property
    def caption(self) -> str:
        lesson = self.lesson
        return _(self._moral or (lesson.before if self._key_card_at == inf else lesson.during))

    def display_state(self) -> DisplayState:
        display = super().display_state()
        labels = {hand: _buttons(seat) for hand, seat in self._pupils.items()}
        labels.update(display.key_labels)
        return replace(display, card_help=False, key_labels=labels, missing=self._missing)

    @property
    def _pupils(self) -> dict[int, Seat]:
        return {hand: seat for hand, seat in enumerate(self.sight.seats) if not seat.level}

    @property
    def _missing(self) -> frozenset[int]:
        connected = self.room.hub.connected
        return frozenset(h for h, seat in self._pupils.items() if seat.controller not in connected)

    def handle(self, event: ControllerEvent) -> None:
        if not self._would_cover_the_card(event):
            self.live.hear(event)
        super().handle(event)

    def _would_cover_the_card(self, event: ControllerEvent) -> bool:
        if not isinstance(event, Button) or not event.down or self._key_card_at == inf:
            return False
        swings = any(seat.swings for seat in self.game.seats_at(event.controller))
        return flips(event.control, swings)

    def close(self) -> None:
        self._evening.practice = None

    def press(self, intent: Intent, controller: str) -> None:
        if intent is Intent.MENU:
            self.room.back()

    def show(self, sight: Sight) -> None:
        phase = sight.phase
        if isinstance(phase, Gathering):
            self._ends = phase.until
            self._moral = _FOUL if phase.verdict.outcome is Outcome.FOUL else self.lesson.after
        elif isinstance(phase, Playing) and sum(sight.board.up) >= self.lesson.flips:
            self._key_card_at = min(self._key_card_at, self.now)
            if self.now > self._key_card_at + self.lesson.patience and not self._moral:
                self._ends, self._moral = self.now + MORAL, self.lesson.after
            quiet = replace(phase, nudge=False, prompt=False)
            sight = replace(sight, board=replace(sight.board, turn=None), phase=quiet)
        super().show(sight)

    def update(self) -> None:
        self._evening.practice = self.live
        self.live.begin_frame(self.room.now)
        if self.now < self._ends:
            self.live.update()
            super().update()
            return
        following = self._number + (self._key_card_at < inf)  # again, after too early a grab
        if following < len(self._lessons) and self.room.party.people:
            self.room.swap(Tutorial(self.room, self._evening, following))
        else:
            self.room.back()


def _buttons(seat: Seat) -> tuple[str, str]:
    buttons = seat.device.buttons
    return buttons.flip, _("Swing") if seat.swings else buttons.grab
