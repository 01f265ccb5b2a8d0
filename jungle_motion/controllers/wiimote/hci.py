"""Commands to one Bluetooth adapter, on a raw HCI socket. None of them needs any privilege.

BlueZ's `hci_inquiry` will not do. On Linux 6.12 its ioctl sends the general access code whatever
it is asked for, and clones answer only the limited one. It also cannot be cut short.
"""

import contextlib
import errno
import socket
import struct
from collections.abc import Callable, Iterator

from jungle_motion.controllers.wiimote import bluez
from jungle_motion.controllers.wiimote.hci_events import (
    WANTED,
    CommandStatus,
    HciEvent,
    InquiryComplete,
    RemoteName,
    read_events,
)
from jungle_motion.controllers.wiimote.radio import INQUIRY_SECONDS, Sighting
from jungle_motion.events import now

INQUIRY, INQUIRY_CANCEL, NAME_REQUEST = (
    bluez.OGF_LINK_CTL << 10 | command
    for command in (bluez.OCF_INQUIRY, bluez.OCF_INQUIRY_CANCEL, bluez.OCF_REMOTE_NAME_REQ)
)
INQUIRY_UNIT = 1.28  # An inquiry's length is counted in units of this many seconds.
PAGE_SECONDS = 8.0  # An adapter gives up on an absent device after 5.12 s.
LOOK_UP_EVERY = 0.05  # A wait checks this often whether it is still wanted.
SLOWEST_PAGE_SCAN = 2
COMMAND_DISALLOWED = 0x0C


def open_socket() -> socket.socket:
    return socket.socket(bluez.AF_BLUETOOTH, socket.SOCK_RAW, bluez.BTPROTO_HCI)


@contextlib.contextmanager
def opened(adapter_number: int) -> Iterator[socket.socket]:
    with open_socket() as hci:
        address = bytes(bluez.SockaddrHci(bluez.AF_BLUETOOTH, adapter_number))
        bluez.checked(bluez.libc().bind(hci.fileno(), address, len(address)))
        mask = sum(1 << code for code in WANTED)
        wanted = bluez.HciFilter(1 << bluez.HCI_EVENT_PKT, (mask & 0xFFFFFFFF, mask >> 32))
        hci.setsockopt(bluez.SOL_HCI, bluez.HCI_FILTER, bytes(wanted))
        yield hci


def inquire(hci: socket.socket, access_code: int, enough: Callable[[], bool]) -> Iterator[Sighting]:
    """Gives each answer as it comes. The inquiry is cancelled as soon as `enough` says so."""
    length = round(INQUIRY_SECONDS / INQUIRY_UNIT)
    _send(hci, INQUIRY, access_code.to_bytes(3, "little") + bytes([length, 0]))
    running = True
    try:
        for event in _events(hci, 2 * INQUIRY_SECONDS, enough):
            match event:
                case Sighting():
                    yield event
                case InquiryComplete():
                    running = False
                    return
                case CommandStatus(opcode, status) if opcode == INQUIRY and status:
                    # Any inquiry that is running is another program's, and is not ours to cancel.
                    running = False
                    code = errno.EBUSY if status == COMMAND_DISALLOWED else errno.EIO
                    raise OSError(code, f"the adapter refused, with HCI status {status:#04x}")
    finally:
        if running:
            with contextlib.suppress(OSError):
                _send(hci, INQUIRY_CANCEL)


def read_name(hci: socket.socket, address: str, enough: Callable[[], bool]) -> str | None:
    _send(hci, NAME_REQUEST, bluez.packed(address) + bytes([SLOWEST_PAGE_SCAN, 0, 0, 0]))
    for event in _events(hci, PAGE_SECONDS, enough):
        match event:
            case RemoteName() if event.address == address:
                return event.name
            case CommandStatus(opcode, status) if opcode == NAME_REQUEST and status:
                break
    return None


def _send(hci: socket.socket, opcode: int, body: bytes = b"") -> None:
    hci.send(struct.pack("<BHB", bluez.HCI_COMMAND_PKT, opcode, len(body)) + body)


def _events(hci: socket.socket, seconds: float, enough: Callable[[], bool]) -> Iterator[HciEvent]:
    hci.settimeout(LOOK_UP_EVERY)
    deadline = now() + seconds
    while not enough():
        if now() > deadline:
            raise OSError(errno.ETIMEDOUT, "the adapter did not answer")
        try:
            packet = hci.recv(bluez.HCI_MAX_EVENT_SIZE)
        except TimeoutError:
            continue
        yield from read_events(packet)
