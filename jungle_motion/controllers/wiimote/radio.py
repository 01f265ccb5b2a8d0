"""What the scanner needs from Bluetooth, whether it is the kernel's or a virtual one."""

import socket
import threading
from enum import StrEnum
from typing import NamedTuple, Protocol

from jungle_motion.controllers.wiimote.faults import Problem

CONTROL, INTERRUPT = 0x11, 0x13  # the two HID channels, connected in this order
GENERAL_INQUIRY, LIMITED_INQUIRY = 0x9E8B33, 0x9E8B00
MOST_LINKS = 7  # Bluetooth's own limit for one adapter


class Power(StrEnum):
    UP = "up"
    DOWN = "down"
    BLOCKED = "blocked"
    SWITCHED_OFF = "switched off"  # by hardware


class Adapter(NamedTuple):
    name: str  # "hci0"
    address: str
    power: Power
    links: tuple[str, ...]  # every device connected through it, ours or not


class Survey(NamedTuple):
    adapters: tuple[Adapter, ...] = ()
    problems: tuple[Problem, ...] = ()  # apart from those that the adapters' power shows


class Sighting(NamedTuple):
    address: str
    device_class: int


class Radio(Protocol):
    """Any call may wait. `inquire` and `connect` raise OSError."""

    def survey(self) -> Survey: ...

    def inquire(self, adapter: Adapter, access_code: int) -> list[Sighting]: ...

    def name(self, adapter: Adapter, address: str) -> str | None: ...

    def connect(
        self, adapter: Adapter, address: str, channel: int, give_up: threading.Event
    ) -> socket.socket:
        """A blocking SEQPACKET socket."""

    def open_plain(self, address: str, flags: int) -> int | None:
        """`cwiid_open`: libcwiid makes its own sockets, on the adapter that the kernel picks."""

    def hang_up(self, address: str) -> None:
        """Shuts down the sockets behind `open_plain`, to free whoever waits on them."""
