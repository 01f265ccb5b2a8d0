"""Counts the pulls in a tug of war, so that neither a dropout nor a second button decides it."""

from collections import Counter
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from jungle_motion.motion.acts import Grab, Press, Shake
from jungle_motion.referee import timing
from jungle_motion.referee.gaps import Gap, Gaps
from jungle_motion.referee.sight import Tugging


class _Pull(NamedTuple):
    t: float
    hand: int
    by: object  # one button, or the arm


@dataclass(frozen=True)
class Pulls:
    counted: tuple[_Pull, ...] = ()

    def with_pull(self, act: Grab | Press | Shake, tug: Tugging, gaps: Gaps) -> "Pulls":
        """While one of the hands goes unheard, nobody's pulls count."""
        pull = _Pull(act.t, act.hand, None if isinstance(act, Shake) else (type(act), act.key))
        last = max((each.t for each in self.counted if each[1:] == pull[1:]), default=-inf)
        too_quick = not isinstance(act, Shake) and act.t - last < timing.QUICKEST_PRESS
        if too_quick or any(gap.since <= act.t < gap.until for gap in _dropouts(tug, gaps)):
            return self
        return Pulls((*self.counted, pull))

    def shown_in(self, tug: Tugging) -> Tugging:
        """A hand scores with the one button that it has pressed most."""
        counts = (Counter(p.by for p in self.counted if p.hand == hand) for hand in tug.hands)
        return replace(tug, pulls=tuple(max(count.values(), default=0) for count in counts))


def cut_short(tug: Tugging, gaps: Gaps) -> Gap | None:
    """The dropout, if any, that left too little of the tug to tell.

    Dropping out is no way to escape one: a hand that was behind has lost.
    """
    leading = {hand for hand, n in zip(tug.hands, tug.pulls, strict=True) if n == max(tug.pulls)}
    dropouts = [gap for gap in _dropouts(tug, gaps) if gap.hand is None or gap.hand in leading]
    unheard, reached = 0.0, tug.since
    for gap in sorted(dropouts, key=lambda gap: gap.since):
        until = max(reached, min(gap.until, tug.until))
        unheard += until - min(until, max(gap.since, reached))
        reached = until
    return dropouts[0] if unheard > timing.TUG_OF_WAR / 2 else None


def _dropouts(tug: Tugging, gaps: Gaps) -> list[Gap]:
    return [gap for gap in gaps.after(tug.since).recent if gap.concerns(tug.hands)]
