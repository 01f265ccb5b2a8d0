"""The stretches of time in which a grab could have gone unheard."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.rulings import Reason

MOST_VOIDS = 3  # One hand's signal may void this many contests in a game.


class Gap(NamedTuple):
    hand: int | None  # None if the game itself was not listening
    since: float
    until: float = inf
    only: tuple[int, ...] = ()  # the hands that the game was not listening to, if not all

    def concerns(self, hands: Collection[int]) -> bool:
        if self.hand is not None:
            return self.hand in hands
        return not self.only or any(hand in hands for hand in self.only)

    def void(self, t: float, entries: tuple[Entry, ...] = ()) -> Verdict:
        """The verdict on a contest that this gap has spoilt."""
        reason = Reason.INTERRUPTED if self.hand is None else Reason.SIGNAL_LOST
        return Verdict(t, reason, self.hand, entries=entries)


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

    def that_void(
        self, racers: Collection[int], since: float, setup: Setup, earlier: Sequence[Verdict]
    ) -> "Gaps":
        """Those that can void a race between these hands, for cards that count from `since`.

        A player's first void of the evening is taken for an accident. After that, a gap counts as
        lasting through the race, or they would keep silent until they were ready to win. With a
        bubble, it must also begin before the card counts, or they would drop out just as it pops.
        """
        gaps, bubbles = [], setup.options.bubbles
        for gap in self.recent:
            if gap.hand is None:
                gaps += [gap] * gap.concerns(racers)
                continue
            voids = voids_by(gap.hand, earlier)
            if not (voids or setup.seats[gap.hand].has_voided):
                gaps.append(gap)
            elif voids < MOST_VOIDS and not (bubbles and bubbles[gap.hand] and gap.since > since):
                gaps.append(gap._replace(until=inf) if gap.until > since else gap)
        return Gaps(tuple(gaps))


NO_GAPS = Gaps()


def voids_by(hand: int, verdicts: Sequence[Verdict]) -> int:
    return sum(
        (v.reason is Reason.SIGNAL_LOST and v.hand == hand) or hand in v.excused for v in verdicts
    )
