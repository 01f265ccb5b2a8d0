"""When a bot means to flip or grab, given what it has seen."""

from dataclasses import dataclass
from enum import Enum, auto
from math import exp, inf
from random import Random
from typing import NamedTuple

from jungle_motion.levels import Level
from jungle_motion.referee.sight import Board, Choosing, Playing, Racing, Sight, Tugging
from jungle_motion.rules.cards import Special, look_alike
from jungle_motion.rules.showing import Showing


@dataclass(frozen=True)
class Reflexes:
    reaction: float  # median seconds, with two cards showing
    per_card: float  # more for each further card to search
    spread: float  # of the reaction's logarithm
    fooled: float  # chance of taking a look-alike for a match
    overlooks: float  # chance of missing a match at each look
    flip: float  # median seconds before it flips

    def search_time(self, showing: Showing) -> float:
        """The median seconds to a grab for these cards."""
        if showing.inward:
            return OBVIOUS * self.reaction
        cards = sum(top is not None for top in showing.tops)
        seconds = self.reaction + self.per_card * max(0, cards - 2)
        return seconds * (BY_COLOUR if showing.by_colour else 1) * (PASSED if showing.shift else 1)


REFLEXES = {
    Level.CUB: Reflexes(1.05, 0.055, 0.28, 0.12, 0.20, 1.1),
    Level.EASY: Reflexes(0.80, 0.040, 0.24, 0.07, 0.10, 0.9),
    Level.QUICK: Reflexes(0.60, 0.028, 0.21, 0.04, 0.04, 0.75),
    Level.EXPERT: Reflexes(0.44, 0.018, 0.18, 0.015, 0.01, 0.6),
}
FASTEST = 0.2  # no person is quicker
COMMITTED = 0.15  # a move this near can no longer be stopped
OBVIOUS, BY_COLOUR, PASSED = 0.8, 1.15, 1.35  # factors on the reaction time
# A bubble always lasts as long, so its pop can be timed: seconds after it, and their deviation.
AFTER_THE_POP = 0.12, 0.06
FORGETS_THE_BUBBLE = 0.08  # the chance, in each duel
BETWEEN_PRESSES = 0.35
PULL_EVERY, PULL_SLOWER = 0.1, 0.12  # seconds, and more for each second of its reaction
LOOKS_AGAIN = 2.6  # seconds in which nothing has happened


class Move(Enum):
    FLIP = auto()
    GRAB = auto()
    PULL = auto()  # in a tug of war


class Plan(NamedTuple):
    t: float
    move: Move


class Mind:
    def __init__(self, hand: int, reflexes: Reflexes, dice: Random, screen_lag: float = 0) -> None:
        self._screen_lag = screen_lag
        self._hand, self._reflexes, self._dice = hand, reflexes, dice
        self._seen: float | None = None  # when the phase that it last looked at began
        self.plans: list[Plan] = []  # soonest first
        self.next_look = inf

    def watch(self, sight: Sight) -> None:
        phase, now = sight.phase, sight.now
        new = phase.since != self._seen
        if not new and now < self.next_look:
            return
        self._seen, self.next_look = phase.since, inf
        if isinstance(phase, Playing) and self._hand in sight.board.showing.playing:
            self.next_look = now + LOOKS_AGAIN
            self._look(sight.board, phase.revealed if new else (), phase.prompt, now)
        elif isinstance(phase, Choosing) and phase.winner == self._hand:
            self._choose(sight.board, phase, now)
        elif isinstance(phase, Tugging) and self._hand in phase.hands:
            self._tug(now + self._reflexes.reaction, phase.until)
        elif isinstance(phase, Racing):
            self.plans = [plan for plan in self.plans if phase.placing or plan.move is Move.GRAB]
        else:
            self.plans = []

    def _look(self, board: Board, revealed: tuple[int, ...], prompted: bool, now: float) -> None:
        showing, hand, reflexes = board.showing, self._hand, self._reflexes
        right = hand in showing.may_grab
        self.plans = [
            plan
            for plan in self.plans
            if plan.move is Move.GRAB and (right or plan.t < now + COMMITTED)
        ]
        if self.plans:
            return
        if showing.inward:
            self._plan(Move.GRAB, now, reflexes.search_time(showing))
        elif right and (prompted or self._dice.random() >= reflexes.overlooks):
            self._plan(Move.GRAB, now, reflexes.search_time(showing))
            if revealed and (wait := showing.wait(hand)):
                self.wait_for_the_pop(now + self._screen_lag + wait)
        elif Special.HANDS in board.awaiting:
            self._plan(Move.FLIP, now, OBVIOUS * reflexes.reaction)
        elif self._fooled(board, revealed):
            self._plan(Move.GRAB, now, reflexes.search_time(showing))
        elif board.turn == hand:
            self._plan(Move.FLIP, now, reflexes.flip)

    def wait_for_the_pop(self, pops: float) -> None:
        """Holds back the grab that it has just planned."""
        if self._dice.random() >= FORGETS_THE_BUBBLE:
            t = max(self.plans[0].t, pops + self._dice.gauss(*AFTER_THE_POP))
            self.plans = [Plan(t, Move.GRAB)]

    def _fooled(self, board: Board, revealed: tuple[int, ...]) -> bool:
        """Only a card that has just come up fools anyone, and only once."""
        showing = board.showing
        if showing.by_colour or showing.frozen or self._hand in showing.may_grab:
            return False
        own = showing.pile_of(self._hand)
        others = showing.playing if own in revealed else revealed
        tempted = any(look_alike(showing.tops[own], showing.tops[pile]) for pile in others)
        return tempted and self._dice.random() < self._reflexes.fooled

    def _choose(self, board: Board, phase: Choosing, now: float) -> None:
        """Gives everything to the loser who is nearest to winning."""
        gifts = {n: choice.gifts[0][0] for n, choice in enumerate(phase.choices) if choice.gifts}
        presses = min(gifts, key=lambda n: board.draw[gifts[n]] + board.up[gifts[n]], default=0)
        self.plans = [Plan(now + BETWEEN_PRESSES * (n + 2), Move.FLIP) for n in range(presses)]

    def _tug(self, t: float, until: float) -> None:
        usual = PULL_EVERY + PULL_SLOWER * self._reflexes.reaction
        every = usual * exp(self._dice.gauss(0, self._reflexes.spread / 2))
        self.plans = [Plan(t + n * every, Move.PULL) for n in range(int((until - t) / every))]

    def _plan(self, move: Move, now: float, median: float) -> None:
        seconds = median * exp(self._dice.gauss(0, self._reflexes.spread))
        self.plans = [Plan(now + max(FASTEST, seconds), move)]
