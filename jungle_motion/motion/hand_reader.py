"""Turns a controller's events into its hand's acts, for a game, the lobby and the commands."""

from collections import deque
from collections.abc import Iterable, Sequence
from math import inf

from jungle_motion.devices import Device
from jungle_motion.events import Alive, Button, Control, ControllerEvent, Lost, Sample
from jungle_motion.motion.acts import (
    Grab,
    HandAct,
    Heard,
    LetGo,
    Press,
    SetAside,
    Shake,
    Silent,
    Why,
)
from jungle_motion.motion.detector import Dismissed, GrabDetector, Swing
from jungle_motion.motion.meter import GAP
from jungle_motion.motion.shakes import Shakes
from jungle_motion.motion.wrist import Wrist

MASHING = 0.3  # A press this many seconds after the same hand's last is not a reaction.
_DIGITS = 5
_ROUNDING = 10.0**-_DIGITS


def flips(control: Control, swings: bool) -> bool:
    return control is Control.FLIP or (control is Control.FLIP_OR_GRAB and swings)


class HandReader:
    """Follows one connection of one controller. With no `threshold`, a button grabs."""

    def __init__(
        self, device: Device, threshold: float | None, hand: int = 0, since: float = -inf
    ) -> None:
        self.device, self._hand = device, hand
        self.detector = None if threshold is None else GrabDetector(threshold, self._dismiss)
        self.silent = False
        self._shakes: Shakes | None = None
        self._wrist: Wrist | None = None
        self._streams = bool(device.lateness or self.detector)
        self._last_heard = self._missed_to = since
        self._lost = False
        self._acts: list[HandAct] = []
        self._last_press = self._last_grab = self._last_still = -inf
        self._held: frozenset[Control] = frozenset()
        self._grips: deque[tuple[float, int]] = deque(maxlen=32)  # (since, buttons held)

    @property
    def level(self) -> float:
        """How hard the hand is moving right now, in g."""
        return self.detector.level if self.detector else 0.0

    @property
    def horizon(self) -> float:
        """The hand has nothing more to report before this time."""
        if self._lost or not self._streams:
            return inf
        if self.detector:
            # An onset is rounded, and could otherwise fall a hair before the horizon.
            return min(round(self.detector.horizon, _DIGITS), self._last_heard)
        return self._last_heard

    @property
    def following_through(self) -> bool:
        """Whether a new swing would be taken for the rest of the last."""
        return bool(self.detector and self.detector.following_through)

    def last_still(self, now: float) -> float:
        """What a grab would say if it began now."""
        if self.detector:
            still = self.detector.last_still
            return now if still >= self._last_heard else still
        return now if now - self._last_grab >= MASHING else self._last_still

    def is_overdue(self, now: float) -> bool:
        return self._streams and not self._lost and now - self.device.lateness > self._last_heard

    def set_threshold(self, threshold: float) -> None:
        if self.detector:
            self.detector.threshold = threshold

    def count_shakes(self) -> None:
        self._shakes = self._shakes or Shakes()

    def follow_wrist(self) -> None:
        self._wrist = self._wrist or Wrist(self._hand)

    def read(self, event: ControllerEvent) -> Sequence[HandAct]:
        if isinstance(event, (Sample, Alive)):
            self._read_stream(event)
        elif isinstance(event, Button):
            return self._read_button(event)
        elif isinstance(event, Lost):
            self._fall_silent(event.t)
            self._held, self._lost = frozenset(), True
        return self._take_acts()

    def give_up(self, until: float) -> Sequence[HandAct]:
        """Nobody waits any longer for what the hand did before `until`."""
        self._fall_silent(until)
        return self._take_acts()

    def _read_stream(self, event: Sample | Alive) -> None:
        if self.detector and isinstance(event, Alive):
            return  # A phone has come back without its motion, so its swings still go unheard.
        t, accelerometer = event.t, self.device.accelerometer
        if t > self._last_heard + GAP > -inf and self._streams:
            self._fall_silent(t)
        self._last_heard, self._lost = t, False
        if self.detector and accelerometer and isinstance(event, Sample):
            reading = accelerometer.to_g(event.x, event.y, event.z)
            if swing := self.detector.feed(t, *reading):
                self._acts.append(self._grab_of(swing))
            if self._shakes and self._shakes.feed(t, *reading):
                self._acts.append(Shake(t, self._hand))
            if self._wrist:
                self._acts += self._wrist.feed(t, reading, self.level, self.detector.threshold)
        if self.silent and self.horizon >= self._missed_to - _ROUNDING:
            self.silent = False
            self._acts.append(Heard(self.horizon, self._hand))

    def _fall_silent(self, t: float) -> None:
        """A stream broke with its last sample, and may have cut a swing short."""
        self._missed_to = max(self._missed_to, t)
        if self.silent:
            return
        if self._streams:
            t = self._last_heard
        if self.detector:
            t = min(t, max(self.horizon, round(self.detector.swing_may_have_begun(), _DIGITS)))
        self.silent = True
        self._acts.append(Silent(t, self._hand))

    def _dismiss(self, dismissed: Dismissed) -> None:
        self._acts.append(SetAside(dismissed.t, self._hand, Why(dismissed.why), dismissed.strength))

    def _take_acts(self) -> Sequence[HandAct]:
        acts = self._acts
        if not acts:
            return ()
        self._acts = []
        return acts

    def _read_button(self, button: Button) -> Sequence[HandAct]:
        t, control = button.t, button.control
        if button.down == (control in self._held):
            return ()
        fingers = len(self._held)
        self._held ^= {control}
        self._grips.append((t, len(self._held)))
        is_flip = flips(control, swings=bool(self.detector))
        if not button.down:
            return (LetGo(t, self._hand),) if is_flip else ()
        if is_flip:
            mashed, self._last_press = t - self._last_press < MASHING, t
            return (Press(t, self._hand, mashed, button.key),)
        if control in (Control.GRAB, Control.FLIP_OR_GRAB) and not self.detector:
            self._last_still = self.last_still(t)
            self._last_grab = t
            return (Grab(t, self._hand, self._last_still, fingers, key=button.key),)
        return ()

    def _grab_of(self, swing: Swing) -> Grab:
        onset = round(swing.onset, _DIGITS)
        fingers = next((held for since, held in reversed(self._grips) if since <= onset), 0)
        manner = swing.pitch, swing.strength, swing.curve, swing.downward
        return Grab(onset, self._hand, swing.last_still, fingers, *manner)


def join_cables(readers: Iterable[HandReader]) -> None:
    """Lets the two ends of each cable tell their own swings from each other's tugs."""
    swinging = {reader.device: reader.detector for reader in readers if reader.detector}
    by_name = {device.controller: detector for device, detector in swinging.items()}
    for device, detector in swinging.items():
        if device.cabled_to in by_name:
            detector.cable_to(by_name[device.cabled_to])
