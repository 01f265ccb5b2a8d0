"""When a hand was last at rest. After a verdict, its swings count only once it has been."""

from math import inf

# A hand is still once the meter has stayed under this many g for this many seconds.
_STILL_LEVEL, _STILL_FOR = 0.5, 0.2

# A fidgeting hand is never still. It counts as at rest once it has stayed under this share of
# the threshold for this many seconds.
_SETTLED_SHARE, _SETTLED_FOR = 0.75, 1.0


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
