"""How far back a swing that has not been reported yet may have begun.

The referee waits for the horizon, so it should keep close behind. But a slow, gentle swing
reaches the threshold only as it brakes, and its push must not have passed out of reach by then.
"""

from math import inf

from jungle_motion.motion.meter import GAP, QUIET

# These times are in seconds.
LONGEST_LAG = 0.75  # The horizon is this far behind at most, and only while an arm is moving.
_USUAL_LAG = 0.425  # A hand that fidgets, tilts or waves all the time keeps it this far behind.
_METER_LAG = 0.06  # The meter has stirred by this long after a push begins.
_QUIET_FOR = 0.04  # The meter is low for a moment at the top of a slow push, too.
_APART = 0.3  # After a pause this long, the arm is making a new movement.

# An arm is moving once the meter and the change of weight pass these shares of the threshold.
_MOVING, _WEIGHED = 0.4, 0.15


class Horizon:
    def __init__(self) -> None:
        self.t = -inf  # No swing still to come began before this.
        self._restless = -inf
        self._began = self._moved = -inf  # the first and last moments of the latest movement
        self._held = -inf  # when the longer lag began, which each movement is allowed once

    def advance(self, t: float) -> None:
        if t > self.t:
            self.t = t

    def skip(self, t: float, taken: float) -> None:
        """Follows a sample that cannot be part of a new swing."""
        self.advance(max(taken - _METER_LAG, t - _USUAL_LAG))

    def follow(self, t: float, taken: float, level: float, weight: float, threshold: float) -> None:
        """Follows a sample under the threshold. It arrived at `t`, and was taken at `taken`."""
        lifted = abs(weight - 1)
        if level >= QUIET or lifted >= QUIET:
            self._restless = t
        elif t - self._restless > _QUIET_FOR and t - taken < GAP:
            # Nearly every sample ends here, so this saves a call.
            if taken - _METER_LAG > self.t:
                self.t = taken - _METER_LAG
            return
        if level > _MOVING * threshold:
            if t - self._moved > _APART:
                self._began = t
            self._moved = t
            if self._held < self._began and lifted > _WEIGHED * threshold:
                self._held = t
        self.advance(t - (LONGEST_LAG if t - self._held < LONGEST_LAG else _USUAL_LAG))
