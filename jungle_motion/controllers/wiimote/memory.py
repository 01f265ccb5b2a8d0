"""Reads and writes of a remote's memory, as requests for libcwiid or for our own driver.

A procedure is a generator. It yields each request, and is sent the bytes that were read, or None.
"""

from collections.abc import Generator
from typing import NamedTuple

from jungle_motion.devices import Counts

FIRST_REGISTER = 0xA00000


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
