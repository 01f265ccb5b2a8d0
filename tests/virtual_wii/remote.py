"""A Wii Remote at the level of HID reports, for the real libcwiid to talk to."""

import ctypes
import socket
import threading
from collections.abc import Callable

from jungle_motion.controllers.wiimote.linux.radio import CONTROL, INTERRUPT
from jungle_motion.events import Control, now
from tests.virtual_wii.hand import VirtualHand
from tests.virtual_wii.models import (
    NUNCHUK,
    NUNCHUK_BLOCK,
    REMOTE_BLOCK,
    Accessory,
    Model,
)

SET_LEDS, SET_MODE, ASK_STATUS, WRITE, READ = 0x11, 0x12, 0x15, 0x16, 0x17
STATUS, DATA, DONE, MOTION, MOTION_AND_ACCESSORY = 0x20, 0x21, 0x22, 0x31, 0x35
# The two button bytes, from the lowest bit. Not the decoder's table, so that each checks the other.
WIRE_ORDER = (
    "spare-2",
    "spare-1",
    "grab",
    "flip",
    "spare-4",
    "",
    "",
    "pause",
    "left",
    "right",
    "down",
    "up",
    "spare-3",
)


class VirtualRemote:
    """Any thread may work it. It starts with its 1+2 pressed."""

    def __init__(self, address: str, model: Model, accessory: Accessory | None) -> None:
        self.address, self.model = address, model
        self.hand = VirtualHand(address, REMOTE_BLOCK)
        self.nunchuk = VirtualHand(f"{address}/nunchuk", NUNCHUK_BLOCK)
        self.battery = 79  # This byte stands for 75%.
        self.leds = 0
        self.rumbling = False  # as last commanded: a real motor runs on after a hang-up
        self.rumbles = 0
        self.discoverable = True
        self.adapter: str | None = None  # while linked
        self.channels: dict[int, socket.socket] = {}
        self.before_command: Callable[[bytes], None] = lambda command: None  # to stage a fault
        self.ignores: Callable[[bytes], bool] = lambda command: False
        self._lock = threading.RLock()
        # Keeps the GIL. Winning it back from a busy game after each report would spoil the rate.
        self._send = ctypes.PyDLL(None).send
        self._send.argtypes = (ctypes.c_int, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_int)
        self._accessory = accessory
        self._awake = self.silent = self._continuous = False
        self._mode: int | None = None
        self._undelivered: list[tuple[int, bytes]] = []
        self._forgotten: list[socket.socket] = []  # of a link that the host still believes in

    def plug(self, accessory: Accessory | None = NUNCHUK) -> None:
        with self._lock:
            self._accessory, self._awake = accessory, False
            self._mode = None  # after a status that nobody asked for, it waits to be told again
            self._report_status()

    def unplug(self) -> None:
        self.plug(None)

    def loosen_plug(self) -> None:
        """Too brief for the remote to notice, but the accessory restarts, uninitialised."""
        self._awake = False

    def drop(self) -> None:
        """Switched off."""
        with self._lock:
            self._restart()
            while self._forgotten:
                with self._forgotten.pop() as channel:
                    channel.shutdown(socket.SHUT_RDWR)

    def go_silent(self) -> None:
        """Out of range: the link stays, and nothing crosses it."""
        self.silent = True

    def come_back(self) -> None:
        """In range again, on the same link."""
        with self._lock:
            self.silent = False
            while self._undelivered:
                self._take(*self._undelivered.pop(0))

    def sync(self) -> None:
        """In range, with 1+2 pressed. If it was silent, the host never hears its old link end."""
        with self._lock:
            if self.silent:
                self._restart()
            else:
                self.drop()
            self.silent, self.discoverable = False, True

    def send_raw(self, packet: bytes, psm: int = INTERRUPT) -> bool:
        with self._lock:
            if self.silent or not (channel := self.channels.get(psm)):
                return False
            return bool(self._send(channel.fileno(), packet, len(packet), socket.MSG_DONTWAIT) >= 0)

    def accept(self, adapter: str, psm: int) -> socket.socket:
        ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with self._lock:
            self.adapter, self.discoverable, self.channels[psm] = adapter, False, ours
        return theirs

    def listen(self) -> None:
        """Obeys every command that is waiting."""
        with self._lock:
            hung_up = False
            for psm in (INTERRUPT, CONTROL):
                while command := self._receive(psm):
                    self.before_command(command[1:])
                    if self.silent:
                        self._undelivered.append((psm, command))
                    elif self.channels and not self.ignores(command[1:]):
                        self._take(psm, command)
                hung_up |= command == b""
            if hung_up:
                self.drop()

    def tick(self) -> None:
        with self._lock:
            if not self._continuous or self._mode not in (MOTION, MOTION_AND_ACCESSORY):
                return
            self.hand.buttons()
            body, hands = self.hand.acceleration(now()), [self.hand]
            if self._mode == MOTION_AND_ACCESSORY:
                body += (self._nunchuk_bytes() if self._awake else b"").ljust(16, b"\xff")
                hands += [self.nunchuk] * self._awake
            packet = self._packet(self._mode, body)
            t = now()
            if self.send_raw(packet):
                for hand in hands:
                    hand.sent.append(t)

    def _restart(self) -> None:
        self._forgotten += self.channels.values()
        self.channels, self._undelivered = {}, []
        self.adapter, self._mode, self._awake = None, None, False

    def _receive(self, psm: int) -> bytes | None:
        try:
            return self.channels[psm].recv(23, socket.MSG_DONTWAIT)
        except (KeyError, BlockingIOError):
            return None
        except ConnectionResetError:  # closed with reports unread; its last commands come next
            return self._receive(psm)

    def _take(self, psm: int, packet: bytes) -> None:
        command, body = packet[1], packet[2:]
        if psm == CONTROL:
            if not self.model.takes_control_channel:
                self.drop()
                return
            self.send_raw(b"\0", CONTROL)
        rumble = bool(body[0] & 1)  # every command carries it
        self.rumbles += rumble and not self.rumbling
        self.rumbling = rumble
        if command == SET_LEDS:
            self.leds = body[0] >> 4
        elif command == SET_MODE:
            self._continuous, self._mode = bool(body[0] & 4), body[1]
        elif command == ASK_STATUS:
            self._report_status()
        elif command == WRITE:
            self._awake |= bool(self._accessory) and body[1:6] == b"\xa4\x00\xf0\x01\x55"
            self.send_raw(self._packet(DONE, bytes([WRITE, 0])))
        elif command == READ:
            self._answer(bool(body[0] & 4), body[2:4], body[5])

    def _answer(self, register: bool, address: bytes, size: int) -> None:
        if register and not self._accessory:
            self.send_raw(self._packet(DATA, b"\xf7" + address + bytes(16)))
            return
        if register and self._accessory:
            memory = self._accessory.registers(self._awake)
        elif self.model.calibration:
            memory = bytes(0x16) + self.model.calibration
        else:
            return
        data = memory[address[1] :][:size].ljust(16, b"\0")
        self.send_raw(self._packet(DATA, bytes([size - 1 << 4]) + address + data))

    def _report_status(self) -> None:
        flags = self.leds << 4 | (2 if self._accessory else 0)
        self.send_raw(self._packet(STATUS, bytes([flags, 0, 0, self.battery])))

    def _nunchuk_bytes(self) -> bytes:
        held = self.nunchuk.buttons()
        x = 128 + 96 * ((Control.RIGHT in held) - (Control.LEFT in held))
        y = 128 + 96 * ((Control.UP in held) - (Control.DOWN in held))
        released = (Control.FLIP_OR_GRAB not in held) | (Control.FLIP not in held) << 1
        return bytes([x, y, *self.nunchuk.acceleration(now()), released])

    def _packet(self, report: int, body: bytes) -> bytes:
        buttons = sum(1 << WIRE_ORDER.index(control) for control in self.hand.held)
        return bytes([0xA1, report]) + buttons.to_bytes(2, "big") + body
