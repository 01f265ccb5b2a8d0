"""Counts the strokes of a shaken controller, for a tug of war."""

from math import hypot, inf

from jungle_motion.motion.meter import GAP, Vector, towards

_SOFTEST = 0.55  # A stroke reaches this many g, which rumble and fidgeting do not.
_TURNED = -0.7  # A stroke turns back on the last by 135° or more, whose cosine this is.

# These times are in seconds.
_GRAVITY_OVER = 0.4
_SMOOTHED_OVER = 0.012
_SHORTEST = 0.04  # No hand shakes more than about twelve times a second.
_LONGEST = 0.6
_FORGOTTEN = 1.5  # After a gap this long, the controller may be held another way.


class Shakes:
    """Only turning back counts, so a strong arm scores no more than a gentle one."""

    def __init__(self) -> None:
        self._seen = self._began = -inf
        self._gravity: Vector = (0.0, 0.0, 0.0)
        self._smoothed = self._peak = self._gravity

    def feed(self, t: float, x: float, y: float, z: float) -> bool:
        """Takes a sample in g, and says whether the controller has just turned back."""
        if t < self._seen:
            return False
        elapsed, self._seen = t - self._seen, t
        if elapsed > _FORGOTTEN:
            self._gravity = (x, y, z)
        if elapsed > GAP:  # One sample from the middle of a stroke says little of gravity.
            self._smoothed, elapsed = (x, y, z), 0.0
        self._gravity = towards(self._gravity, (x, y, z), elapsed / _GRAVITY_OVER)
        self._smoothed = towards(self._smoothed, (x, y, z), elapsed / _SMOOTHED_OVER)
        x, y, z = (now - usual for now, usual in zip(self._smoothed, self._gravity, strict=True))
        size, largest = hypot(x, y, z), hypot(*self._peak)
        if size < _SOFTEST:
            return False

        lasted = t - self._began
        along = x * self._peak[0] + y * self._peak[1] + z * self._peak[2]
        turned = _SHORTEST <= lasted <= _LONGEST and along < _TURNED * size * largest
        if turned or lasted > _LONGEST:
            self._began, self._peak = t, (x, y, z)
        elif size > largest and along > 0:
            self._peak = (x, y, z)
        return turned
