"""Turns a controller's events into its hand's acts, for a game, the lobby and the commands."""

from collections import deque
from collections.abc import Iterable, Sequence
from math import inf

from jungle_motion.devices import Device
from jungle_motion.events import Alive, Button, Control, ControllerEvent, Lost, Sample
from jungle_motion.motion.acts import Grab, HandAct, Heard, Press, Silent
from jungle_motion.motion.detector import GrabDetector, Swing
from jungle_motion.motion.meter import GAP

MASHING = 0.3  # A press this many seconds after the same hand's last is not a reaction.
_DIGITS = 5


def flips(control: Control, swings: bool) -> bool:
    return control is Control.FLIP or (control is Control.FLIP_OR_GRAB and swings)


class HandReader:
    """Follows one connection of one controller. With no `threshold`, a button grabs."""

    def __init__(
        self, device: Device, threshold: float | None, hand: int = 0, since: float = -inf
    ) -> None:
        self.device, self._hand = device, hand
        self.detector = None if threshold is None else GrabDetector(threshold)
        self._streams = bool(device.lateness or self.detector)
        self._last_heard = since
        self._silent = False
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
        if self.detector:
            # An onset is rounded, and could otherwise fall a hair before the horizon.
            return min(round(self.detector.horizon, _DIGITS), self._last_heard)
        return self._last_heard if self._streams else inf

    def set_threshold(self, threshold: float) -> None:
        if self.detector:
            self.detector.threshold = threshold

    def read(self, event: ControllerEvent) -> Sequence[HandAct]:
        if isinstance(event, Sample):
            acts = self._keep_in_touch(event.t)
            if self.detector and (accelerometer := self.device.accelerometer):
                reading = accelerometer.to_g(event.x, event.y, event.z)
                if swing := self.detector.feed(event.t, *reading):
                    return (*acts, self._grab_of(swing))
            return acts
        if isinstance(event, Alive):
            return self._keep_in_touch(event.t)
        if isinstance(event, Button):
            return self._read_button(event)
        if isinstance(event, Lost):
            self._held = frozenset()
            # A stream's silence has been noticed long before its controller is given up.
            return () if self._streams else (Silent(event.t, self._hand),)
        return ()

    def notice_silence(self, t: float) -> Sequence[HandAct]:
        """Call this once no sample from before `t` is still to come."""
        if t > self._last_heard + GAP and self._streams and not self._silent:
            self._silent = True
            return (Silent(self._last_heard + GAP, self._hand),)
        return ()

    def _keep_in_touch(self, t: float) -> Sequence[HandAct]:
        acts = self.notice_silence(t)
        self._last_heard = t
        if self._silent:
            self._silent = False
            return (*acts, Heard(t, self._hand))
        return acts

    def _read_button(self, button: Button) -> Sequence[HandAct]:
        t, control = button.t, button.control
        if button.down == (control in self._held):
            return ()
        fingers = len(self._held)
        self._held ^= {control}
        self._grips.append((t, len(self._held)))
        if not button.down:
            return ()
        if flips(control, swings=bool(self.detector)):
            mashed, self._last_press = t - self._last_press < MASHING, t
            return (Press(t, self._hand, mashed),)
        if control in (Control.GRAB, Control.FLIP_OR_GRAB) and not self.detector:
            if t - self._last_grab >= MASHING:
                self._last_still = t
            self._last_grab = t
            return (Grab(t, self._hand, self._last_still, fingers),)
        return ()

    def _grab_of(self, swing: Swing) -> Grab:
        onset = round(swing.onset, _DIGITS)
        fingers = next((held for since, held in reversed(self._grips) if since <= onset), 0)
        return Grab(
            onset, self._hand, swing.last_still, fingers, swing.pitch, swing.strength, swing.curve
        )


def join_cables(readers: Iterable[HandReader]) -> None:
    """Lets the two ends of each cable tell their own swings from each other's tugs."""
    swinging = {reader.device: reader.detector for reader in readers if reader.detector}
    by_name = {device.controller: detector for device, detector in swinging.items()}
    for device, detector in swinging.items():
        if device.cabled_to in by_name:
            detector.cable_to(by_name[device.cabled_to])
