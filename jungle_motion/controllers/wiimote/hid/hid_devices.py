"""Wii Remotes as HID devices, through hidapi: a DolphinBar's slots, and paired remotes."""

import importlib
import os
import re
import sys
import threading
from collections.abc import Callable, Collection
from functools import partial
from types import ModuleType
from typing import NamedTuple

from jungle_motion.controllers.wiimote import sysfs
from jungle_motion.controllers.wiimote.driver_link import Port

NINTENDO, REMOTES = 0x057E, (0x0306, 0x0330)
USB = 1  # This is hidapi's number for the bus.
LONGEST_REPORT = 22


class HidDevice(NamedTuple):
    path: bytes
    address: str | None  # Only a paired remote may have one. A DolphinBar does not pass it on.
    slot: int | None  # A DolphinBar numbers its four slots from 0.

    @property
    def forbidden(self) -> bool:
        return sys.platform == "linux" and not os.access(self.path, os.R_OK | os.W_OK)


def hidapi() -> ModuleType:
    """On Linux, the `hid` module goes through libusb, which sees no Bluetooth device."""
    return importlib.import_module("hidraw" if sys.platform == "linux" else "hid")


def find_devices() -> list[HidDevice]:
    found = {}
    for entry in hidapi().enumerate(NINTENDO, 0):
        path, name = entry["path"], entry["product_string"] or ""
        # A Wii U Pro Controller has a Remote Plus's numbers, but no accelerometer.
        if entry["product_id"] not in REMOTES or name.endswith(sysfs.WII_U_PRO):
            continue
        if sys.platform == "linux" and sysfs.kernel_drives(os.fsdecode(path)):
            continue
        # macOS lists a device once for each of its uses, always with the same path.
        if entry["bus_type"] == USB:
            found[path] = HidDevice(path, None, max(0, entry["interface_number"]))
        else:
            found[path] = HidDevice(path, _address(entry["serial_number"] or ""), None)
    return list(found.values())


def open_port(device: HidDevice) -> Port:
    if sys.platform == "win32":
        from jungle_motion.controllers.wiimote.hid.windows_port import ExactWrites

        return ExactWrites(HidPort(device.path), os.fsdecode(device.path))
    return HidPort(device.path)


class HidPort:
    def __init__(self, path: bytes) -> None:
        self._device = hidapi().device()
        try:
            self._device.open_path(path)
        except OSError as error:
            raise self._error(error) from error

    def read(self, seconds: float) -> bytes:
        return bytes(self._device.read(LONGEST_REPORT, max(1, round(seconds * 1000))))

    def write(self, command: bytes) -> None:
        if self._device.write(command) < 0:
            raise self._error("write failed")

    def close(self) -> None:
        self._device.close()

    def _error(self, otherwise: object) -> OSError:
        """hidapi keeps the system's error as words. Older versions keep none for a failed open."""
        try:
            return OSError(self._device.error() or str(otherwise))
        except (OSError, ValueError):
            return OSError(str(otherwise))


def _address(serial: str) -> str | None:
    """Each system spells a Bluetooth address in its own way."""
    digits = re.sub("[:-]", "", serial)
    is_address = re.fullmatch("[0-9A-Fa-f]{12}", digits)
    return bytes.fromhex(digits).hex(":").upper() if is_address else None


class Slots:
    """Keeps a DolphinBar's slots open between links.

    An empty slot is tried every second. Linux sleeps for 50 ms as it opens one, and hidapi keeps
    the GIL meanwhile, so opening it each time would stall the game.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: dict[bytes, Port] = {}  # by path
        self._kept: Collection[bytes] = ()

    def open(self, device: HidDevice) -> Port:
        """Closing this port only hands it back, unless it has broken."""
        with self._lock:
            port = self._idle.pop(device.path, None)
        port = port or open_port(device)
        return _Borrowed(port, partial(self._take_back, device.path, port))

    def keep_only(self, paths: Collection[bytes]) -> None:
        """A slot that is in use is closed when its link has finished with it."""
        with self._lock:
            self._kept = paths
            gone = [self._idle.pop(path) for path in self._idle.keys() - paths]
        for port in gone:
            port.close()

    def _take_back(self, path: bytes, port: Port, works: bool) -> None:
        with self._lock:
            if works and path in self._kept and path not in self._idle:
                self._idle[path] = port
                return
        port.close()


class _Borrowed:
    """An empty slot refuses writes. Only a bar that has been unplugged refuses reads."""

    def __init__(self, port: Port, hand_back: Callable[[bool], None]) -> None:
        self._port, self._hand_back = port, hand_back
        self._works = True

    def read(self, seconds: float) -> bytes:
        try:
            return self._port.read(seconds)
        except OSError:
            self._works = False
            raise

    def write(self, command: bytes) -> None:
        self._port.write(command)

    def close(self) -> None:
        self._hand_back(self._works)
