"""Which cards came into view when the players already knew them. A grab at those is not timed."""

from dataclasses import dataclass, replace

from jungle_motion.rules.cards import Card
from jungle_motion.rules.table import Table


@dataclass(frozen=True)
class SecondLooks:
    times: frozenset[float] = frozenset()  # when such cards showed
    glimpsed: frozenset[Card] = frozenset()  # These were seen, and went back to a draw pile.

    def uncovered(self, t: float) -> "SecondLooks":
        return replace(self, times=self.times | {t})

    def taken_back(self, seen: Table, now: Table) -> "SecondLooks":
        return replace(self, glimpsed=self.glimpsed | _face_up(seen) - _face_up(now))

    def revealed(self, t: float, table: Table) -> "SecondLooks":
        known = self.glimpsed.intersection(table.showing.tops)
        return SecondLooks(self.times | {t}, self.glimpsed - known) if known else self


def _face_up(table: Table) -> frozenset[Card]:
    return frozenset(card for pile in table.up for card in pile)
