"""When a hand was last at rest. After a verdict, its swings count only once it has been."""

from math import inf

_STILL_LEVEL, _STILL_FOR = 0.5, 0.2  # g, seconds

# A fidgeting hand is never that still. It is at rest once it has long kept clear of a grab.
_SETTLED_SHARE, _SETTLED_FOR = 0.75, 1.0  # of the threshold, seconds


class Stillness:
    def __init__(self) -> None:
        self.last = -inf
        self._moved = self._unsettled = -inf

    def restart(self, t: float) -> None:
        """The hand may have done anything while no samples came."""
        self._moved = self._unsettled = t

    def see(self, t: float, level: float, threshold: float) -> None:
        if level > _STILL_LEVEL:
            self._moved = t
        if level > _SETTLED_SHARE * threshold:
            self._unsettled = t
        if t - self._moved > _STILL_FOR or t - self._unsettled > _SETTLED_FOR:
            self.last = t
