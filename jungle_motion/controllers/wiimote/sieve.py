"""A kernel socket filter that keeps malformed reports from libcwiid, which checks nothing.

It would fill a short report with the previous one's bytes (a swing or a press that nobody made),
take an empty one for a hang-up, and copy an over-long memory read across its own stack. Checking
in Python would put the GIL between the radio and libcwiid's stamp.
"""

import ctypes
import socket
import struct

SO_ATTACH_FILTER = 26
# Classic BPF instructions.
LOAD_BYTE, AND, IF_EQUAL, RETURN = 0x30, 0x54, 0x15, 0x06

INPUT, READ_DATA = 0xA1, 0x21
# The reports that we ask for, and how many bytes of each libcwiid looks at.
LENGTHS = {0x20: 8, 0x22: 4, 0x30: 4, 0x31: 7, 0x35: 13}
OUR_READS = (0x16, 0x20, 0xFA)  # the low byte of each address that we read, into a roomy buffer


class Instruction(ctypes.Structure):
    _fields_ = (
        ("code", ctypes.c_uint16),
        ("jt", ctypes.c_uint8),  # instructions to skip if the test holds
        ("jf", ctypes.c_uint8),  # and if it does not
        ("k", ctypes.c_uint32),
    )


def attach(interrupt: socket.socket) -> None:
    steps = _program()
    program = (Instruction * len(steps))(*(Instruction(*step) for step in steps))
    pointer = struct.pack("HP", len(steps), ctypes.addressof(program))
    interrupt.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, pointer)


def _program() -> list[tuple[int, int, int, int]]:
    """Loading a byte beyond the end of a packet drops it."""
    keep, drop = (RETURN, 0, 0, 0xFFFF), (RETURN, 0, 0, 0)
    steps = [(LOAD_BYTE, 0, 0, 0), (IF_EQUAL, 1, 0, INPUT), drop, (LOAD_BYTE, 0, 0, 1)]
    for report, length in LENGTHS.items():
        steps += [(IF_EQUAL, 0, 2, report), (LOAD_BYTE, 0, 0, length - 1), keep]
    steps += [(IF_EQUAL, 1, 0, READ_DATA), drop, (LOAD_BYTE, 0, 0, 6)]
    for address in OUR_READS:
        steps += [(IF_EQUAL, 0, 1, address), keep]
    # Any other read is libcwiid's, into two bytes. Byte 4 is the size less one, then the error.
    steps += [(LOAD_BYTE, 0, 0, 4), (IF_EQUAL, 0, 1, 0x10), keep]
    return [*steps, (AND, 0, 0, 0x0F), (IF_EQUAL, 0, 1, 0), drop, keep]
