"""A timeline that puts acts in order, joined to a judge that makes the calls."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

from jungle_motion.events import Alive, Button, Lost, Sample
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.game_events import GameEvent, Seated, Shown, Tick
from jungle_motion.referee.judge import Judge
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight, Over, Phase, Playing
from jungle_motion.referee.timeline import Timeline


class Referee:
    def __init__(self, judge: Judge[Any]) -> None:
        self.start, self.seats = judge.start, list(judge.seats)
        self._judge: Judge[Ledger] = judge
        self._announced = (-inf, -inf)  # when the latest verdict fell, and when that was known
        self._timeline = Timeline()
        for hand, seat in enumerate(self.seats):
            self._follow(hand, seat, self.start)

    @property
    def ledger(self) -> Ledger:
        return self._judge.ledger

    @property
    def over(self) -> bool:
        return isinstance(self._judge.stage, Over)

    @property
    def duration(self) -> float:
        """Seconds of play so far, pauses left out."""
        return self._judge.time_played(max(self.start, self._timeline.certain_to))

    @property
    def deadline(self) -> float:
        """When something next happens by itself."""
        return self._judge.deadline

    def motion(self, hand: int) -> float:
        """How hard a hand is moving right now, in g."""
        return self._timeline.readers[hand].level

    def feed(self, event: GameEvent) -> Sequence[AnyCall]:
        """Returns the calls that this event made certain."""
        timeline = self._timeline
        if isinstance(event, (Sample, Button, Alive, Lost)):
            timeline.hear(event)
        elif event.t < timeline.certain_to:
            return ()
        elif isinstance(event, Tick):
            return self._judge_up_to(event.t)
        else:
            if isinstance(event, Seated):
                self._follow(event.hand, event.seat, event.t)
            timeline.add(event)
        return ()

    def sight(self, now: float, revealing: bool = False) -> AnySight:
        """The table as if nothing earlier were still to be reported: the screen does not wait.

        `revealing`: this frame shows the card that is due.
        """
        judge, waiting = self._judge, self._timeline.waiting
        if waiting or revealing or judge.deadline <= now:
            judge = judge.ahead()
            for act in waiting:
                judge.hear(act)
            if revealing:
                judge.hear(Shown(now))
            judge.advance(now)
        sight = judge.sight(now, self._timeline.certain_to)
        fell, known = self._announced
        if sight.phase.is_known_late and sight.phase.since == fell:
            return replace(sight, phase=replace(sight.phase, since=known))
        if isinstance(sight.phase, Playing) and (resting := self._resting(judge, now)):
            return replace(sight, resting=resting)
        return sight

    def _resting(self, judge: Judge[Ledger], now: float) -> frozenset[int]:
        return frozenset(
            hand
            for hand, reader in self._timeline.readers.items()
            if not self.seats[hand].bot
            and (reader.following_through or judge.is_resting(hand, now, reader.last_still(now)))
        )

    def _follow(self, hand: int, seat: Seat, t: float) -> None:
        self.seats[hand] = seat
        self._timeline.follow(hand, seat.device, seat.threshold, t)
        if self._judge.counts_shakes:
            self._timeline.readers[hand].count_shakes()
        if self._judge.follows_wrists:
            self._timeline.readers[hand].follow_wrist()

    def _judge_up_to(self, now: float) -> Sequence[AnyCall]:
        judge = self._judge
        for act in self._timeline.release(now):
            judge.hear(act)
        judge.advance(self._timeline.certain_to)
        stage = judge.stage
        if isinstance(stage, Phase) and stage.is_known_late and stage.since != self._announced[0]:
            self._announced = (stage.since, now)
        calls, judge.calls = judge.calls, []
        return calls
