"""How far a drill has got, and its score."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from jungle_motion.games.drill.pairs import Pair
from jungle_motion.referee.calls import AnyCall, PutBack, Reveal, Verdict
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.sight import Board, Judged
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.showing import Hands
from jungle_motion.rules.table import Ranking

PLAYER = 0  # the hand
BRISKLY = 0.3  # seconds on the screen for a win
# A match earns from 20 points, if it takes 2 s, up to 100, if it takes 0.4 s.
SLOWEST, FASTEST, FEWEST_POINTS, MOST_POINTS = 2.0, 0.4, 20, 100
FOUL_POINTS = -60  # so that grabbing at every pair loses


@dataclass(frozen=True)
class DrillBoard(Board):
    pair: Pair | None
    verdict: Verdict | None  # on that pair, which then stays until the next comes up
    is_open: bool  # A grab at the pair would be judged.
    missed: bool  # The pair before it was a match, and went by.
    progress: float  # from 0 to 1
    score: int

    @property
    def may_grab(self) -> Hands:
        is_match = self.is_open and self.pair and self.pair[0].symbol == self.pair[1].symbol
        return frozenset({PLAYER} if is_match else ())


@dataclass(frozen=True)
class DrillLedger(Ledger):
    pairs: tuple[Pair, ...]
    hands: int  # In older recordings, a second hand holds the other card, and loses each match.
    shown: int = 0  # The reveal after the last pair shows nothing, and ends the drill.
    pair: Pair | None = None
    verdict: Verdict | None = None
    missed: bool = False
    has_put_back: bool = False

    @cached_property
    def board(self) -> DrillBoard:
        is_open = bool(self.pair) and not (self.verdict or self.has_run_out)
        progress = min(1, self.shown / len(self.pairs))
        total = score(self.verdicts)
        return DrillBoard(self.pair, self.verdict, is_open, self.missed, progress, total)

    @property
    def has_run_out(self) -> bool:
        return self.shown > len(self.pairs)

    @property
    def over(self) -> bool:
        return bool(self.verdicts) and self.verdicts[-1].reason is Reason.DRILL_OVER

    @property
    def ranking(self) -> Ranking:
        return tuple((hand,) for hand in range(self.hands))

    def after(self, call: AnyCall) -> Self:
        match call:
            case Reveal() if self.shown >= len(self.pairs):
                return replace(self, shown=len(self.pairs) + 1)
            case Reveal():
                pair, missed = self.pairs[self.shown], bool(self.board.may_grab)
                return replace(self, shown=self.shown + 1, pair=pair, verdict=None, missed=missed)
            case PutBack() if not self.shown:
                raise ValueError(f"no pair could be put back at {call.t:.1f} s")
            case PutBack():
                return self._with_another_pair(Random(call.t))
        return super().after(call)

    def judged(self, verdict: Verdict) -> tuple[Self, Judged]:
        after, shown = super().judged(verdict)
        if verdict.outcome in (Outcome.WIN, Outcome.CARDS):
            shown = replace(shown, until=verdict.t + BRISKLY)
        is_decided = verdict.outcome in (Outcome.WIN, Outcome.FOUL)
        return replace(after, verdict=verdict) if is_decided else after, shown

    def _with_another_pair(self, dice: Random) -> Self:
        """It changes places with a later one, so the drill keeps its number of matches."""
        pairs, seen = list(self.pairs), min(self.shown, len(self.pairs)) - 1
        later = dice.choice(range(seen + 1, len(pairs)) or [seen])
        pairs[seen], pairs[later] = pairs[later], pairs[seen]
        return replace(self, pairs=tuple(pairs), shown=seen, pair=None, has_put_back=True)


def points(verdict: Verdict) -> int:
    if verdict.stand_ins or verdict.outcome not in (Outcome.WIN, Outcome.FOUL):
        return 0
    if verdict.outcome is Outcome.FOUL:
        return FOUL_POINTS
    speed = (SLOWEST - verdict.entries[0].reaction) / (SLOWEST - FASTEST)
    return round(FEWEST_POINTS + (MOST_POINTS - FEWEST_POINTS) * max(0, min(1, speed)))


def score(verdicts: Iterable[Verdict]) -> int:
    """It never falls below nothing."""
    total = 0
    for verdict in verdicts:
        total = max(0, total + points(verdict))
    return total
