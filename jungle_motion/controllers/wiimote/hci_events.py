"""The events that a Bluetooth adapter sends during a search, read from their bytes."""

from typing import NamedTuple

from jungle_motion.controllers.wiimote import bluez
from jungle_motion.controllers.wiimote.radio import Sighting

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
