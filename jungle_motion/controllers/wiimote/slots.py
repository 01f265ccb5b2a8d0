"""Keeps a DolphinBar's slots open between links.

An empty slot is tried every second. Linux sleeps for 50 ms as it opens one, and hidapi keeps the
GIL meanwhile, so opening it each time would stall the game.
"""

import threading
from collections.abc import Callable, Collection
from functools import partial

from jungle_motion.controllers.wiimote import hid_devices
from jungle_motion.controllers.wiimote.driver_link import Port
from jungle_motion.controllers.wiimote.hid_devices import HidDevice


class Slots:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: dict[bytes, Port] = {}  # by path
        self._kept: Collection[bytes] = ()

    def open(self, device: HidDevice) -> Port:
        """Closing this port only hands it back, unless it has broken."""
        with self._lock:
            port = self._idle.pop(device.path, None)
        port = port or hid_devices.open_port(device)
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
