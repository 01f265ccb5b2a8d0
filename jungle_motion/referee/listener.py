"""Follows one seat's controller, and says what its hand did."""

from collections import deque
from collections.abc import Callable
from math import inf

from jungle_motion.events import Button, Control, Kind, Sample
from jungle_motion.motion.detector import GrabDetector, Swing
from jungle_motion.motion.sensor import Sensor
from jungle_motion.referee import timing
from jungle_motion.referee.acts import Grab, HandAct, Heard, Press, Silent
from jungle_motion.referee.setup import Seat

FLIP_BUTTONS = frozenset({Control.A, Control.C, Control.Z})
GRAB_BUTTONS = frozenset({Control.B, Control.Z})  # only for a hand that does not swing
_DIGITS = 5


class Listener:
    def __init__(self, hand: int, seat: Seat, since: float, tell: Callable[[HandAct], None]):
        self._hand, self._tell = hand, tell
        self._streams = seat.swings or seat.kind in (Kind.REMOTE, Kind.NUNCHUK)
        self.detector = None if seat.threshold is None else GrabDetector(seat.threshold)
        self._sensor = Sensor.for_controller(
            "nunchuk" if seat.kind is Kind.NUNCHUK else "remote", seat.zero, seat.one
        )
        self._last_sample = since
        self._silent = False
        self._last_press = self._last_grab = self._last_still = -inf
        self._held: frozenset[Control] = frozenset()
        self._grips: deque[tuple[float, int]] = deque(maxlen=32)  # (since, buttons held)

    @property
    def horizon(self) -> float:
        """The hand has nothing more to report before this time. Buttons alone go by the ticks."""
        if self.detector:
            # Rounded as an onset is, which could otherwise fall a hair before it.
            return min(round(self.detector.horizon, _DIGITS), self._last_sample)
        return self._last_sample if self._streams else inf

    def hear_sample(self, sample: Sample) -> None:
        self.notice_silence(sample.t)
        if self._silent:
            self._silent = False
            self._tell(Heard(sample.t, self._hand))
        self._last_sample = sample.t
        if self.detector:
            acceleration = self._sensor.to_g(sample.x, sample.y, sample.z)
            if swing := self.detector.feed(sample.t, *acceleration):
                self._tell(self._grab_of(swing))

    def hear_button(self, button: Button) -> None:
        t, control = button.t, button.control
        if button.down == (control in self._held):
            return
        fingers = len(self._held)
        self._held ^= {control}
        self._grips.append((t, len(self._held)))
        if not button.down:
            return
        if control in GRAB_BUTTONS and not self.detector:
            if t - self._last_grab >= timing.MASHING:
                self._last_still = t
            self._last_grab = t
            self._tell(Grab(t, self._hand, self._last_still, fingers))
        elif control in FLIP_BUTTONS:
            self._tell(Press(t, self._hand, mashed=t - self._last_press < timing.MASHING))
            self._last_press = t

    def lose(self, t: float) -> None:
        self._held = frozenset()
        if not self._streams:  # a stream's silence has been noticed long before
            self._tell(Silent(t, self._hand))

    def notice_silence(self, t: float) -> None:
        """Call once no sample from before `t` is still to come."""
        if t > self._last_sample + timing.GAP and self._streams and not self._silent:
            self._silent = True
            self._tell(Silent(self._last_sample + timing.GAP, self._hand))

    def _grab_of(self, swing: Swing) -> Grab:
        onset = round(swing.onset, _DIGITS)
        fingers = next((held for since, held in reversed(self._grips) if since <= onset), 0)
        return Grab(
            onset, self._hand, swing.last_still, fingers, swing.pitch, swing.strength, swing.curve
        )
