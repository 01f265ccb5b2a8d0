"""The two ways to put a remote in libcwiid's hands."""

import contextlib
import os
import socket
import threading

from jungle_motion.controllers.wiimote.libcwiid import cwiid, report_filter
from jungle_motion.controllers.wiimote.libcwiid.handle import FLAGS
from jungle_motion.controllers.wiimote.linux.channels import LONGEST_PACKET, Channels
from jungle_motion.controllers.wiimote.linux.radio import Radio

HANDSHAKE = b"\x00"


class Relayed:
    """Our own sockets, on an adapter of our choice.

    libcwiid sends its commands on the control channel, which makes a Remote Plus switch off. So
    it is given one end of a socket pair, and a thread resends them on the interrupt channel.
    """

    def __init__(self, channels: Channels) -> None:
        self.adapter = channels.adapter
        self._channels = channels
        self._cleanup = contextlib.ExitStack()
        self._cleanup.callback(channels.close)

    def open(self) -> int:
        report_filter.attach(self._channels.interrupt)
        pair = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        commands, theirs = map(self._cleanup.enter_context, pair)
        relay = threading.Thread(target=self._resend, args=(commands,), name="relay", daemon=True)
        relay.start()
        self._cleanup.callback(relay.join)
        self._cleanup.callback(commands.shutdown, socket.SHUT_RDWR)
        given = os.dup(self._channels.interrupt.fileno())
        descriptors = theirs.detach(), given
        try:
            return cwiid.checked(cwiid.library().cwiid_new(*descriptors, FLAGS))
        except OSError:
            for descriptor in descriptors:  # Only a handle would have owned them.
                os.close(descriptor)
            raise

    def unblock(self) -> None:
        """A hang-up makes libcwiid fail the read or write that it is waiting on."""
        self._channels.hang_up()

    def close(self) -> None:
        """This comes after the handle is closed, because its last command stops the motor."""
        self._cleanup.close()

    def _resend(self, commands: socket.socket) -> None:
        with contextlib.suppress(OSError):  # The handle may be closed in mid-command.
            while command := commands.recv(LONGEST_PACKET):
                with contextlib.suppress(OSError):
                    self._channels.write(command[1:])
                # We claim success even when the remote has gone. After a failure libcwiid leaves a
                # mutex locked, and can then never be closed.
                commands.send(HANDSHAKE)


class Plain:
    """`cwiid_open`, which has years on real hardware, but only one adapter and no Remote Plus."""

    def __init__(self, radio: Radio, address: str) -> None:
        self.adapter = ""  # The kernel chooses the adapter, so it is known only once open.
        self._radio, self._address = radio, address

    def open(self) -> int:
        pointer = cwiid.checked(self._radio.open_plain(self._address, FLAGS))
        adapters = self._radio.survey().adapters
        self.adapter = next((a.name for a in adapters if self._address in a.links), "")
        return pointer

    def unblock(self) -> None:
        """Every command waits for the remote's handshake, for ever if it is out of range."""
        self._radio.hang_up(self._address)

    def close(self) -> None:
        """There is nothing to close, because the handle owned the sockets."""


Route = Relayed | Plain
