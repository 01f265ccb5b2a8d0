"""The two ways to put a remote in libcwiid's hands."""

import contextlib
import os
import socket
import threading

from jungle_motion.controllers.wiimote import cwiid, report_filter
from jungle_motion.controllers.wiimote.handle import FLAGS
from jungle_motion.controllers.wiimote.radio import CONTROL, INTERRUPT, Adapter, Radio

OUTPUT, HANDSHAKE = b"\xa2", b"\x00"
LONGEST_REPORT = 23


class Relayed:
    """Our own sockets, on an adapter of our choice.

    libcwiid sends its commands on the control channel, which makes a Remote Plus switch off. So
    it is given one end of a socket pair, and a thread resends them on the interrupt channel.
    """

    def __init__(
        self, radio: Radio, adapter: Adapter, address: str, give_up: threading.Event
    ) -> None:
        self.adapter = adapter.name
        with contextlib.ExitStack() as sockets:
            sockets.enter_context(radio.connect(adapter, address, CONTROL, give_up))
            self._interrupt = radio.connect(adapter, address, INTERRUPT, give_up)
            sockets.enter_context(self._interrupt)
            report_filter.attach(self._interrupt)
            pair = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            self._commands, self._theirs = map(sockets.enter_context, pair)
            self._sockets = sockets.pop_all()
        self._relay = threading.Thread(target=self._resend, name=f"relay {address}", daemon=True)

    def open(self) -> int | None:
        self._relay.start()
        given = self._theirs.detach(), os.dup(self._interrupt.fileno())
        pointer: int | None = cwiid.library().cwiid_new(*given, FLAGS)
        if not pointer:  # only a handle owns them
            for descriptor in given:
                os.close(descriptor)
        return pointer

    def unblock(self) -> None:
        """No command ever waits on this route."""

    def close(self) -> None:
        """After the handle, whose last words stop the motor."""
        self._commands.shutdown(socket.SHUT_RDWR)
        self._relay.join()
        self._sockets.close()

    def _resend(self) -> None:
        with contextlib.suppress(OSError):  # the handle was closed in mid-command
            while command := self._commands.recv(LONGEST_REPORT):
                with contextlib.suppress(OSError):
                    self._interrupt.send(OUTPUT + command[1:], socket.MSG_DONTWAIT)
                # Success even when the remote has gone: after a failure libcwiid leaves a mutex
                # locked, and can then never be closed.
                self._commands.send(HANDSHAKE)


class Plain:
    """`cwiid_open`, which has years on real hardware, but only one adapter and no Remote Plus."""

    def __init__(self, radio: Radio, address: str) -> None:
        self.adapter = ""  # the kernel's choice, known once open
        self._radio, self._address = radio, address

    def open(self) -> int | None:
        pointer = self._radio.open_plain(self._address, FLAGS)
        adapters = self._radio.survey().adapters
        self.adapter = next((a.name for a in adapters if self._address in a.links), "")
        return pointer

    def unblock(self) -> None:
        """Every command waits for the remote's handshake, for ever if it is out of range."""
        self._radio.hang_up(self._address)

    def close(self) -> None:
        """The handle owned the sockets."""


Route = Relayed | Plain
