"""A game that counts: it can be paused, and it outlasts a lost controller."""

from jungle_motion.events import Button, ControllerEvent, Lost
from jungle_motion.play.attendance import Attendance
from jungle_motion.play.game import Game
from jungle_motion.play.live_game import LiveGame
from jungle_motion.play.party import Party
from jungle_motion.referee.game_events import GameEvent, Pause, Resume, Seated, Undo
from jungle_motion.referee.sight import Choosing, Gathering, Racing

SETTLED = 1.5  # In this many seconds, the referee has dealt with whatever it was told.


class Match(LiveGame):
    def __init__(self, game: Game, party: Party, now: float) -> None:
        super().__init__(game, now)
        self.paused_at: float | None = None
        self.paused_by: str | None = None  # None if the game paused itself
        self._attendance = Attendance(party, game.setup.seats)
        self._told_at = self.now
        self._undone = False

    @property
    def over(self) -> bool:
        return self.game.referee.over

    @property
    def stopped(self) -> bool:
        """Whether a pause has taken hold. A contest that has begun is first seen to its end."""
        return self.paused_at is not None and not isinstance(self.sight.phase, Racing | Choosing)

    @property
    def missing(self) -> list[int]:
        """The hands that are still in the game, and that nobody can play."""
        return self._attendance.missing(self.table.playing)

    @property
    def searching(self) -> bool:
        return self.paused_at is not None and bool(self._attendance.away)

    @property
    def can_undo(self) -> bool:
        return bool(self.game.referee.ledger.before_verdict) and not self._undone

    def hear(self, event: ControllerEvent) -> None:
        if isinstance(event, Button):
            if not (event.down and self.stopped):
                super().hear(event)
        elif isinstance(event, Lost) or not self._asleep:
            super().hear(event)
        # A phone that reloads can be back within the frame, and is then never seen to be missing.
        if isinstance(event, Lost) and self._plays(event.controller):
            self.pause()

    def update(self) -> None:
        if self.missing:
            self.pause()
        if self.paused_at is not None or isinstance(self.sight.phase, Gathering):
            for hand, seat in self._attendance.returns():
                self._tell(Seated(self.now, hand, seat))
        if not self._asleep:
            super().update()

    def pause(self, asked_by: str | None = None) -> None:
        if self.paused_at is None:
            self.paused_at, self.paused_by, self._undone = self.now, asked_by, False
            self._tell(Pause(self.now))

    def play_on(self) -> None:
        if self.paused_at is not None and not self.missing:
            self.paused_at = None
            self._tell(Resume(self.now))

    def undo(self) -> None:
        self._undone = True
        self._tell(Undo(self.now))

    def stand_in(self) -> None:
        """Bots play the missing hands until their owners return."""
        for hand in self.missing:
            self._tell(Seated(self.now, *self._attendance.stand_in(hand)))

    def hand_over(self, controller: str) -> bool:
        """Gives a missing hand to a spare controller, if there are both."""
        if not self.missing or not self._attendance.is_spare(controller):
            return False
        self._tell(Seated(self.now, *self._attendance.hand_over(self.missing, controller)))
        return True

    @property
    def _asleep(self) -> bool:
        """A pause may last all dinner, and need not fill the recording."""
        settled = self.now > self._told_at + SETTLED
        return self.paused_at is not None and settled and self.sight.halted

    def _plays(self, controller: str) -> bool:
        seats = self.game.referee.seats
        return any(seats[hand].controller == controller for hand in self.table.playing)

    def _tell(self, event: GameEvent) -> None:
        self._told_at = event.t
        self.game.feed(event)
