"""The grab detector: samples in, swings out. docs/detector.md explains the method."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from jungle_motion.motion.arm_back import ArmBack
from jungle_motion.motion.meter import GAP, QUIET, SPAN, Meter
from jungle_motion.motion.movement import Movement
from jungle_motion.motion.near_miss import SOFTEST_SHARE, Burst, NearMisses
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.stillness import Stillness
from jungle_motion.motion.swing import CURVE_LEAD, CURVE_STEP, Dismissal, Dismissed, Swing
from jungle_motion.motion.track import KNOCK, Track

__all__ = ["CURVE_LEAD", "CURVE_STEP", "Dismissal", "Dismissed", "GrabDetector", "Swing"]

# Times are in seconds.
_OLDEST = 0.445  # An onset is never older than this when it is reported.
_DEADLINE = 0.425  # Waiting ends this long after the onset, which leaves time for one more sample.
_QUIET_LAG = 0.06  # The meter has stirred by this long after an onset.
_PULL_ENDS = 0.05  # A neighbour's clipped peak can be mended only this long after its tug peaks.
_LOOK_AGAIN = 0.018
_HISTORY = 3.0  # This much of the past gives the link's clock.
_FOLLOW_THROUGH = 0.5  # A swing lasts this long, and until the meter has been low for _CALM_FOR.
_CALM_FOR = 0.1

_FROM_THE_ARM = 0.8  # Without its taps and jolts, a grab keeps this share of the threshold.


class Idle:
    """Nothing has reached the threshold."""


@dataclass(slots=True)
class Watching:
    """A movement has reached the threshold, and is not over yet."""

    peak: float  # the meter's highest level
    peaked: float
    look_at: float


@dataclass(slots=True)
class WaitingForNeighbour:
    """A swing is over, but the other end of the cable may yet prove to have caused it."""

    found: Movement


@dataclass(slots=True)
class FollowingThrough:
    """Whatever moves now is the rest of the last swing."""

    until: float


class GrabDetector:
    """Follows one controller. The meter sees every sample; only a strong movement costs more."""

    def __init__(
        self,
        threshold: float = DEFAULT_THRESHOLD,
        on_dismissed: Callable[[Dismissed], object] | None = None,
    ) -> None:
        self.threshold = threshold  # It may be changed at any time.
        self.horizon = -inf  # No later swing will have an earlier onset.
        self._state: Idle | Watching | WaitingForNeighbour | FollowingThrough = Idle()
        self._meter = Meter()
        self._neighbour: Meter | None = None
        self._unread: deque[tuple[float, float, float]] = deque()
        self._read_to = self._unbroken_since = -inf
        self._stillness = Stillness()
        self._arm_back = ArmBack()
        self._near_misses = NearMisses()
        self._on_dismissed = on_dismissed or (lambda _: None)
        self._dismissed = -inf

    @property
    def level(self) -> float:
        """How hard the controller is moving, in g, on the threshold's scale."""
        return self._meter.level

    @property
    def following_through(self) -> bool:
        """Whether a new swing would go unseen just now."""
        return isinstance(self._state, FollowingThrough)

    @property
    def last_still(self) -> float:
        return self._stillness.last

    def swing_may_have_begun(self) -> float:
        """The earliest likely onset of a swing that the samples so far have cut short.

        The horizon allows for anything, so a hand that only fidgets keeps it far behind.
        """
        match self._state:
            case WaitingForNeighbour(found):
                return found.onset
            case Watching(peaked=peaked):
                return self._movement(self.horizon, peaked, self._read_to).onset
        return max(self.horizon, self._read_to - SPAN)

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
        while self._unread and not isinstance(self._state, WaitingForNeighbour):
            self._read(*self._unread.popleft())
        if isinstance(self._state, WaitingForNeighbour):
            return self._decide(self._state.found, t)
        return None

    def _read(self, t: float, taken: float, level: float) -> None:
        if t - self._read_to > GAP:
            if isinstance(self._state, Watching):
                self._look(self._state, self._read_to, last_chance=True)
            self._unbroken_since = t
            self._stillness.restart(t)
        self._read_to = t
        self._stillness.see(t, level, self.threshold)
        if burst := self._near_misses.see(t, level, self.threshold):
            self._weigh_near_miss(burst)

        strong = level >= self.threshold
        match state := self._state:
            case FollowingThrough() if t < state.until:
                self._near_misses.ignore_current()
                if strong:
                    state.until = max(state.until, t + _CALM_FOR)
                self._advance_horizon(t, taken - _QUIET_LAG)
            case Idle() | FollowingThrough() if strong:
                self._state = Watching(level, t, t)
                self._watch(self._state, t)
            case Idle() | FollowingThrough():
                self._state = Idle()
                self._advance_horizon(t, taken - _QUIET_LAG if level < QUIET else -inf)
            case Watching():
                if strong and level > state.peak:
                    state.peak, state.peaked, state.look_at = level, t, t
                self._watch(state, t)

    def _advance_horizon(self, t: float, clear_until: float) -> None:
        self.horizon = max(self.horizon, clear_until, t - _DEADLINE, self._unbroken_since)

    def _watch(self, watching: Watching, t: float) -> None:
        self.horizon = max(self.horizon, t - _OLDEST)
        if t > watching.look_at or t - self.horizon > _DEADLINE:
            self._look(watching, t)

    def _look(self, watching: Watching, t: float, last_chance: bool = False) -> None:
        movement = self._movement(self.horizon, watching.peaked, t)
        watching.look_at = t + _LOOK_AGAIN
        if movement.arm_strength < _FROM_THE_ARM * self.threshold:
            if last_chance or t > watching.peaked + 2 * KNOCK:
                self._state = Idle()
        elif last_chance or movement.over or t - movement.onset > _DEADLINE:
            if movement.tilt:
                self._state = Idle()
            else:
                self._near_misses.ignore_current()
                self._state, self.horizon = WaitingForNeighbour(movement), movement.onset

    def _decide(self, found: Movement, t: float) -> Swing | None:
        age = t - found.onset
        heard_to = self._neighbour.arrived if self._neighbour else inf
        if heard_to <= found.peaked + _PULL_ENDS and age < _DEADLINE:
            return None
        if age > _DEADLINE + GAP or self._tugged(found):
            self._state = Idle()
            self._dismiss(found, Dismissal.LATE if age > _DEADLINE + GAP else Dismissal.TUG)
            return None
        until = max(found.onset + _FOLLOW_THROUGH, self._read_to + _CALM_FOR)
        self._state = FollowingThrough(until)
        if self._arm_back.explains(found):
            self._dismiss(found, Dismissal.ARM_BACK)
            return None
        self._arm_back.remember(found)
        onset = max(found.onset, t - _OLDEST)
        still = min(self.last_still, onset)
        curve = found.curve(onset)
        return Swing(onset, t, found.strength, found.pitch, still, curve, found.downward)

    def _dismiss(self, found: Movement, why: Dismissal) -> None:
        # A tug has no follow-through, which could hide a grab. So it may be found several times.
        if why is Dismissal.ARM_BACK or found.onset > self._dismissed + _FOLLOW_THROUGH:
            self._dismissed = found.onset
            self._on_dismissed(Dismissed(found.onset, why, found.strength))

    def _weigh_near_miss(self, burst: Burst) -> None:
        if burst.began < self._unbroken_since:
            return
        found = self._movement(burst.began - 2 * SPAN, burst.peaked, burst.ended + 2 * KNOCK)
        strength = min(burst.peak, found.arm_strength / _FROM_THE_ARM)
        if not SOFTEST_SHARE * self.threshold <= strength < self.threshold or found.tilt:
            return
        if not self._tugged(found) and not self._arm_back.explains(found):
            self._on_dismissed(Dismissed(found.onset, Dismissal.TOO_SOFT, strength))

    def _movement(self, earliest: float, peaked: float, t: float) -> Movement:
        samples = self._meter.samples(max(self._unbroken_since, t - _HISTORY), t)
        return Movement(Track.of(samples), earliest, peaked)

    def _tugged(self, found: Movement) -> bool:
        if not self._neighbour:
            return False
        # Later samples are left out, so that it does not matter whose were fed first.
        samples = self._neighbour.samples(found.peaked - _HISTORY, found.peaked + _PULL_ENDS)
        return len(samples) > 0 and found.tugged_by(Track.of(samples))
