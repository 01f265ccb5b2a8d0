"""Picks out, from the meter's level alone, what may have been a swing that was too soft."""

from dataclasses import dataclass
from math import inf

SOFTEST_SHARE = 0.5  # A near miss reaches this share of the threshold.
_FIDGET = 0.65  # A hand that shakes by 0.3 g either way stays under this level.
_STANDS_OUT = 2.0  # A swing is this many times stronger than what the hand does around it.

# These times are in seconds.
_ALONE_FOR = 0.3  # A wind-up is followed by its grab sooner than this.
_LONGEST = 0.7  # A longer burst is waving, and not one swing.
_USUAL_OVER = 1.0  # The hand's usual level is averaged over this long.


@dataclass(slots=True)
class Burst:
    """A spell of movement over half the threshold, between calmer ones."""

    began: float
    before: float  # the hand's usual level until then
    ended: float = -inf
    peak: float = 0.0
    peaked: float = -inf
    spoken_for: bool = False


class NearMisses:
    def __init__(self) -> None:
        self._burst: Burst | None = None
        self._usual, self._seen = 0.0, -inf

    def ignore_current(self) -> None:
        """What is moving now belongs to a full swing."""
        if self._burst:
            self._burst.spoken_for = True

    def see(self, t: float, level: float, threshold: float) -> Burst | None:
        """Returns a burst once it is over, if it was brief and stood alone."""
        share = (t - self._seen) / _USUAL_OVER
        self._usual += (level - self._usual) * share if share < 1 else level - self._usual
        self._seen = t
        burst = self._burst
        if level >= _FIDGET and level >= SOFTEST_SHARE * threshold:
            burst = self._burst = burst or Burst(t, self._usual)
            burst.ended = t
            if level > burst.peak:
                burst.peak, burst.peaked = level, t
        elif burst and t - burst.ended > _ALONE_FOR:
            self._burst = None
            alone = burst.peak > _STANDS_OUT * max(burst.before, level)
            if alone and burst.ended - burst.began < _LONGEST and not burst.spoken_for:
                return burst
        return None
