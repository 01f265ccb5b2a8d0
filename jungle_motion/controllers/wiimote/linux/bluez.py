"""The kernel's Bluetooth structures and the C calls that take them, as BlueZ's headers have them.

Python's own socket module is often built without Bluetooth addresses, so libc does that part.
"""

import ctypes
import os
from ctypes import c_char, c_int, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache

AF_BLUETOOTH = 31
BTPROTO_L2CAP, BTPROTO_HCI = 0, 1
HCIGETDEVINFO, HCIGETCONNLIST = 0x800448D3, 0x800448D4
HCI_MAX_DEV = 16
HCI_UP = 0  # This is the number of a bit in an adapter's flags.
ACL_LINK = 1
SOL_HCI, HCI_FILTER = 0, 2
HCI_COMMAND_PKT, HCI_EVENT_PKT, HCI_MAX_EVENT_SIZE = 1, 4, 260
OGF_LINK_CTL, OCF_INQUIRY, OCF_INQUIRY_CANCEL, OCF_REMOTE_NAME_REQ = 0x01, 0x01, 0x02, 0x19
EVT_INQUIRY_COMPLETE, EVT_REMOTE_NAME_REQ_COMPLETE, EVT_CMD_STATUS = 0x01, 0x07, 0x0F
EVT_INQUIRY_RESULT, EVT_INQUIRY_RESULT_WITH_RSSI, EVT_EXTENDED_INQUIRY_RESULT = 0x02, 0x22, 0x2F
LISTED_LINKS = 32

Bdaddr = c_uint8 * 6


class SockaddrL2(ctypes.Structure):
    _fields_ = (
        ("l2_family", c_uint16),
        ("l2_psm", c_uint16.__ctype_le__),
        ("l2_bdaddr", Bdaddr),
        ("l2_cid", c_uint16),
        ("l2_bdaddr_type", c_uint8),
    )


class HciDevInfo(ctypes.Structure):
    _fields_ = (
        ("dev_id", c_uint16),
        ("name", c_char * 8),
        ("bdaddr", Bdaddr),
        ("flags", c_uint32),
        ("_rest", c_uint8 * 72),
    )


class HciConnInfo(ctypes.Structure):
    _fields_ = (
        ("handle", c_uint16),
        ("bdaddr", Bdaddr),
        ("type", c_uint8),
        ("out", c_uint8),
        ("state", c_uint16),
        ("link_mode", c_uint32),
    )


class HciConnListReq(ctypes.Structure):
    _fields_ = (
        ("dev_id", c_uint16),
        ("conn_num", c_uint16),
        ("conn_info", HciConnInfo * LISTED_LINKS),
    )


class SockaddrHci(ctypes.Structure):
    _fields_ = (("hci_family", c_uint16), ("hci_dev", c_uint16), ("hci_channel", c_uint16))


class HciFilter(ctypes.Structure):
    _fields_ = (("type_mask", c_uint32), ("event_mask", c_uint32 * 2), ("opcode", c_uint16))


@cache
def libc() -> ctypes.CDLL:
    lib = ctypes.CDLL(None, use_errno=True)
    lib.ioctl.argtypes = (c_int, ctypes.c_ulong, c_void_p)
    return lib


def checked(result: int) -> int:
    if result < 0:
        raise OSError(code := ctypes.get_errno(), os.strerror(code))
    return result


def packed(address: str) -> bytes:
    """An address as on the wire: its last byte first."""
    return bytes.fromhex(address.replace(":", ""))[::-1]


def spelled(bdaddr: "ctypes.Array[c_uint8] | bytes") -> str:
    return bytes(bdaddr)[::-1].hex(":").upper()
