"""A game of a few seconds. Any judge can hand it some hands, and take its ranking back."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from math import inf
from random import Random
from statistics import median_high
from typing import ClassVar, Self

from jungle_motion.referee.calls import Gesture, Move, Verdict
from jungle_motion.referee.gaps import NO_GAPS, Gap, Gaps
from jungle_motion.referee.ledger import ranked
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Phase
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.table import Ranking


@dataclass(frozen=True)
class ShortGame(Phase, ABC):
    """Its rules and its snapshot in one: all that it shows follows from its moves.

    So it needs no detector to be watched again.
    """

    is_live = decides = True

    name: ClassVar[str]
    lead_in: ClassVar[float] = 0.0  # seconds in which to see what to do
    length: ClassVar[float]
    aftermath: ClassVar[float] = 0.0  # seconds in which to see who lost
    wrist: ClassVar[tuple[Gesture, ...]] = ()  # those that it hears besides grabs and shakes

    hands: tuple[int, ...]
    setup: Setup  # with the seats as they are now
    moves: tuple[Move, ...] = ()
    gaps: Gaps = NO_GAPS
    ranking: Ranking | None = None  # once it has ended

    @abstractmethod
    def score(self, hand: int) -> float:
        """The highest wins."""

    def counts(self, move: Move) -> bool:
        return self.starts <= move.t < self.ends

    @property
    def turn(self) -> Hashable:
        """Bots plan afresh whenever this changes."""
        return self.since

    @property
    def dice(self) -> Random:
        """The same each time that it is asked for, and different in each playing."""
        return Random(f"{self.setup.seed} {self.name} {self.since:.4f}")

    @property
    def starts(self) -> float:
        return self.since + self.lead_in

    @property
    def ends(self) -> float:
        return self.starts + self.length

    @property
    def deadline(self) -> float:
        return self.ends if self.ranking is None else self.ends + self.aftermath

    def moves_of(self, hand: int) -> list[Move]:
        return [move for move in self.moves if move.hand == hand]

    def after(self, move: Move) -> Self:
        return replace(self, moves=(*self.moves, move))

    @property
    def dropouts(self) -> list[Gap]:
        during = (gap for gap in self.gaps.after(self.starts).recent if gap.since < self.ends)
        return [gap for gap in during if gap.concerns(self.hands)]

    def done_at(self, hand: int) -> float:
        """When this hand had nothing more to do, so that its link no longer mattered."""
        return inf

    def ended(self) -> Self:
        """A hand whose link failed is left out of the ranking, unless it did well all the same."""
        middle = median_high(map(self.score, self.hands))
        unheard = {
            hand
            for hand in self.hands
            for gap in self.dropouts
            if gap.concerns([hand]) and gap.since <= self.done_at(hand)
        }
        heard = [hand for hand in self.hands if hand not in unheard]
        lowest = min(map(self.score, heard), default=inf)
        heard += [hand for hand in unheard if lowest < self.score(hand) >= middle]
        return replace(self, ranking=ranked(sorted(heard), self.score))

    @property
    def spoilt_by(self) -> Gap | None:
        """The dropout, if any, that left too little of the game to tell."""
        is_too_few = sum(map(len, self.ranking or ())) < min(2, len(self.hands))
        return self.dropouts[0] if is_too_few else None

    def verdict(self, t: float) -> Verdict:
        """For a game that has ended, and that decides nothing but itself."""
        if gap := self.spoilt_by:
            return gap.void(t)
        assert self.ranking
        excused = tuple(h for h in self.hands if not any(h in rank for rank in self.ranking))
        (winner, *level), *beaten = self.ranking
        return Verdict(
            t,
            Reason.CHALLENGE,
            None if level else winner,
            beaten[-1] if beaten else (),
            challenge=self.name,
            ranking=self.ranking,
            excused=excused,
        )
