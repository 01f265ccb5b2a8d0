"""How a totem moves on a head. Its tilt is from -1, fallen to the left, to 1."""

from bisect import bisect_right
from functools import lru_cache
from math import exp, inf, log
from typing import NamedTuple

BETWEEN_BIRDS = 1.5  # seconds
# For each number of birds: how fast a tilt feeds itself, and how fast leaning moves the totem.
STAGES = ((0.45, 0.45), (0.7, 0.7), (1.0, 0.95), (1.35, 1.2), (1.75, 1.5), (2.2, 1.85))
LONGEST = BETWEEN_BIRDS * len(STAGES)
_FIRST_TILT = 0.25
_BIRD = 0.18  # A bird with none opposite it pulls with this share of a lean.


class Stretch(NamedTuple):
    """From `since` to the next one, nothing changes but the tilt."""

    since: float
    tilt: float
    growth: float
    push: float

    def tilt_at(self, t: float) -> float:
        poised = -self.push / self.growth
        return poised + (self.tilt - poised) * exp(self.growth * (t - self.since))

    @property
    def falls(self) -> float:
        poised = -self.push / self.growth
        if self.tilt == poised:
            return inf
        side = 1 if self.tilt > poised else -1
        return self.since + log((side - poised) / (self.tilt - poised)) / self.growth


class Totem(NamedTuple):
    """What becomes of it if its hand leans no more. Times are from the start."""

    stretches: tuple[Stretch, ...]
    forgiven: float  # when a heart stood it up again
    falls: float

    def tilt_at(self, t: float) -> float:
        t = max(0.0, min(t, self.falls, LONGEST))
        index = bisect_right(self.stretches, t, key=lambda stretch: stretch.since)
        return self.stretches[index - 1].tilt_at(t)

    def heading(self, t: float) -> float:
        """Where it seems to be going, to someone who has watched it for a moment."""
        return 3 * self.tilt_at(t) - 2 * self.tilt_at(t - 0.1)


@lru_cache(maxsize=256)
def balanced(
    leans: tuple[tuple[float, int], ...], sides: tuple[int, ...], pace: float, has_heart: bool
) -> Totem:
    """`leans` are (when, side). `sides` has that of the first tilt, and then each bird's."""
    changes = sorted([*leans, *((n * BETWEEN_BIRDS, 0) for n in range(len(STAGES)))])
    changes = [change for change in changes if change[0] < LONGEST]
    stretches, forgiven, tilt, lean = [], inf, _FIRST_TILT * sides[0], 0
    for (t, side), (until, _side) in zip(changes, [*changes[1:], (LONGEST, 0)], strict=True):
        lean, birds = side or lean, int(t / BETWEEN_BIRDS)
        growth, speed = STAGES[birds]
        push = speed * (lean + _BIRD * sum(sides[1 : birds + 1]))
        stretches.append(Stretch(t, tilt, growth * pace, push * pace))
        if stretches[-1].falls <= until and has_heart and forgiven == inf:
            forgiven = stretches[-1].falls
            stretches.append(stretches[-1]._replace(since=forgiven, tilt=0.0))
        if stretches[-1].falls <= until:
            return Totem(tuple(stretches), forgiven, stretches[-1].falls)
        tilt = stretches[-1].tilt_at(until)
    return Totem(tuple(stretches), forgiven, inf)
