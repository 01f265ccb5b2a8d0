"""The grab detector: samples in, swings out. docs/detector.md explains the method."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from jungle_motion.motion.arm_back import ArmBack
from jungle_motion.motion.horizon import LONGEST_LAG, Horizon
from jungle_motion.motion.meter import GAP, QUIET, SPAN, Meter
from jungle_motion.motion.movement import Movement
from jungle_motion.motion.near_miss import SOFTEST_SHARE, Burst, NearMisses
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.stillness import Stillness
from jungle_motion.motion.swing import CURVE_LEAD, CURVE_STEP, Dismissal, Dismissed, Swing
from jungle_motion.motion.track import KNOCK, Track

__all__ = ["CURVE_LEAD", "CURVE_STEP", "Dismissal", "Dismissed", "GrabDetector", "Swing"]

# These ages of a swing are in seconds from half-way up its push.
_PATIENCE = 0.22  # A swing that is certain by this age is not watched further.
_DEADLINE = 0.425  # Any swing that has reached the threshold is decided at this age.
_FOLLOW_THROUGH = 0.5  # A swing lasts until this age at least.
_LONGEST_SWING = 0.9  # After this age, only a movement over the threshold prolongs it.

# These times are in seconds.
_BUILDS_UP = 0.17  # Most swings have reached the threshold this long after their onset.
_PULL_ENDS = 0.05  # A neighbour's clipped peak can be mended only this long after its tug peaks.
_LOOK_AGAIN = 0.018  # A look is costly, so an unfinished movement gets one only this often.
_HISTORY = 3.0  # This much of the past gives the link's clock.
_CALM_FOR = 0.1  # A swing lasts until the meter has been low for this long.

# These are shares of the threshold.
_FROM_THE_ARM = 0.8  # A grab is still this strong without its taps and jolts.
_CANCELLED_TO = 0.6  # A turning wrist can cancel a grab's reading down to this.
_MORE_THAN_A_TURN = 0.5  # A chop is still this strong without the turning of gravity.
_NO_WIND_UP = 0.6  # A push this high is the swing itself, whatever follows it.

_STILL_GOING = 0.35  # A slow swing's later lobes keep the meter above this share of its strength.


class Idle:
    """Nothing has reached the threshold."""


@dataclass(slots=True)
class Watching:
    """A movement has reached the threshold, and is not over yet."""

    peak: float  # the meter's highest level
    peaked: float
    look_at: float  # The next look comes after this time, which is put off while the meter rises.
    due: float  # The next look comes by this time even if the meter is still rising.


@dataclass(slots=True)
class WaitingForNeighbour:
    """A swing is over, but the other end of the cable may yet prove to have caused it."""

    found: Movement


@dataclass(slots=True)
class FollowingThrough:
    """Whatever moves now is the rest of the last swing."""

    halfway: float
    until: float
    busy: float  # The swing is still going on while the meter is above this level.
    grab: bool  # The swing was a grab, and not the arm coming back.


class GrabDetector:
    """Follows one controller. The meter sees every sample; only a strong movement costs more."""

    def __init__(
        self,
        threshold: float = DEFAULT_THRESHOLD,
        on_dismissed: Callable[[Dismissed], object] | None = None,
    ) -> None:
        self.threshold = threshold  # The threshold may be changed at any time.
        self._horizon = Horizon()
        self._state: Idle | Watching | WaitingForNeighbour | FollowingThrough = Idle()
        self._meter = Meter()
        self._neighbour: Meter | None = None
        self._unread: deque[tuple[float, float, float, float]] = deque()
        self._read_to = self._unbroken_since = -inf
        self._stirred = False  # The hand has come near the threshold since it was last quiet.
        self._stillness = Stillness()
        self._arm_back = ArmBack()
        self._near_misses = NearMisses()
        self._on_dismissed = on_dismissed or (lambda _: None)
        self._dismissed = -inf

    @property
    def horizon(self) -> float:
        """No later swing will have an earlier onset."""
        return self._horizon.t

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
        return max(self.horizon, self._read_to - _BUILDS_UP)

    def cable_to(self, other: "GrabDetector") -> None:
        """Joins the two ends of a cable, each of which feels the other's swings."""
        self._neighbour, other._neighbour = other._meter, self._meter

    def feed(self, t: float, x: float, y: float, z: float) -> Swing | None:
        """Takes a sample's arrival time and its reading in g."""
        meter = self._meter
        if t < meter.arrived:
            return None
        meter.add(t, x, y, z)
        if not self._unread and not isinstance(self._state, WaitingForNeighbour):
            self._read(t, meter.taken, meter.level, meter.weight)
        else:
            self._queue(t)
        if isinstance(self._state, WaitingForNeighbour):
            return self._decide(self._state.found, t)
        return None

    def _queue(self, t: float) -> None:
        """Samples queue while a swing waits for the neighbour's, so the wait changes nothing."""
        meter = self._meter
        self._unread.append((t, meter.taken, meter.level, meter.weight))
        while self._unread and not isinstance(self._state, WaitingForNeighbour):
            self._read(*self._unread.popleft())

    def _read(self, t: float, taken: float, level: float, weight: float) -> None:
        if t - self._read_to > GAP:
            self._bridge_gap(t)
        self._read_to, threshold = t, self.threshold
        self._stillness.see(t, level, threshold)
        if burst := self._near_misses.see(t, level, threshold):
            self._weigh_near_miss(burst)

        strong = level >= threshold
        if not strong and isinstance(self._state, Idle):
            if level > _CANCELLED_TO * threshold:
                self._stirred = True
            elif self._stirred and level < QUIET:
                self._look_for_a_chop(t)
            if isinstance(self._state, Idle):
                self._horizon.follow(t, taken, level, weight, threshold)
            return
        self._stirred = False
        match state := self._state:
            case FollowingThrough() if t < state.until:
                self._near_misses.ignore_current()
                if strong or (level > state.busy and t < state.halfway + _LONGEST_SWING):
                    state.until = max(state.until, t + _CALM_FOR)
                if state.grab:
                    self._arm_back.follow_through(level)
                self._horizon.skip(t, taken)
            case Idle() | FollowingThrough() if strong:
                self._state = Watching(level, t, t, self.horizon + _PATIENCE)
                self._watch(self._state, t)
            case FollowingThrough():
                self._state = Idle()
            case Watching():
                if strong and level > state.peak:
                    state.peak, state.peaked, state.look_at = level, t, t
                self._watch(state, t)

    def _bridge_gap(self, t: float) -> None:
        """No movement spans a gap in the samples, so one that was under way is judged as it is."""
        if isinstance(self._state, Watching):
            self._look(self._state, self._read_to, cut_short=True)
        self._unbroken_since, self._stirred = t, False
        self._stillness.restart(t)
        if not isinstance(self._state, WaitingForNeighbour):
            self._horizon.advance(t)

    def _watch(self, watching: Watching, t: float) -> None:
        self._horizon.advance(t - LONGEST_LAG)
        if t > watching.look_at or t >= watching.due:
            self._look(watching, t)

    def _look(self, watching: Watching, t: float, cut_short: bool = False) -> None:
        movement = self._movement(self.horizon, watching.peaked, t)
        watching.look_at = watching.due = t + _LOOK_AGAIN
        if movement.arm_strength < _FROM_THE_ARM * self.threshold:
            if cut_short or t > watching.peaked + 2 * KNOCK:
                self._state = Idle()
        elif chop := movement.without_turn():
            if chop.arm_strength < _MORE_THAN_A_TURN * self.threshold:
                self._state = Idle()
            else:
                self._accept(chop)
        elif not (cut_short or self._has_seen_enough(movement, t)):
            watching.due = max(t + _LOOK_AGAIN / 2, movement.halfway + _PATIENCE)
        elif movement.tilt:
            self._state = Idle()
        else:
            self._accept(movement)

    def _look_for_a_chop(self, t: float) -> None:
        """A movement has ended under the threshold. Without its turn, it may be over it."""
        self._stirred = False
        chop = self._movement(self.horizon, t, t).without_turn()
        if chop and min(chop.strength, chop.arm_strength / _FROM_THE_ARM) >= self.threshold:
            self._accept(chop)

    def _accept(self, movement: Movement) -> None:
        self._near_misses.ignore_current()
        self._horizon.advance(movement.onset)
        self._state = WaitingForNeighbour(movement)

    def _has_seen_enough(self, movement: Movement, t: float) -> bool:
        """A quick swing is seen to its peak. A slow one would keep the table waiting for that."""
        age = t - movement.halfway
        if age > _DEADLINE or (t > movement.peaked and movement.over):
            return True
        certain = movement.push.height > _NO_WIND_UP * self.threshold
        return age >= _PATIENCE and certain and movement.push_is_spent

    def _decide(self, found: Movement, t: float) -> Swing | None:
        age = t - found.halfway
        heard_to = self._neighbour.arrived if self._neighbour else inf
        waited_out = age >= _DEADLINE and t - found.peaked > _PULL_ENDS
        if heard_to <= found.peaked + _PULL_ENDS and not waited_out:
            return None
        late = age > _DEADLINE + GAP and t - found.track.times[-1] > GAP
        if late or self._tugged(found):
            self._state = Idle()
            self._horizon.advance(self._unbroken_since)
            self._dismiss(found, Dismissal.SIGNAL_LAG if late else Dismissal.TUG)
            return None
        until = max(found.halfway + _FOLLOW_THROUGH, self._read_to + _CALM_FOR)
        grab = not self._arm_back.explains(found)
        self._state = FollowingThrough(found.halfway, until, _STILL_GOING * found.strength, grab)
        if not grab:
            self._dismiss(found, Dismissal.ARM_BACK)
            return None
        self._arm_back.remember(found)
        still = min(self.last_still, found.onset)
        return Swing(
            found.onset, t, found.strength, found.pitch, still, found.curve, found.downward
        )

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
