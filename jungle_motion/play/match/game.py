"""One game in progress. Every event passes here, into the recording and on to the referee."""

from collections.abc import Mapping, Sequence
from math import inf

from msgspec.structs import replace

from jungle_motion.gamekit.bots.bot import Bot
from jungle_motion.gamekit.bots.mind import REFLEXES, Reflexes
from jungle_motion.gamekit.kind import Transcript, referee_for
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import AnyCall, Undone, Verdict
from jungle_motion.referee.game_events import GameEvent, Seated, Shown, Tick
from jungle_motion.referee.happenings import Called, Happening, TakenBack
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import AnySight, Playing


class Game:
    """Times are seconds from the start. Each frame: `feed` what came, `frame`, draw, `present`."""

    def __init__(
        self,
        setup: Setup,
        recorder: Recorder | None = None,
        history: Sequence[AnyCall] = (),
        reflexes: Mapping[int, Reflexes] | None = None,
    ) -> None:
        """`reflexes` replaces those of the bots' levels, by hand."""
        self.setup = setup
        self.referee = referee_for(setup, history)
        self._recorder, self._reflexes = recorder, reflexes or {}
        self._bots: dict[int, Bot] = {}
        for hand, seat in enumerate(setup.seats):
            self._seat_bot(hand, seat)
        self._calls = list(history)
        self.happened: list[Happening] = []  # for whoever follows the game to take
        self._revealing = False
        self._now = self.referee.start

    @property
    def transcript(self) -> Transcript:
        return Transcript(self.setup, tuple(self._calls))

    def feed(self, event: GameEvent) -> None:
        event = replace(event, t=round(event.t, 4))  # judged exactly as it is recorded
        calls = self.referee.feed(event)
        for call in calls:
            self._calls.append(call)
            if isinstance(call, Verdict):
                self.happened.append(Called(call.t, verdict=call))
            elif isinstance(call, Undone):
                self.happened.append(TakenBack(call.t, verdict=self.referee.ledger.undone[-1]))
        if self._recorder:
            for record in (event, *calls):
                self._recorder.write(record)
        if isinstance(event, Seated):
            self._seat_bot(event.hand, event.seat)

    def seats_at(self, controller: str) -> list[Seat]:
        return [seat for seat in self.referee.seats if seat.controller == controller]

    def frame(self, now: float) -> AnySight:
        self._now = now
        for bot in self._bots.values():
            for event in bot.act(now):
                self.feed(event)
        self.feed(Tick(now))
        sight = self.referee.sight(now)
        due = sight.phase.due if isinstance(sight.phase, Playing) else None
        self._revealing = due is not None and due <= now
        if self._revealing:
            return self.referee.sight(now, revealing=True)
        self._show_bots(sight)
        return sight

    def present(self, now: float) -> None:
        """The frame has reached the screen. A new card counts from here."""
        if self._revealing:
            self._revealing = False
            self.feed(Shown(now))
            self._show_bots(self.referee.sight(now))

    @property
    def next_bot_move(self) -> float:
        moves = (min(bot.next_move, bot.mind.next_look) for bot in self._bots.values())
        return min(moves, default=inf)

    def close(self) -> None:
        if self._recorder and self.referee.over:
            self._recorder.finish(round(self._now, 4))
        elif self._recorder:
            self._recorder.close()
        self._recorder = None

    def _show_bots(self, sight: AnySight) -> None:
        for bot in self._bots.values():
            bot.mind.watch(sight)

    def _seat_bot(self, hand: int, seat: Seat) -> None:
        if seat.bot is None:
            self._bots.pop(hand, None)
        else:
            reflexes = self._reflexes.get(hand, REFLEXES[seat.bot])
            self._bots[hand] = Bot(hand, seat, reflexes, self.setup)
