"""Tells a new grab from the arm coming back after the last one, by the movements alone."""

from collections import deque
from math import inf

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.movement import Movement

_MUCH_THE_SAME_WAY = 0.5  # Two pushes go much the same way within 60°, whose cosine this is.
_THE_SAME_WAY = 0.8  # within 37°

# Each way of coming back is believed for this many seconds after a grab.
_REBOUND_WITHIN = 1.0
_ANY_WAY_WITHIN = 1.2
_BACKWARDS_WITHIN = 1.5
_STRAIGHT_BACK_WITHIN = 4.0

# These are shares of the grab's strength.
_STRONGEST_REBOUND = 0.5
_STRONGEST_PULL_BACK = 1.25
_STRONGEST_LATE_PULL_BACK = 0.8  # An arm that has lingered comes back unhurried.

_REMEMBERED = 8  # The directions of this many grabs show the hand's habit.


class ArmBack:
    """Only a grab is ever followed by the arm coming back, so one excuse never earns the next."""

    def __init__(self) -> None:
        self._onset, self._strength = -inf, inf
        self._direction: Floats | None = None
        self._earlier: deque[Floats] = deque(maxlen=_REMEMBERED)
        self._arm_is_out = False
        self._usual: Movement | None = None  # It went the way of most, and the arm is still out.

    def remember(self, grab: Movement) -> None:
        if self._direction is not None:
            self._earlier.append(self._direction)
        self._onset, self._strength = grab.onset, grab.strength
        self._direction = grab.push.direction
        self._arm_is_out = True
        if 2 * self._habit(self._direction, _THE_SAME_WAY) > len(self._earlier):
            self._usual = grab

    def follow_through(self, level: float) -> None:
        """A slow grab is decided before its peak, so its strength may still grow."""
        self._strength = max(self._strength, level)

    def explains(self, movement: Movement) -> bool:
        """Whether `movement` only follows from the last grab. The arm comes back once."""
        if self._direction is None:
            return False
        if self._undoes_the_usual_grab(movement):
            self._arm_is_out = False
            return True
        since, share = movement.onset - self._onset, movement.strength / self._strength
        direction = movement.push.direction
        alike = direction @ self._direction
        if alike >= _MUCH_THE_SAME_WAY:
            return since < _REBOUND_WITHIN and share < _STRONGEST_REBOUND
        if self._habit(direction) >= max(1, self._habit(self._direction)):
            return False  # This is how the hand grabs, so the last swing was probably a cheer.
        pulled = share < _STRONGEST_PULL_BACK
        unhurried = share < _STRONGEST_LATE_PULL_BACK
        straight_back = self._arm_is_out and alike < -_MUCH_THE_SAME_WAY
        coming_back = bool(
            since < _ANY_WAY_WITHIN
            or (since < _BACKWARDS_WITHIN and pulled and alike < 0)
            or (since < _STRAIGHT_BACK_WITHIN and unhurried and straight_back)
        )
        if coming_back and alike < 0:
            self._arm_is_out = False
        return coming_back

    def _undoes_the_usual_grab(self, movement: Movement) -> bool:
        """In a hand that grabs one way, it may come back briskly, and after a cheer."""
        usual = self._usual
        if not usual or movement.push.direction @ usual.push.direction > -_THE_SAME_WAY:
            return False
        self._usual = None
        in_time = movement.onset - usual.onset < _STRAIGHT_BACK_WITHIN
        return in_time and movement.strength < _STRONGEST_PULL_BACK * usual.strength

    def _habit(self, direction: Floats, alike: float = _MUCH_THE_SAME_WAY) -> int:
        """How many of the hand's earlier grabs went much that way."""
        return sum(bool(direction @ other >= alike) for other in self._earlier)
