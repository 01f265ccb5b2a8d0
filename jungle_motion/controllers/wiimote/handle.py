"""One open libcwiid handle, and what it reports."""

import ctypes
import threading
from collections.abc import Callable
from typing import NamedTuple

from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.devices import Counts

# Without CONTINUOUS a still remote sends nothing, and cannot be told from a lost one.
FLAGS = cwiid.FLAG_MESG_IFC | cwiid.FLAG_NONBLOCK | cwiid.FLAG_CONTINUOUS
REPORTS = cwiid.RPT_STATUS | cwiid.RPT_BTN | cwiid.RPT_ACC | cwiid.RPT_NUNCHUK
READ_SIZE, LONGEST_ANSWER = 2, 16
ANSWER_WITHIN = 2.0  # seconds


class NunchukReading(NamedTuple):
    stick: tuple[int, int]
    acc: Counts
    buttons: int


class Report(NamedTuple):
    stamp: float  # wall-clock seconds, taken by libcwiid's thread just after its read()
    buttons: int | None  # only when they change
    acc: Counts | None
    nunchuk: NunchukReading | None


class Status(NamedTuple):
    """Has no stamp: libcwiid leaves it uninitialised."""

    battery: float
    extension: cwiid.Ext


class HungUp(NamedTuple):
    pass


Message = Report | Status | HungUp


class Handle:
    """`messages`, `watch` and `cancel_transfer` suit any thread. The rest wait, and suit one."""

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

    def watch(self, elapsed: float) -> None:
        """A remote that leaves a question unanswered can still play."""
        self._waited += elapsed
        if self._transferring and self._waited > ANSWER_WITHIN:
            self._waited = 0.0
            self.cancel_transfer()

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

    def read(self, space: int, offset: int, size: int) -> bytes | None:
        """Two bytes at a time, like libcwiid's own reads.

        It gives an answer to whoever is waiting, and copies all of it. A longer answer that came
        late would run over the two bytes on its status thread's stack.
        """
        buffer, data = ctypes.create_string_buffer(READ_SIZE + LONGEST_ANSWER), b""
        for start in range(offset, offset + size, READ_SIZE):
            if self._transfer(self._lib.cwiid_read, space, start, READ_SIZE, buffer):
                return None
            data += buffer.raw[:READ_SIZE]
        return data[:size]

    def write_register(self, offset: int, value: int) -> None:
        """Gives no result: libcwiid takes a held D-pad button in the answer for an error."""
        self._transfer(self._lib.cwiid_write, cwiid.RW_REG, offset, 1, bytes([value]))

    def close(self) -> None:
        """Also stops the motor."""
        with self._freeing:
            self._open = False
        self._lib.cwiid_close(self._pointer)

    def _transfer(self, call: Callable[..., int], *arguments: object) -> int:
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
                battery = min(1.0, part.status_mesg.battery / cwiid.BATTERY_MAX)
                return Status(battery, cwiid.Ext(part.status_mesg.ext_type))
            case cwiid.MESG_ERROR:
                return HungUp()
    return Report(stamp, buttons, acc, nunchuk)
