"""The grab detector: samples in, swings out. docs/detector.md explains the method."""

from collections import deque
from dataclasses import dataclass
from math import inf

import numpy as np

from jungle_motion.motion.meter import GAP, QUIET, Meter
from jungle_motion.motion.movement import Movement
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.track import KNOCK, Track

CURVE_STEP = 0.01
CURVE_LEAD = 0.1
_CURVE_LENGTH = 0.355

# In seconds
_OLDEST = 0.445  # an onset is never older than this when it is reported
_DEADLINE = 0.425  # so waiting ends a sample sooner
_QUIET_LAG = 0.06  # the meter has stirred by this long after an onset
_PULL_ENDS = 0.05  # after its tug peaks; only then can a neighbour's clipped peak be mended
_LOOK_AGAIN = 0.018
_HISTORY = 3.0  # for finding the link's clock
_FOLLOW_THROUGH = 0.5  # a swing lasts this long, and until the meter has been low for _CALM_FOR
_CALM_FOR = 0.1
_STILL_FOR, _STILL_LEVEL = 0.2, 0.5  # and g

_FROM_THE_ARM = 0.8  # of the threshold: what a grab has left without its taps and jolts


@dataclass(frozen=True, slots=True)
class Swing:
    onset: float  # half-way up the push that starts it
    decided: float  # the time of the last sample seen
    strength: float  # the largest change of acceleration within 150 ms, in g
    pitch: float  # degrees above the horizon, before the onset
    last_still: float  # when the controller was last at rest; the onset at the latest
    curve: tuple[float, ...]  # g from rest, every CURVE_STEP from CURVE_LEAD before the onset


class GrabDetector:
    """Follows one controller. The meter sees every sample; only a strong movement costs more."""

    def __init__(self, threshold: float = DEFAULT_THRESHOLD) -> None:
        self.threshold = threshold
        self.horizon = -inf  # no later swing will have an earlier onset
        self._meter = Meter()
        self._neighbour: Meter | None = None
        self._unread: deque[tuple[float, float, float]] = deque()
        self._read_to = self._unbroken_since = -inf
        self._moved = self._still = -inf
        self._peak = 0.0  # the meter's highest, while a movement is being watched
        self._peaked = self._look_at = inf
        self._found: Movement | None = None  # a swing, unless the neighbour caused it
        self._last: Movement | None = None
        self._busy_until = -inf

    @property
    def level(self) -> float:
        """How hard the controller is moving, in g, on the threshold's scale."""
        return self._meter.level

    def cable_to(self, other: "GrabDetector") -> None:
        """Joins a remote and its Nunchuk, each of which feels the other's swings."""
        self._neighbour, other._neighbour = other._meter, self._meter

    def feed(self, t: float, x: float, y: float, z: float) -> Swing | None:
        """Takes a sample's arrival time and its reading in g."""
        meter = self._meter
        if t < meter.arrived:
            return None
        meter.add(t, x, y, z)
        # Samples queue while a swing waits for the neighbour's, so the wait changes nothing.
        self._unread.append((t, meter.taken, meter.level))
        while self._unread and not self._found:
            self._read(*self._unread.popleft())
        return self._decide(self._found, t) if self._found else None

    def _read(self, t: float, taken: float, level: float) -> None:
        if t - self._read_to > GAP:
            if self._peak:
                self._look(self._read_to, last_chance=True)
            self._unbroken_since = self._moved = t
        self._read_to = t
        if level > _STILL_LEVEL:
            self._moved = t
        elif t - self._moved > _STILL_FOR:
            self._still = t
        if self._found:
            return

        busy = t < self._busy_until
        if level >= self.threshold:
            if busy:
                self._busy_until = max(self._busy_until, t + _CALM_FOR)
            elif level > self._peak:
                self._look_at = t
                self._peak, self._peaked = level, t
        if not self._peak:
            lag = _QUIET_LAG if busy or level < QUIET else _DEADLINE
            self.horizon = max(self.horizon, taken - lag, t - _DEADLINE, self._unbroken_since)
            return
        self.horizon = max(self.horizon, t - _OLDEST)
        if t > self._look_at or t - self.horizon > _DEADLINE:
            self._look(t)

    def _look(self, t: float, last_chance: bool = False) -> None:
        samples = self._meter.samples(max(self._unbroken_since, t - _HISTORY), t)
        movement = Movement(Track.of(samples), self.horizon, self._peaked)
        self._look_at = t + _LOOK_AGAIN
        if movement.arm_strength < _FROM_THE_ARM * self.threshold:
            if last_chance or t > self._peaked + 2 * KNOCK:
                self._peak = 0.0
        elif last_chance or movement.over or t - movement.onset > _DEADLINE:
            self._peak = 0.0
            if not movement.tilt:
                self._found, self.horizon = movement, movement.onset

    def _decide(self, found: Movement, t: float) -> Swing | None:
        age = t - found.onset
        heard_to = self._neighbour.arrived if self._neighbour else inf
        if heard_to <= found.peaked + _PULL_ENDS and age < _DEADLINE:
            return None
        self._found = None
        if age > _DEADLINE + GAP or self._tugged(found):
            return None
        self._busy_until = max(found.onset + _FOLLOW_THROUGH, self._read_to + _CALM_FOR)
        if self._last and found.follows_from(self._last):
            return None
        self._last = found
        onset = max(found.onset, t - _OLDEST)
        end = min(onset - CURVE_LEAD + _CURVE_LENGTH, found.track.times[-1])
        curve = found.sizes(np.arange(onset - CURVE_LEAD, end, CURVE_STEP)).round(2)
        still = min(self._still, onset)
        return Swing(onset, t, found.strength, found.pitch, still, tuple(curve.tolist()))

    def _tugged(self, found: Movement) -> bool:
        if not self._neighbour:
            return False
        # No further, however far ahead the neighbour's samples have been fed.
        samples = self._neighbour.samples(found.peaked - _HISTORY, found.peaked + _PULL_ENDS)
        return len(samples) > 0 and found.tugged_by(Track.of(samples))
