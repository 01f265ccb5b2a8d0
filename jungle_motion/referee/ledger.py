"""A game as its calls have left it. The judge keeps one; watching and resuming rebuild it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby
from typing import Self

from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, Undone, Verdict
from jungle_motion.referee.sight import Board, Judged
from jungle_motion.rules.rulings import Outcome
from jungle_motion.rules.table import Ranking


@dataclass(frozen=True, kw_only=True)
class Ledger(ABC):
    verdicts: tuple[Verdict, ...] = ()  # those that stand
    undone: tuple[Verdict, ...] = ()
    before_verdict: Self | None = None  # what an undo goes back to

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def ranking(self) -> Ranking:
        """If the game were to end here."""

    @property
    def playing(self) -> tuple[int, ...]:
        """The hands that have not finished."""
        return tuple(sorted(hand for rank in self.ranking for hand in rank))

    def side_of(self, hand: int) -> list[int]:
        """This hand, and any that play with it."""
        sides = self.board.sides
        return [other for other, side in enumerate(sides) if side == sides[hand]] or [hand]

    def was_behind(self, hand: int, verdicts: int) -> bool:
        """After so many verdicts. A game that cannot tell goes by how it stands now."""
        return hand not in self.ranking[0]

    def flippers(self, hand: int | None) -> tuple[int, ...]:
        """Whose cards come up in a reveal by this hand, or by all."""
        return () if hand is None else (hand,)

    def after(self, call: AnyCall) -> Self:
        """Raises ValueError if the call does not fit."""
        if isinstance(call, Verdict):
            return self.judged(call)[0]
        if isinstance(call, Undone) and (before := self.before_verdict):
            return replace(before, undone=(*self.undone, self.verdicts[len(before.verdicts)]))
        return self

    def after_all(self, calls: Iterable[AnyCall]) -> Self:
        return reduce(type(self).after, calls, self)

    def judged(self, verdict: Verdict) -> tuple[Self, Judged]:
        """The ledger after a verdict, and how the screen shows it meanwhile."""
        return self.with_verdict(verdict), Judged(verdict.t, verdict.t + hold(verdict), verdict)

    def with_verdict(self, verdict: Verdict) -> Self:
        undoable = verdict.outcome in (Outcome.WIN, Outcome.FOUL)
        before = replace(self, before_verdict=None) if undoable else self.before_verdict
        return replace(self, verdicts=(*self.verdicts, verdict), before_verdict=before)


def hold(verdict: Verdict) -> float:
    """How long a verdict keeps the screen."""
    if verdict.outcome is Outcome.FOUL:
        return timing.AFTER_FOUL
    if verdict.outcome is Outcome.WIN:
        return timing.AFTER_PHOTO_FINISH if verdict.photo_finish else timing.AFTER_WIN
    return timing.AFTER_CARDS


def ranked(hands: Iterable[int], score: Callable[[int], float]) -> Ranking:
    """The highest score first."""
    return tuple(tuple(rank) for _, rank in groupby(sorted(hands, key=score, reverse=True), score))
