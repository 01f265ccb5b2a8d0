"""A game that counts: recorded, paused for a lost controller, and followed by its results."""

import secrets
from dataclasses import replace

from jungle_motion.controllers.source import SeatStatus
from jungle_motion.errors import UserError
from jungle_motion.events import Button, HandEvent, Lost
from jungle_motion.play import handicaps
from jungle_motion.play.attendance import Attendance
from jungle_motion.play.game import Game
from jungle_motion.play.lineup import line_up
from jungle_motion.play.playback import Playback
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.game_events import Seated
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Choosing, Gathering, Racing
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.live import LiveScene
from jungle_motion.ui.scenes.pause import PauseSheet
from jungle_motion.ui.scenes.results import Results
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.table.display_state import DisplayState


def deal(room: Room) -> None:
    setup = line_up(room.party, room.party.playing, room.settings, secrets.randbelow(10**9))
    room.open(GameScene(room, setup))


def resume(room: Room, recording: Recording) -> None:
    try:
        calls = Playback(recording).calls
    except UserError as error:
        room.notices.tell(str(error))
        return
    room.party.reseat(recording.setup.seats)
    room.open(GameScene(room, recording.setup, calls))


class GameScene(LiveScene):
    def __init__(self, room: Room, setup: Setup, history: tuple[AnyCall, ...] = ()) -> None:
        room.store.save()
        recorder = room.library.record(setup, history, room.notices.tell)
        super().__init__(room, Game(setup, recorder, history))
        self.pause: PauseSheet | None = None
        self._attendance = Attendance(room.party, setup.seats)
        for player in room.party.people:
            player.ready = False

    @property
    def searching(self) -> bool:
        return bool(self.pause and self._attendance.away)

    @property
    def _missing(self) -> list[int]:
        return self._attendance.missing(self.table.playing)

    @property
    def _sheet(self) -> PauseSheet | None:
        """Once it shows: a contest that has begun is seen to its end."""
        return None if isinstance(self.sight.phase, Racing | Choosing) else self.pause

    @property
    def _asleep(self) -> bool:
        """A pause may last all dinner, and need not fill the recording."""
        return bool(self.pause and self.pause.settled and self.halted)

    def hears(self, event: HandEvent) -> bool:
        if isinstance(event, Button):
            return not (event.down and self._sheet)
        return isinstance(event, Lost) or not self._asleep

    def press(self, intent: Intent, controller: str) -> None:
        if sheet := self._sheet:
            sheet.press(intent, controller)
            self.pause = None if sheet.over else sheet
        elif intent is Intent.MENU:
            self._halt(Cue.PAUSE, controller)

    def release(self, intent: Intent, controller: str) -> None:
        if self.pause:
            self.pause.menu.release(intent, controller)

    def lose_focus(self) -> None:
        self._halt(Cue.PAUSE)

    def update(self) -> None:
        if self._missing:
            self._halt(Cue.LOST)
        if isinstance(self.sight.phase, Gathering) and not self.pause:
            for hand, seat in self._attendance.returns():  # relieves a bot between two rallies
                self.game.feed(Seated(self.now, hand, seat))
                self.sound(Cue.JOIN, hand)
        self.room.hub.show_seats(
            {
                seat.controller: SeatStatus(hand, seat.animal)
                for hand, seat in enumerate(self.game.referee.seats)
            }
        )
        if not self._asleep:
            super().update()
        if self.game.referee.over:
            self._finish()
        elif self.pause:
            self.pause.update(showing=bool(self._sheet))

    def display_state(self) -> DisplayState:
        return replace(super().display_state(), missing=frozenset(self._missing))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if sheet := self._sheet:
            sheet.draw(canvas)

    def _halt(self, cue: Cue, asked_by: str | None = None) -> None:
        if not self.pause:
            self.pause = PauseSheet(
                self.room, self.game, self._attendance, lambda: self.now, asked_by
            )
            self.room.speakers.play(cue)

    def _finish(self) -> None:
        room, referee = self.room, self.game.referee
        room.scoreboard.add(referee.seats, referee.ledger)
        handicaps.learn(room.party.players, referee.seats, referee.ledger.verdicts)
        room.store.save()
        ranking = referee.ledger.table.ranking
        room.swap(Results(room, tuple(referee.seats), ranking, rematch=lambda: deal(room)))
