"""A movement that set the meter off: is it over, and was it a grab at all?"""

from dataclasses import dataclass, replace
from functools import cached_property
from math import atan2, degrees, hypot, inf

import numpy as np
from numpy.linalg import norm

from jungle_motion.motion.chop import TILT_WEIGHT, turn_of_gravity
from jungle_motion.motion.clock import Floats
from jungle_motion.motion.meter import SMOOTHING, SPAN
from jungle_motion.motion.onset import find_onset
from jungle_motion.motion.push import Push, find_push
from jungle_motion.motion.swing import CURVE_LEAD, CURVE_LENGTH, CURVE_STEP
from jungle_motion.motion.track import KNOCK, Track, steps

# These are shares of the push's height.
_SPENT = 0.3  # A push that has fallen under this is over.
_BRAKING = 0.2  # A brake is at least this strong.
_LEVELLED = 0.1  # A brake that grows by less than this in an _INSTANT is at its peak.
_OUTGROWN = 1.5  # A brake this strong may be the real push, after a wind-up.

_INSTANT = 0.01  # A brake's growth is measured over this many seconds.
_WANING = 0.9  # Under this share of its own peak, a brake is past it.

_DOWNWARD = 0.6  # A slap is within 53° of straight down, whose cosine this is.
_TUG_SHARE = 0.31  # A tug has a quarter of the neighbour's strength. The rest allows for noise.
_CLIPPED_TUG_SHARE = 0.4  # A clipped pull can read a third too low, so its tug seems larger.
_TUG_WITHIN = 0.3  # A tug follows the neighbour's pull within this many seconds.
_TOGETHER = 0.02  # Two ends that start within this many seconds have started together.


@dataclass(frozen=True)
class Movement:
    track: Track
    earliest: float  # the soonest that it can have begun
    peaked: float  # when the meter was highest
    read_as: float = 0.0  # A chop's strength with its turn left in, which it has at least.

    def without_turn(self) -> "Movement | None":
        """The arm's own part of a chop that has come to rest; None for any other movement."""
        turn = turn_of_gravity(self._arm, self.track.step_at(self.earliest))
        if turn is None:
            return None
        track = replace(self.track, points=self.track.points - turn)
        _, sharpest = track.between(self.earliest, inf).largest_change()
        return Movement(track, self.earliest, sharpest + SPAN, self.strength)

    @cached_property
    def push(self) -> Push:
        return find_push(self.track, self._arm, self.earliest)

    @property
    def halfway(self) -> float:
        """When the push was half-way up. The detector's own waits and windows count from it."""
        return max(self.earliest, self.push.halfway)

    @cached_property
    def onset(self) -> float:
        return max(self.earliest, find_onset(self.track, self.push))

    @cached_property
    def strength(self) -> float:
        return max(self.read_as, self.track.between(self.halfway - SPAN, inf).strength())

    @property
    def arm_strength(self) -> float:
        """What is left of it without taps and jolts. The very latest samples may be one."""
        known = self.track.times[-1] - KNOCK
        return self._arm.between(self.peaked - 2 * SPAN, known).largest_change()[0]

    @property
    def pitch(self) -> float:
        x, y, z = self.push.rest
        return degrees(atan2(y, hypot(x, z)))

    @property
    def downward(self) -> bool:
        """A push downwards takes weight off the controller, whatever the grip."""
        rest = self.push.rest
        return bool(self.push.direction @ rest < -_DOWNWARD * norm(rest))

    @property
    def over(self) -> bool:
        """The brake has all but peaked. Until then, the push could prove a mere wind-up."""
        if not self._turn or len(self._since_halfway) <= self._turn + steps(_INSTANT):
            return False
        brake = norm(self._since_halfway[self._turn :], axis=1)
        growth = brake[-1] - brake[-1 - steps(_INSTANT)]
        height = self.push.height
        if brake.max() > _OUTGROWN * height:
            return bool(brake[-1] < _WANING * brake.max())
        return bool(brake.max() > _BRAKING * height and growth < _LEVELLED * height)

    @property
    def push_is_spent(self) -> bool:
        """The push has died away, so nothing that follows can change its height or its timing."""
        left = self._since_halfway[-1] @ self.push.direction
        return bool(self._turn or left < _SPENT * self.push.height)

    @property
    def tilt(self) -> bool:
        """A tilt goes one way only, and turns gravity without changing its size."""
        weights = norm(self._arm.between(self.halfway - SPAN, inf).points, axis=1)
        return not self._turn and bool(np.ptp(weights) < TILT_WEIGHT)

    def tugged_by(self, neighbour: Track) -> bool:
        """A tug is much weaker than the swing that causes it, and cannot come first."""
        start, begun = self.halfway - _TUG_WITHIN, self.halfway + _TOGETHER
        share = _CLIPPED_TUG_SHARE if neighbour.clipped else _TUG_SHARE
        return (
            self.strength < share * neighbour.between(start, inf).strength()
            and self.track.between(start, begun).strength()
            < neighbour.between(start, begun).strength()
        )

    @property
    def curve(self) -> tuple[float, ...]:
        """How far the reading was from rest, in g, for the photo finish."""
        start = self.onset - CURVE_LEAD
        times = np.arange(start, min(start + CURVE_LENGTH, self.track.times[-1]), CURVE_STEP)
        sizes = norm(self.track.points - self.push.rest, axis=1)
        return tuple(np.interp(times, self.track.times, sizes).round(2).tolist())

    @cached_property
    def _arm(self) -> Track:
        return self.track.without_knocks()

    @cached_property
    def _since_halfway(self) -> Floats:
        start = min(self.halfway, self.track.times[-1])
        return self.track.smoothed(SMOOTHING).between(start, inf).points - self.push.rest

    @cached_property
    def _turn(self) -> int:
        """The step at which the acceleration turned against the push; 0 if it has not."""
        along = self._since_halfway @ self.push.direction
        return int(np.argmax((along < 0) & (np.maximum.accumulate(along) >= self.push.height / 2)))
