"""Commands to one Bluetooth adapter, on a raw HCI socket. None of them needs any privilege.

BlueZ's `hci_inquiry` will not do. On Linux 6.12 its ioctl sends the general access code whatever
it is asked for, and clones answer only the limited one. It also cannot be cut short.
"""

import contextlib
import errno
import socket
import struct
from collections.abc import Callable, Iterator
from typing import NamedTuple

from jungle_motion.controllers.wiimote.linux import bluez
from jungle_motion.controllers.wiimote.linux.radio import INQUIRY_SECONDS, Sighting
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

ANSWER_SIZE = 14  # This is the size of one device's entry in an inquiry result.
# Each kind of inquiry result has the device class at its own offset in an entry.
CLASS_OFFSETS = {
    bluez.EVT_INQUIRY_RESULT: 9,
    bluez.EVT_INQUIRY_RESULT_WITH_RSSI: 8,
    bluez.EVT_EXTENDED_INQUIRY_RESULT: 8,
}
WANTED = (
    *CLASS_OFFSETS,
    bluez.EVT_INQUIRY_COMPLETE,
    bluez.EVT_REMOTE_NAME_REQ_COMPLETE,
    bluez.EVT_CMD_STATUS,
)


class InquiryComplete(NamedTuple):
    status: int


class CommandStatus(NamedTuple):
    """The adapter has begun a command if `status` is 0, and has refused it otherwise."""

    opcode: int
    status: int


class RemoteName(NamedTuple):
    address: str
    name: str | None  # It is None if the device did not answer.


HciEvent = Sighting | InquiryComplete | CommandStatus | RemoteName


def read_events(packet: bytes) -> list[HciEvent]:
    """A packet that is cut short, or is of another kind, gives nothing."""
    if len(packet) < 4 or packet[0] != bluez.HCI_EVENT_PKT or len(packet) != 3 + packet[2]:
        return []
    code, body = packet[1], packet[3:]
    if code in CLASS_OFFSETS:
        return list(_sightings(code, body[0], body[1:]))
    if code == bluez.EVT_INQUIRY_COMPLETE:
        return [InquiryComplete(body[0])]
    if code == bluez.EVT_CMD_STATUS and len(body) >= 4:
        return [CommandStatus(int.from_bytes(body[2:4], "little"), body[0])]
    if code == bluez.EVT_REMOTE_NAME_REQ_COMPLETE and len(body) >= 7:
        name = body[7:].partition(b"\0")[0].decode(errors="replace")
        return [RemoteName(bluez.spelled(body[1:7]), None if body[0] else name)]
    return []


def _sightings(code: int, count: int, entries: bytes) -> list[Sighting]:
    size, offset = ANSWER_SIZE, CLASS_OFFSETS[code]
    if code == bluez.EVT_INQUIRY_RESULT_WITH_RSSI and len(entries) == count * (size + 1):
        # Some adapters put one more byte, the page scan mode, before the device class.
        size, offset = size + 1, offset + 1
    if len(entries) < count * size or (code == bluez.EVT_EXTENDED_INQUIRY_RESULT and count != 1):
        return []
    return [
        Sighting(
            bluez.spelled(entries[start : start + 6]),
            int.from_bytes(entries[start + offset : start + offset + 3], "little"),
        )
        for start in range(0, count * size, size)
    ]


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
