"""Hears a controller used as a drumstick. Beats come far closer together than grabs may."""

from math import hypot, inf

from jungle_motion.motion.meter import Vector

_SOFTEST = 0.28  # A beat's push reaches this share of the player's threshold for a grab.
_STIRRED = 0.3  # A push has begun at this many g.
_RECOIL = 0.5  # Bringing the stick back is softer than this share of the beat before.

# These times are in seconds.
_SHORTEST = 0.25
_BRAKING = 0.55  # For this long after a beat, a push the other way is its brake.
_RETURNING = 1.0
_LONGEST_RISE = 0.06


class Beats:
    def __init__(self) -> None:
        self._last = self._calm = -inf
        self._peak: Vector = (0.0, 0.0, 0.0)  # of the last beat's push

    def feed(self, t: float, push: Vector, threshold: float) -> float | None:
        """Takes the acceleration without gravity, in g. Gives the onset of any new beat."""
        size, since = hypot(*push), t - self._last
        if size < _STIRRED:
            self._calm = t
            return None
        (x, y, z), largest = self._peak, hypot(*self._peak)
        is_along = push[0] * x + push[1] * y + push[2] * z > 0
        if since < _SHORTEST:
            if is_along and size > largest:
                self._peak = push
        elif since < _BRAKING and not is_along:
            self._calm = t
        elif size > max(_SOFTEST * threshold, _RECOIL * largest * (since < _RETURNING)):
            self._last, self._peak = t, push
            return max(self._calm, t - _LONGEST_RISE)
        return None
