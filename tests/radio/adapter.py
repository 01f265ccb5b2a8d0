"""A virtual Bluetooth 2.0 adapter: HCI over a byte stream, and the remotes' end of L2CAP."""

import asyncio
import struct
from contextlib import suppress

from jungle_motion.controllers.wiimote.linux.bluez import packed, spelled
from jungle_motion.controllers.wiimote.linux.radio import MOST_LINKS

PAGE_TIMEOUT, LINK_LIMIT, REMOTE_HUNG_UP, LOCAL_HUNG_UP = 0x04, 0x09, 0x13, 0x16
SIGNALLING = 1
FIRST_CHANNEL = 0x40  # a remote's channel number is its PSM plus this
FIXED_REPLIES = {
    0x0C14: bytes(248),  # local name
    0x0C23: bytes(3),  # device class
    0x0C25: bytes(2),  # voice setting
    0x0C38: b"\1",  # number of access codes
    0x0C3A: b"\1\x33\x8b\x9e",  # current access code
    0x1001: struct.pack("<BHBHH", 3, 0, 3, 0xFFFF, 0),  # version
    0x1002: bytes(64),  # optional commands
    0x1003: bytes(8),  # features
    0x1005: struct.pack("<HBHH", 339, 0, 16, 0),  # buffers
}


class Adapter:
    def __init__(self, number, remotes):
        self._name, self._address = f"hci{number}", bytes([number, 0, 0, 0x01, 0xAA, 0])
        self._remotes = remotes
        self._links = {}  # remotes, by handle
        self._channels = {}  # (the host's channel, the socket to the remote), by (handle, PSM)
        self._last_handle = 0
        self._inquiry = None

    async def serve(self, reader, writer):
        self._writer, self._loop = writer, asyncio.get_running_loop()
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                if await reader.readexactly(1) == b"\1":
                    opcode, size = struct.unpack("<HB", await reader.readexactly(3))
                    self._command(opcode, await reader.readexactly(size))
                else:
                    handle, size = struct.unpack("<HH", await reader.readexactly(4))
                    self._data(handle & 0xFFF, await reader.readexactly(size))
        writer.close()
        for handle in list(self._links):
            self._disconnect(handle, LOCAL_HUNG_UP)

    def _write(self, packet):
        if not self._writer.is_closing():
            self._writer.write(packet)

    def _event(self, code, body):
        self._write(bytes([4, code, len(body)]) + body)

    def _command(self, opcode, body):
        slow = {
            0x0401: self._inquire,
            0x0405: self._connect,
            0x0406: lambda b: self._disconnect(int.from_bytes(b[:2], "little"), LOCAL_HUNG_UP),
            0x040F: lambda b: self._event(0x1D, b"\0" + b),  # packet type
            0x0419: self._tell_name,
            0x041B: lambda b: self._event(0x0B, b"\0" + b + bytes(8)),  # features
            0x041F: lambda b: self._event(0x1C, b"\0" + b + bytes(2)),  # clock offset
        }
        if opcode in slow:
            self._event(0x0F, struct.pack("<BBH", 0, 1, opcode))
            slow[opcode](body)
            return
        if opcode == 0x0402 and self._inquiry:
            self._inquiry.cancel()
        echoes = {0x0408: body[:6], 0x080D: body[:2], 0x0C37: body[:2], 0x1009: self._address}
        reply = echoes.get(opcode) or FIXED_REPLIES.get(opcode, b"")
        self._event(0x0E, struct.pack("<BHB", 1, opcode, 0) + reply)

    def _remote(self, body):
        return next(remote for remote in self._remotes if remote.address == spelled(body[:6]))

    def _inquire(self, body):
        for remote in self._remotes:
            if remote.discoverable and int.from_bytes(body[:3], "little") in remote.model.inquiries:
                kind = remote.model.device_class.to_bytes(3, "little")
                self._event(0x02, b"\1" + packed(remote.address) + b"\1\0\0" + kind + bytes(2))
        self._inquiry = self._loop.call_later(body[3] * 1.28, self._event, 0x01, b"\0")

    def _tell_name(self, body):
        name = self._remote(body).model.name.encode()
        self._event(0x07, b"\0" + body[:6] + name.ljust(248, b"\0"))

    def _connect(self, body):
        remote = self._remote(body)
        self._last_handle += 1
        if not remote.discoverable:
            status = PAGE_TIMEOUT
        elif len(self._links) >= MOST_LINKS:
            status = LINK_LIMIT
        else:
            status, self._links[self._last_handle] = 0, remote
        self._event(0x03, struct.pack("<BH6sBB", status, self._last_handle, body[:6], 1, 0))

    def _disconnect(self, handle, reason):
        for key in [key for key in self._channels if key[0] == handle]:
            _, channel = self._channels.pop(key)
            self._loop.remove_reader(channel)
            channel.close()
        if self._links.pop(handle, None):
            self._event(0x05, struct.pack("<BHB", 0, handle, reason))

    def _send(self, handle, channel, body):
        head = struct.pack("<BHHHH", 2, handle | 0x2000, len(body) + 4, len(body), channel)
        self._write(head + body)

    def _pass_on(self, handle, psm):
        hosts, channel = self._channels[handle, psm]
        with suppress(ConnectionError):
            if packet := channel.recv(64):
                self._send(handle, hosts, packet)
                return
        self._disconnect(handle, REMOTE_HUNG_UP)

    def _data(self, handle, frame):
        self._event(0x13, struct.pack("<BHH", 1, handle, 1))
        remote, number = self._links.get(handle), int.from_bytes(frame[2:4], "little")
        if not remote or remote.silent:
            return
        if number == SIGNALLING:
            self._signal(handle, frame[4], frame[5], frame[8:])
        else:
            with suppress(ConnectionError):
                self._channels[handle, number - FIRST_CHANNEL][1].send(frame[4:])

    def _signal(self, handle, code, ident, body):
        def answer(code, ident, *words):
            packet = struct.pack(f"<BBH{len(words)}H", code, ident, 2 * len(words), *words)
            self._send(handle, SIGNALLING, packet)

        first, second = struct.unpack("<HH", body[:4].ljust(4, b"\0"))
        if code == 0x02:  # connect
            channel = self._links[handle].accept(self._name, first)
            self._channels[handle, first] = second, channel
            self._loop.add_reader(channel, self._pass_on, handle, first)
            answer(0x03, ident, first + FIRST_CHANNEL, second, 0, 0)
            answer(0x04, 0x80 + first, second, 0)
        elif code == 0x04:  # configure
            answer(0x05, ident, self._channels[handle, first - FIRST_CHANNEL][0], 0, 0)
        elif code == 0x06:  # disconnect, on which a remote switches off
            answer(0x07, ident, first, second)
            self._disconnect(handle, REMOTE_HUNG_UP)
        elif code == 0x0A:  # information: not supported
            answer(0x0B, ident, first, 1)
