"""What the scanner needs from Bluetooth, whether it is the kernel's or a virtual one."""

import socket
import threading
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple, Protocol

from jungle_motion.controllers.wiimote.faults import Problem

CONTROL, INTERRUPT = 0x11, 0x13  # The two HID channels must be connected in this order.
GENERAL_INQUIRY, LIMITED_INQUIRY = 0x9E8B33, 0x9E8B00
INQUIRY_SECONDS = 2.56  # A shorter inquiry would not cover a whole train of frequencies.
MOST_LINKS = 7  # Bluetooth itself allows one adapter no more than this.


class Power(StrEnum):
    UP = "up"
    DOWN = "down"
    BLOCKED = "blocked"
    SWITCHED_OFF = "switched off"  # A switch on the computer blocks it.


class Adapter(NamedTuple):
    name: str  # The kernel names adapters hci0, hci1 and so on.
    address: str
    power: Power
    links: tuple[str, ...]  # It lists every device that is connected through it, ours or not.


class Survey(NamedTuple):
    adapters: tuple[Adapter, ...] = ()
    problems: tuple[Problem, ...] = ()  # An adapter that is off shows in its power, not here.

    @property
    def summary(self) -> str:
        adapters = [f"{adapter.name} is {adapter.power}" for adapter in self.adapters]
        return ", ".join([*adapters, *self.problems])


class Sighting(NamedTuple):
    address: str
    device_class: int


class Radio(Protocol):
    """Any call may wait. `inquire`, `name` and `connect` raise OSError."""

    def survey(self) -> Survey: ...

    def inquire(
        self, adapter: Adapter, access_code: int, enough: Callable[[], bool]
    ) -> Iterator[Sighting]:
        """Gives each answer as it comes, until the inquiry is over or `enough` says so."""

    def name(self, adapter: Adapter, address: str, enough: Callable[[], bool]) -> str | None: ...

    def connect(
        self, adapter: Adapter, address: str, channel: int, give_up: threading.Event
    ) -> socket.socket:
        """A blocking SEQPACKET socket."""

    def open_plain(self, address: str, flags: int) -> int | None:
        """`cwiid_open`: libcwiid makes its own sockets, on the adapter that the kernel picks."""

    def hang_up(self, address: str) -> None:
        """Shuts down the sockets behind `open_plain`, to free whoever waits on them."""
