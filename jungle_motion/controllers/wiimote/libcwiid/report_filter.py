"""A kernel socket filter that keeps malformed reports from libcwiid, which checks nothing.

It would fill a short report with the previous one's bytes (a swing or a press that nobody made),
take an empty one for a hang-up, and copy an over-long memory read across its own stack. Checking
in Python would put the GIL between the radio and libcwiid's stamp.
"""

import ctypes
import socket

SO_ATTACH_FILTER = 26
# These are instructions of classic BPF.
LOAD_BYTE, AND, IF_EQUAL, RETURN = 0x30, 0x54, 0x15, 0x06

INPUT, READ_DATA = 0xA1, 0x21
# These are the reports that we ask for, each with the number of bytes that libcwiid looks at.
LENGTHS = {0x20: 8, 0x22: 4, 0x30: 4, 0x31: 7, 0x35: 13}


class Instruction(ctypes.Structure):
    _fields_ = (
        ("code", ctypes.c_uint16),
        ("jt", ctypes.c_uint8),  # This many instructions are skipped if the test holds.
        ("jf", ctypes.c_uint8),  # This many instructions are skipped if the test fails.
        ("k", ctypes.c_uint32),
    )


class Program(ctypes.Structure):
    _fields_ = (("len", ctypes.c_ushort), ("filter", ctypes.POINTER(Instruction)))


def attach(interrupt: socket.socket) -> None:
    steps = [Instruction(*step) for step in _program()]
    program = Program(len(steps), (Instruction * len(steps))(*steps))
    interrupt.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, bytes(program))


def _program() -> list[tuple[int, int, int, int]]:
    """Loading a byte beyond the end of a packet drops it."""
    keep, drop = (RETURN, 0, 0, 0xFFFF), (RETURN, 0, 0, 0)
    steps = [(LOAD_BYTE, 0, 0, 0), (IF_EQUAL, 1, 0, INPUT), drop, (LOAD_BYTE, 0, 0, 1)]
    for report, length in LENGTHS.items():
        steps += [(IF_EQUAL, 0, 2, report), (LOAD_BYTE, 0, 0, length - 1), keep]
    steps += [(IF_EQUAL, 1, 0, READ_DATA), drop, (LOAD_BYTE, 0, 0, 8)]
    # Every read is of two bytes. Byte 4 of its answer holds the size less one, and then the error.
    steps += [(LOAD_BYTE, 0, 0, 4), (IF_EQUAL, 0, 1, 0x10), keep]
    return [*steps, (AND, 0, 0, 0x0F), (IF_EQUAL, 0, 1, 0), drop, keep]
