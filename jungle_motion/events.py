"""What controllers report: small immutable records, stamped in seconds on one clock.

Recordings store these as arrays, so a field is only ever added last, with a default.
"""

import time
from enum import StrEnum

import msgspec

from jungle_motion.devices import Device


def now() -> float:
    """The one clock. It never steps, and is fine-grained on every system."""
    return time.perf_counter()


class Control(StrEnum):
    """A button, by what it does. `Device.buttons` says what is printed on it."""

    FLIP = "flip"
    GRAB = "grab"  # It does nothing in a game for a hand that swings.
    FLIP_OR_GRAB = "flip-or-grab"  # It flips for a hand that swings, and grabs for any other.
    PAUSE = "pause"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    # Spare buttons only count as fingers in a dead heat.
    SPARE_1 = "spare-1"
    SPARE_2 = "spare-2"
    SPARE_3 = "spare-3"
    SPARE_4 = "spare-4"


class Event(msgspec.Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    t: float


class Connected(Event, frozen=True):
    """It comes before a controller's other events, and again whenever its `device` changes."""

    device: Device
    via: str = ""  # the adapter or port, for diagnostics

    @property
    def controller(self) -> str:
        return self.device.controller


class Lost(Event, frozen=True):
    controller: str


class Sample(Event, frozen=True):
    """One accelerometer reading, in the whole counts that `Device.accelerometer` describes."""

    controller: str
    x: int
    y: int
    z: int


class Alive(Event, frozen=True):
    """A controller that may be late, and that sends no samples, has nothing earlier to report."""

    controller: str


class Button(Event, frozen=True):
    controller: str
    control: Control
    down: bool
    key: str = ""  # It names a second or third button with the same control.


class Battery(Event, frozen=True):
    controller: str
    level: float  # 0 to 1


class Named(Event, frozen=True):
    """Whoever holds a controller with a keyboard of its own has typed their name."""

    controller: str
    name: str


class Answered(Event, frozen=True):
    """Whoever holds a controller with a screen of its own has picked an answer there."""

    controller: str
    choice: int


HandEvent = Sample | Alive | Button | Lost  # These are the ones that a game judges and records.
ControllerEvent = HandEvent | Connected | Battery | Named | Answered
