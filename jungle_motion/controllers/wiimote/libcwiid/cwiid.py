"""libcwiid's C interface, under the names that cwiid.h gives it."""

import ctypes
import errno
import os
from ctypes import POINTER, c_byte, c_int, c_long, c_uint8, c_uint16, c_uint32, c_void_p
from enum import IntEnum
from functools import cache

LIBRARY = "libcwiid.so.1"

FLAG_MESG_IFC, FLAG_CONTINUOUS, FLAG_NONBLOCK = 0x01, 0x02, 0x08
RPT_STATUS, RPT_BTN, RPT_ACC, RPT_NUNCHUK = 0x01, 0x02, 0x04, 0x10
RW_EEPROM, RW_REG = 0x00, 0x04
BTN_2, BTN_1, BTN_B, BTN_A, BTN_MINUS, BTN_HOME = 0x01, 0x02, 0x04, 0x08, 0x10, 0x80
BTN_LEFT, BTN_RIGHT, BTN_DOWN, BTN_UP, BTN_PLUS = 0x100, 0x200, 0x400, 0x800, 0x1000
NUNCHUK_BTN_Z, NUNCHUK_BTN_C = 0x01, 0x02
MESG_STATUS, MESG_BTN, MESG_ACC, MESG_NUNCHUK, MESG_ERROR = 0, 1, 2, 4, 8


class Ext(IntEnum):
    NONE = 0
    NUNCHUK = 1
    CLASSIC = 2
    BALANCE = 3
    MOTIONPLUS = 4
    UNKNOWN = 5


class Timespec(ctypes.Structure):
    _fields_ = (("tv_sec", c_long), ("tv_nsec", c_long))


class StatusMesg(ctypes.Structure):
    _fields_ = (("type", c_int), ("battery", c_uint8), ("ext_type", c_int))


class BtnMesg(ctypes.Structure):
    _fields_ = (("type", c_int), ("buttons", c_uint16))


class AccMesg(ctypes.Structure):
    _fields_ = (("type", c_int), ("acc", c_uint8 * 3))


class NunchukMesg(ctypes.Structure):
    _fields_ = (("type", c_int), ("stick", c_uint8 * 2), ("acc", c_uint8 * 3), ("buttons", c_uint8))


class Mesg(ctypes.Union):
    _fields_ = (
        ("type", c_int),
        ("status_mesg", StatusMesg),
        ("btn_mesg", BtnMesg),
        ("acc_mesg", AccMesg),
        ("nunchuk_mesg", NunchukMesg),
        ("ir_mesg", c_byte * 36),  # This unused member is the largest, and sets the size.
    )


@cache
def library() -> ctypes.CDLL:
    """The calls that wait for a remote release the GIL. It raises OSError if not installed."""
    lib = ctypes.CDLL(LIBRARY, use_errno=True)
    lib.cwiid_open.argtypes = (ctypes.c_char_p, c_int)
    lib.cwiid_open.restype = c_void_p
    # These two are exported but not in the header, so a build may lack them.
    if hasattr(lib, "cancel_rw"):
        lib.cancel_rw.argtypes = (c_void_p,)
    if hasattr(lib, "cwiid_new"):
        lib.cwiid_new.argtypes = (c_int, c_int, c_int)
        lib.cwiid_new.restype = c_void_p
    for call in (lib.cwiid_close, lib.cwiid_request_status):
        call.argtypes = (c_void_p,)
    for call in (lib.cwiid_set_led, lib.cwiid_set_rumble, lib.cwiid_set_rpt_mode):
        call.argtypes = (c_void_p, c_uint8)
    for call in (lib.cwiid_read, lib.cwiid_write):
        call.argtypes = (c_void_p, c_uint8, c_uint32, c_uint16, c_void_p)
    # Its errors are silenced, and not passed to a callback. Closing a handle cancels its threads,
    # and a thread that is cancelled inside Python would keep the GIL.
    lib.cwiid_set_err(None)
    return lib


@cache
def instant_library() -> ctypes.CDLL:
    """The calls that never wait. They keep the GIL: winning it back can cost 5 ms a call."""
    lib = ctypes.PyDLL(LIBRARY)
    lib.cwiid_get_mesg.argtypes = (c_void_p, POINTER(c_int), c_void_p, POINTER(Timespec))
    lib.free.argtypes = (c_void_p,)
    lib.free.restype = None
    return lib


def checked(handle: int | None) -> int:
    """libcwiid gives no reason for a failure, but it leaves the errno of its last system call."""
    if not handle:
        raise OSError(code := ctypes.get_errno() or errno.EIO, os.strerror(code))
    return handle


def takes_sockets() -> bool:
    return hasattr(library(), "cwiid_new")


def installed() -> bool:
    try:
        library()
    except OSError:
        return False
    return True
