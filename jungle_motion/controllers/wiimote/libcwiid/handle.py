"""One open libcwiid handle, and what it reports."""

import ctypes
import threading
from collections.abc import Callable
from typing import NamedTuple

from jungle_motion.controllers.wiimote.libcwiid import cwiid
from jungle_motion.controllers.wiimote.protocol.reports import (
    NunchukReading,
    Plugged,
    Procedure,
    Read,
    Report,
    Status,
    Transfer,
    next_transfer,
)

# Without CONTINUOUS a still remote sends nothing, and cannot be told from a lost one.
FLAGS = cwiid.FLAG_MESG_IFC | cwiid.FLAG_NONBLOCK | cwiid.FLAG_CONTINUOUS
REPORTS = cwiid.RPT_STATUS | cwiid.RPT_BTN | cwiid.RPT_ACC | cwiid.RPT_NUNCHUK
READ_SIZE, LONGEST_ANSWER = 2, 16
ANSWER_WITHIN = 2.0  # A read or write is failed after this many seconds.
PLUGGED = {cwiid.Ext.NONE: Plugged.NOTHING, cwiid.Ext.NUNCHUK: Plugged.NUNCHUK}


class Stamped(NamedTuple):
    stamp: float  # libcwiid's thread reads the wall clock just after the report.
    report: Report


class HungUp(NamedTuple):
    pass


Message = Stamped | Status | HungUp  # libcwiid leaves the stamp of a status uninitialised.


class Handle:
    """Any thread may call `messages`, `times_out` and `cancel_transfer`. The rest can wait."""

    def __init__(self, pointer: int) -> None:
        self._pointer = pointer
        self._lib = cwiid.library()
        self._freeing = threading.Lock()
        self._open = True
        self._transferring = False
        self._waited = 0.0

    def messages(self) -> list[Message]:
        """Everything in libcwiid's queue, oldest first."""
        lib = cwiid.instant_library()
        count, array, stamp = ctypes.c_int(), ctypes.POINTER(cwiid.Mesg)(), cwiid.Timespec()
        found = []
        with self._freeing:
            while self._open and not lib.cwiid_get_mesg(
                self._pointer, count, ctypes.byref(array), stamp
            ):
                found.append(_message(array[: count.value], stamp.tv_sec + stamp.tv_nsec / 1e9))
                lib.free(array)
        return found

    def times_out(self, elapsed: float) -> bool:
        """Fails a read or write that has waited too long. Its remote can still play."""
        self._waited += elapsed
        if overdue := self._transferring and self._waited > ANSWER_WITHIN:
            self._waited = 0.0
            self.cancel_transfer()
        return overdue

    def cancel_transfer(self) -> None:
        """Fails the read or write in progress, which has no time-out of its own."""
        with self._freeing:
            if self._open and hasattr(self._lib, "cancel_rw"):
                self._lib.cancel_rw(self._pointer)

    def stream(self) -> None:
        self._lib.cwiid_set_rpt_mode(self._pointer, REPORTS)

    def request_status(self) -> None:
        self._lib.cwiid_request_status(self._pointer)

    def light(self, leds: int) -> bool:
        return not self._lib.cwiid_set_led(self._pointer, leds)

    def rumble(self, on: bool) -> None:
        self._lib.cwiid_set_rumble(self._pointer, on)

    def carry_out(self, procedure: Procedure) -> None:
        answer = None
        while asked := next_transfer(procedure, answer):
            answer = self.transfer(asked)

    def transfer(self, asked: Transfer) -> bytes | None:
        if isinstance(asked, Read):
            return self._read(asked)
        # A write's result means nothing, as libcwiid takes a held D-pad button for an error.
        self._timed(self._lib.cwiid_write, cwiid.RW_REG, asked.offset, 1, bytes([asked.value]))
        return None

    def close(self) -> None:
        """Also stops the motor."""
        with self._freeing:
            self._open = False
        self._lib.cwiid_close(self._pointer)

    def _read(self, asked: Read) -> bytes | None:
        """Reads two bytes at a time, as libcwiid itself does.

        It gives an answer to whoever is waiting, and copies all of it. A longer answer that came
        late would run over the two bytes on its status thread's stack.
        """
        space = cwiid.RW_REG if asked.in_registers else cwiid.RW_EEPROM
        buffer, data = ctypes.create_string_buffer(READ_SIZE + LONGEST_ANSWER), b""
        for start in range(asked.offset, asked.offset + asked.size, READ_SIZE):
            if self._timed(self._lib.cwiid_read, space, start, READ_SIZE, buffer):
                return None
            data += buffer.raw[:READ_SIZE]
        return data[: asked.size]

    def _timed(self, call: Callable[..., int], *arguments: object) -> int:
        self._waited, self._transferring = 0.0, True
        failed = call(self._pointer, *arguments)
        self._transferring = False
        return failed


def _message(parts: list[cwiid.Mesg], stamp: float) -> Message:
    buttons = acc = nunchuk = None
    for part in parts:
        match part.type:
            case cwiid.MESG_ACC:
                acc = tuple(part.acc_mesg.acc[:])
            case cwiid.MESG_NUNCHUK:
                mesg = part.nunchuk_mesg
                nunchuk = NunchukReading(tuple(mesg.stick[:]), tuple(mesg.acc[:]), mesg.buttons)
            case cwiid.MESG_BTN:
                buttons = part.btn_mesg.buttons
            case cwiid.MESG_STATUS:
                plugged = PLUGGED.get(part.status_mesg.ext_type, Plugged.SOMETHING)
                return Status(part.status_mesg.battery, plugged)
            case cwiid.MESG_ERROR:
                return HungUp()
    return Stamped(stamp, Report(buttons, acc, nunchuk))
