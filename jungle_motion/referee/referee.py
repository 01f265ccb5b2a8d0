"""Takes events as they arrive, and hands the judge their acts in the order that they happened.

A swing is known only a while after its onset, so the first reported is often not the first made.
Acts wait here until no controller can still report an earlier one.
"""

from collections.abc import Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from math import inf

from jungle_motion.events import Button, Lost, Sample
from jungle_motion.referee import timing
from jungle_motion.referee.acts import Act, Grab, HandAct
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.happenings import GameEvent, Seated, Shown, Tick
from jungle_motion.referee.judge import Judge
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.listener import Listener
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import Choosing, Gathering, Over, Sight

_HOST = -1


class Referee:
    def __init__(self, setup: Setup, history: Sequence[AnyCall] = ()) -> None:
        """`history` holds the calls of an interrupted game that this one carries on."""
        self.start = history[-1].t + timing.AFTER_FOUL if history else 0.0  # on the game's clock
        self._judge = Judge(setup, Ledger(setup.deal()).after_all(history), self.start)
        self._waiting: list[tuple[float, int, int, Act]] = []
        self._arrivals = count()
        self._committed = -inf
        self._announced = (-inf, -inf)  # when the latest verdict fell, and when that was known
        self.seats = list(setup.seats)
        self._listeners = [
            self._listen(hand, seat, self.start) for hand, seat in enumerate(self.seats)
        ]
        self._wire()

    @property
    def ledger(self) -> Ledger:
        return self._judge.ledger

    @property
    def over(self) -> bool:
        return isinstance(self._judge.stage, Over)

    @property
    def duration(self) -> float:
        """Seconds of play so far, pauses left out."""
        return self._judge.time_played(max(self.start, self._committed))

    @property
    def deadline(self) -> float:
        """When something next happens by itself."""
        return self._judge.deadline

    def level(self, hand: int) -> float:
        """How hard a hand is moving right now, in g."""
        detector = self._listeners[hand].detector
        return detector.level if detector else 0.0

    def feed(self, event: GameEvent) -> Sequence[AnyCall]:
        """Returns the calls that this event made certain."""
        if event.t < self._committed:
            return ()
        if isinstance(event, Sample):
            if listener := self._by_controller.get(event.controller):
                listener.hear_sample(event)
        elif isinstance(event, Tick):
            return self._commit(event.t)
        elif isinstance(event, Button):
            if listener := self._by_controller.get(event.controller):
                listener.hear_button(event)
        elif isinstance(event, Lost):
            if listener := self._by_controller.get(event.controller):
                listener.lose(event.t)
        else:
            if isinstance(event, Seated):
                self.seats[event.hand] = event.seat
                self._listeners[event.hand] = self._listen(event.hand, event.seat, event.t)
                self._wire()
            self._hold(event, _HOST)
        return ()

    def sight(self, now: float, revealing: bool = False) -> Sight:
        """The table as if nothing earlier were still to be reported: the screen does not wait.

        `revealing`: this frame shows the card that is due.
        """
        judge = self._judge
        if self._waiting or revealing or judge.deadline <= now:
            judge = judge.ahead()
            for *_, act in sorted(self._waiting):
                judge.hear(act)
            if revealing:
                judge.hear(Shown(now))
            judge.advance(now)
        sight = judge.sight(now, self._committed)
        fell, known = self._announced
        if isinstance(sight.phase, Gathering | Choosing) and sight.phase.since == fell:
            return replace(sight, phase=replace(sight.phase, since=known))
        return sight

    def _commit(self, now: float) -> Sequence[AnyCall]:
        reported = min(now, *(listener.horizon for listener in self._listeners))
        certain = self._committed = max(reported, now - timing.PATIENCE, self._committed)
        for listener in self._listeners:
            listener.notice_silence(certain)
        judge = self._judge
        while self._waiting and self._waiting[0][0] < certain:
            judge.hear(heappop(self._waiting)[-1])
        judge.advance(certain)
        stage = judge.stage
        if isinstance(stage, Gathering | Choosing) and stage.since != self._announced[0]:
            self._announced = (stage.since, now)
        calls, judge.calls = judge.calls, []
        return calls

    def _hold(self, act: Act, source: int) -> None:
        # Arrival breaks ties only within one source, whose own order is fixed.
        heappush(self._waiting, (act.t, source, next(self._arrivals), act))

    def _listen(self, hand: int, seat: Seat, since: float) -> Listener:
        def tell(act: HandAct) -> None:
            if act.t >= self._committed or not isinstance(act, Grab):
                self._hold(act, hand)

        return Listener(hand, seat, since, tell)

    def _wire(self) -> None:
        self._by_controller = {
            seat.controller: listener
            for seat, listener in zip(self.seats, self._listeners, strict=True)
        }
        for seat, listener in zip(self.seats, self._listeners, strict=True):
            remote = self._by_controller.get(seat.cabled_to or "")
            if remote and remote.detector and listener.detector:
                listener.detector.cable_to(remote.detector)
