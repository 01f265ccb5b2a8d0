"""The child process of `library_check`: `python library_probe.py LIBRARY`.

It plays a remote that accepts every command, and has libcwiid send it a few. It imports nothing
of the game's, so that it starts at once.
"""

import ctypes
import os
import socket
import sys

HANDSHAKE = b"\0"
MOST_COMMANDS = 16


def probe(library: str) -> None:
    lib = ctypes.CDLL(library)
    lib.cwiid_new.restype = ctypes.c_void_p
    control, remote_control = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    interrupt, _remote_interrupt = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    for _ in range(MOST_COMMANDS):
        remote_control.send(HANDSHAKE)
    if handle := lib.cwiid_new(control.fileno(), interrupt.fileno(), 0):
        lib.cwiid_set_led(ctypes.c_void_p(handle), 1)
    os._exit(0)  # libcwiid's threads are still reading, so nothing must be tidied up.


if __name__ == "__main__" and sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # An abort must leave no core file behind.
    probe(sys.argv[1])
