"""The stretches of time in which a grab could have gone unheard."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple


class Gap(NamedTuple):
    hand: int | None  # None if the game itself was not listening
    since: float
    until: float = inf


@dataclass(frozen=True)
class Gaps:
    recent: tuple[Gap, ...] = ()

    def with_gap(self, gap: Gap) -> "Gaps":
        return Gaps((*self.recent, gap))

    def heard(self, hand: int, t: float) -> "Gaps":
        return Gaps(
            tuple(g._replace(until=min(g.until, t)) if g.hand == hand else g for g in self.recent)
        )

    def after(self, t: float) -> "Gaps":
        return Gaps(tuple(gap for gap in self.recent if gap.until > t))

    def between(self, hand: int | None, start: float, end: float) -> bool:
        """Whether this hand went unheard at any time from `start` to `end`."""
        return any(g.hand == hand and g.since <= end and g.until > start for g in self.recent)


NO_GAPS = Gaps()
