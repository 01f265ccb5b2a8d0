"""Follows a wrist as it rolls left and right, like a hand that turns a key.

Only turning counts, so there is no level pose to find, and any grip will do.
"""

from math import hypot, inf, radians

from jungle_motion.motion.meter import Vector

_TURN = radians(10)  # A held hand sways by less than half of this.
_SHORTEST = 0.08  # seconds between two turns
_LEAST_WEIGHT = 0.3  # g. A controller that is lighter is being thrown about, and has no "up".
# The way to the TV is along a controller that lies flat, and through the back of an upright one.
_ALONG, _THROUGH = 0.9, -0.45
_LEAST_LEVEL = 0.35  # This limits the gain when that line points at the floor or the ceiling.


class Rolls:
    def __init__(self) -> None:
        self._up: Vector = (0.0, 0.0, 0.0)
        self._last = -inf
        self._rightwards = self._leftwards = 0.0  # radians since the furthest point the other way

    def feed(self, t: float, reading: Vector) -> int:
        """Takes a reading in g. Gives 1 for a turn to the right, -1 to the left, or else 0."""
        if (weight := hypot(*reading)) < _LEAST_WEIGHT:
            return 0
        was_x, was_y, was_z = self._up
        x, y, z = self._up = reading[0] / weight, reading[1] / weight, reading[2] / weight
        # Gravity turns the opposite way to the controller that feels it.
        about = _ALONG * (z * was_x - x * was_z) + _THROUGH * (x * was_y - y * was_x)
        level = max(_LEAST_LEVEL**2, 1 - (_ALONG * y + _THROUGH * z) ** 2) ** 0.5
        self._rightwards = max(0.0, self._rightwards + about / level)
        self._leftwards = max(0.0, self._leftwards - about / level)
        if max(self._rightwards, self._leftwards) < _TURN or t - self._last < _SHORTEST:
            return 0
        side = 1 if self._rightwards > self._leftwards else -1
        self._last, self._rightwards, self._leftwards = t, 0.0, 0.0
        return side
