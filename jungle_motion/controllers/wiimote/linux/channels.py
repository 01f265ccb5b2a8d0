"""The two Bluetooth channels to one remote, on sockets of our own."""

import contextlib
import logging
import select
import socket
import threading

from jungle_motion.controllers.wiimote.faults import HUNG_UP, Step, StepError
from jungle_motion.controllers.wiimote.linux.radio import CONTROL, INTERRUPT, Adapter, Radio

log = logging.getLogger(__name__)

INPUT, OUTPUT = b"\xa1", b"\xa2"  # On Bluetooth, each HID report has one of these before it.
LONGEST_PACKET = 23


class Channels:
    """All reports go on the interrupt channel. One on the control channel switches a Plus off."""

    def __init__(
        self, radio: Radio, adapter: Adapter, address: str, give_up: threading.Event
    ) -> None:
        def connect(step: Step, channel: int) -> socket.socket:
            log.info("%s: %s on %s", address, step, adapter.name)
            try:
                return sockets.enter_context(radio.connect(adapter, address, channel, give_up))
            except OSError as error:
                raise StepError(step, error) from error

        self.adapter = adapter.name
        with contextlib.ExitStack() as sockets:
            connect(Step.CONTROL_CHANNEL, CONTROL)
            self.interrupt = connect(Step.DATA_CHANNEL, INTERRUPT)
            self._sockets = sockets.pop_all()

    def read(self, seconds: float) -> bytes:
        waiting = select.poll()
        waiting.register(self.interrupt, select.POLLIN)
        if not (ready := waiting.poll(seconds * 1000)):
            return b""
        packet = self.interrupt.recv(LONGEST_PACKET)
        if not packet and ready[0][1] & select.POLLHUP:
            raise OSError(HUNG_UP)
        return packet[1:] if packet.startswith(INPUT) else b""

    def write(self, command: bytes) -> None:
        self.interrupt.send(OUTPUT + command, socket.MSG_DONTWAIT)

    def hang_up(self) -> None:
        """Also frees whoever is reading a copy of the socket."""
        with contextlib.suppress(OSError):  # It may be closed already.
            self.interrupt.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._sockets.close()
