"""What a remote tells us, whether libcwiid or our own driver has read it."""

from enum import Enum, auto
from typing import NamedTuple

from jungle_motion.devices import Counts


class Plugged(Enum):
    """What a status says is in the remote's socket. Only libcwiid ever says NUNCHUK."""

    NOTHING = auto()
    SOMETHING = auto()
    NUNCHUK = auto()


class NunchukReading(NamedTuple):
    stick: tuple[int, int]
    acc: Counts
    buttons: int


class Report(NamedTuple):
    buttons: int | None  # libcwiid gives the buttons only when they change.
    acc: Counts | None
    nunchuk: NunchukReading | None


class Status(NamedTuple):
    battery_byte: int
    plugged: Plugged

    @property
    def charge(self) -> float:
        """From 0 to 1, along the line that the Dolphin emulator's authors measured."""
        return min(1.0, max(0.0, 2.46 * self.battery_byte / 255 - 0.013))
