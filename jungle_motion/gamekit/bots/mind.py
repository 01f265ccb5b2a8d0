"""When a bot means to move, given what it has seen. Each game adds a look at its own board."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import exp, inf
from random import Random
from typing import Any, NamedTuple

from jungle_motion.gamekit.kind import short_game_named
from jungle_motion.levels import Level
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import Sight


@dataclass(frozen=True)
class Reflexes:
    reaction: float  # median seconds, with two cards showing
    per_card: float  # more for each further card to search
    spread: float  # of the reaction's logarithm
    fooled: float  # chance of taking a look-alike for a match
    overlooks: float  # chance of missing a match at each look
    flip: float  # median seconds before it flips

    @property
    def to_a_signal(self) -> float:
        """Median seconds to answer what needs no thought, such as drums that stop."""
        return 0.15 + 0.3 * self.reaction


REFLEXES = {
    Level.CUB: Reflexes(1.05, 0.055, 0.28, 0.12, 0.20, 1.1),
    Level.EASY: Reflexes(0.80, 0.040, 0.24, 0.07, 0.10, 0.9),
    Level.QUICK: Reflexes(0.60, 0.028, 0.21, 0.04, 0.04, 0.75),
    Level.EXPERT: Reflexes(0.44, 0.018, 0.18, 0.015, 0.01, 0.6),
}
FASTEST = 0.2  # no person is quicker


class Plan(NamedTuple):
    t: float
    gesture: Gesture  # A bot with buttons presses grab for a grab or for right, and otherwise flip.


class Mind:
    def __init__(self, hand: int, reflexes: Reflexes, dice: Random, screen_lag: float = 0) -> None:
        self.hand, self.reflexes, self.dice, self.screen_lag = hand, reflexes, dice, screen_lag
        self.plans: list[Plan] = []  # soonest first
        self.holds: list[tuple[float, bool]] = []  # when flip goes down to be held, and comes up
        self.next_look = inf
        self._seen: Hashable = None

    @property
    def next_move(self) -> float:
        return min((moves[0][0] for moves in (self.plans, self.holds) if moves), default=inf)

    def watch(self, sight: Sight[Any]) -> None:
        phase = sight.phase
        seen = phase.turn if isinstance(phase, ShortGame) else phase.since
        is_new = seen != self._seen
        if not is_new and sight.now < self.next_look:
            return
        self._seen, self.next_look = seen, inf
        if isinstance(phase, ShortGame) and self.hand in phase.hands:
            self.plans = short_game_named(phase.name).plan(phase, self, sight.now)
        else:
            self.look(sight, is_new)

    def look(self, sight: Sight[Any], is_new: bool) -> None:
        """Called for each new phase, and again at `next_look`."""
        self.plans = []

    def react(self, gesture: Gesture, now: float, median: float) -> Plan:
        seconds = median * exp(self.dice.gauss(0, self.reflexes.spread))
        return Plan(now + max(FASTEST, seconds), gesture)

    def notices(self, now: float) -> float:
        """When it can first answer a plain signal that is given now."""
        return self.react(Gesture.PRESS, now + self.screen_lag, self.reflexes.to_a_signal).t
