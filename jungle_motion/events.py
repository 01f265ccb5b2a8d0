"""What controllers report: small immutable records, stamped in seconds on one clock.

Recordings store these as arrays, so a field is only ever added last, with a default.
"""

import time
from enum import StrEnum

import msgspec

Counts = tuple[int, int, int]


def now() -> float:
    """The one clock. It never steps, and is fine-grained on every system."""
    return time.perf_counter()


class Kind(StrEnum):
    REMOTE = "remote"
    NUNCHUK = "nunchuk"
    KEYS = "keys"
    GAMEPAD = "gamepad"
    BOT = "bot"


class Control(StrEnum):
    """A button, by its name on a Wii Remote or Nunchuk. Other controllers borrow the names."""

    A = "a"  # a flip key; a gamepad's bottom button
    B = "b"  # a grab key; a gamepad's right button or a shoulder
    C = "c"
    Z = "z"
    ONE = "1"
    TWO = "2"
    PLUS = "plus"
    MINUS = "minus"
    HOME = "home"
    UP = "up"  # the D-pad, or a stick pushed that way
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


class Event(msgspec.Struct, frozen=True, array_like=True, tag=str.lower, gc=False):
    t: float


class Connected(Event, frozen=True):
    """A controller is ready. It comes before that controller's other events."""

    controller: str  # the same when it comes back: an address, or "<address>/nunchuk"
    kind: Kind
    zero: Counts | None = None  # an accelerometer's factory reading at 0 g, unchecked
    one: Counts | None = None  # and at 1 g
    cabled_to: str | None = None  # a Nunchuk's remote


class Lost(Event, frozen=True):
    controller: str


class Sample(Event, frozen=True):
    """One accelerometer reading, in raw 8-bit counts."""

    controller: str
    x: int
    y: int
    z: int


class Button(Event, frozen=True):
    controller: str
    control: Control
    down: bool


class Battery(Event, frozen=True):
    controller: str
    level: float  # 0 to 1


ControllerEvent = Connected | Lost | Sample | Button | Battery
