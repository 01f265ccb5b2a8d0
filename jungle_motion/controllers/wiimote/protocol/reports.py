"""What a remote tells us and what we ask of its memory, through libcwiid or our own driver."""

from collections.abc import Generator
from enum import Enum, auto
from typing import NamedTuple

from jungle_motion.devices import Counts

FIRST_REGISTER = 0xA00000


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


class Read(NamedTuple):
    offset: int
    size: int

    @property
    def in_registers(self) -> bool:
        return self.offset >= FIRST_REGISTER


class Write(NamedTuple):
    """One byte, to a register."""

    offset: int
    value: int


Transfer = Read | Write
# It yields each request, and is sent the bytes that were read, or None.
Procedure = Generator[Transfer, bytes | None, None]
# These are the readings at 0 g and at 1 g, if the remote gave them.
Calibration = tuple[Counts, Counts] | tuple[None, None]


def read_calibration(offset: int) -> Generator[Transfer, bytes | None, Calibration]:
    block = yield Read(offset, 7)
    if block is None:
        return None, None
    return (block[0], block[1], block[2]), (block[4], block[5], block[6])


def next_transfer(procedure: Procedure, answer: bytes | None = None) -> Transfer | None:
    try:
        return procedure.send(answer)
    except StopIteration:
        return None
