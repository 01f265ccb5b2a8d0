"""A Wii Remote's HID reports as bytes: the commands that we send, and what comes back."""

from typing import NamedTuple

from jungle_motion.controllers.wiimote.protocol.reports import (
    NunchukReading,
    Plugged,
    Read,
    Report,
    Status,
    Transfer,
)

SET_LEDS, SET_MODE, ASK_STATUS, WRITE, READ = 0x11, 0x12, 0x15, 0x16, 0x17
STATUS, READ_DATA, ACKNOWLEDGED, MOTION, MOTION_AND_EXTENSION = 0x20, 0x21, 0x22, 0x31, 0x35
SHORTEST = {STATUS: 7, READ_DATA: 22, ACKNOWLEDGED: 5, MOTION: 6, MOTION_AND_EXTENSION: 12}
RUMBLE, CONTINUOUS, REGISTERS, EXTENSION_FLAG = 0x01, 0x04, 0x04, 0x02
BUTTON_BITS = 0x1F9F  # The other bits of the two button bytes belong to the accelerometer.


class ReadData(NamedTuple):
    offset: int  # The remote repeats only the low 16 bits of the address.
    data: bytes | None  # It is None if nothing can be read there.


class Written(NamedTuple):
    pass


def set_leds(leds: int) -> bytes:
    return bytes([SET_LEDS, leds << 4])


def set_mode(with_extension: bool) -> bytes:
    """Without CONTINUOUS a still remote sends nothing, and cannot be told from a lost one."""
    return bytes([SET_MODE, CONTINUOUS, MOTION_AND_EXTENSION if with_extension else MOTION])


def ask_status() -> bytes:
    return bytes([ASK_STATUS, 0])


def transfer(asked: Transfer) -> bytes:
    offset = asked.offset.to_bytes(3, "big")
    if isinstance(asked, Read):
        space = REGISTERS if asked.in_registers else 0
        return bytes([READ, space, *offset, 0, asked.size])
    return bytes([WRITE, REGISTERS, *offset, 1, asked.value]) + bytes(15)


def with_rumble(command: bytes) -> bytes:
    """Every command carries the motor's state, so any command without this bit stops it."""
    return bytes([command[0], command[1] | RUMBLE]) + command[2:]


def parse(packet: bytes) -> Report | Status | ReadData | Written | None:
    """A report that is cut short, or that we never ask for, gives None."""
    if not packet or packet[0] not in SHORTEST or len(packet) < SHORTEST[packet[0]]:
        return None
    kind = packet[0]
    if kind == STATUS:
        plugged = Plugged.SOMETHING if packet[3] & EXTENSION_FLAG else Plugged.NOTHING
        return Status(packet[6], plugged)
    if kind == READ_DATA:
        last, error = divmod(packet[3], 16)
        return ReadData(int.from_bytes(packet[4:6], "big"), None if error else packet[6 : 7 + last])
    if kind == ACKNOWLEDGED:
        return Written() if packet[3] == WRITE else None
    nunchuk = None
    if kind == MOTION_AND_EXTENSION:
        stick_x, stick_y, x, y, z, released = packet[6:12]
        nunchuk = NunchukReading((stick_x, stick_y), (x, y, z), ~released & 0b11)
    buttons = int.from_bytes(packet[1:3], "big") & BUTTON_BITS
    return Report(buttons, (packet[3], packet[4], packet[5]), nunchuk)
