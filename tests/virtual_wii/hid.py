"""The `hidapi` module's calls, over virtual remotes. The real module is tested in tests/radio."""

import contextlib
import os
import select
import time

from jungle_motion.controllers.wiimote.radio import CONTROL, INTERRUPT
from tests.virtual_wii.radio import VirtualRadio
from tests.virtual_wii.remote import VirtualRemote

USB, BLUETOOTH = 1, 2


class VirtualHidapi:
    """Shows a radio's remotes as paired with the system, or as the four slots of a DolphinBar."""

    def __init__(self, radio: VirtualRadio, folder: os.PathLike[str]) -> None:
        self.dolphinbar = False
        self._radio, self._folder = radio, os.fsencode(folder)

    def enumerate(self, vendor: int, product: int) -> list[dict[str, object]]:
        remotes = self._radio.remotes
        if self.dolphinbar:
            return [self._entry(slot, USB, "", "Nintendo RVL-CNT-01") for slot in range(4)]
        return [
            self._entry(number, BLUETOOTH, remote.address.lower(), remote.model.name)
            for number, remote in enumerate(remotes)
            if remote.adapter or remote.discoverable
        ]

    def device(self) -> "_Device":
        return _Device(self)

    def remote_at(self, path: bytes) -> VirtualRemote | None:
        number = int(path[-1:])
        return self._radio.remotes[number] if number < len(self._radio.remotes) else None

    def _entry(self, number: int, bus: int, serial: str, name: str) -> dict[str, object]:
        path = b"%s/hidraw%d" % (self._folder, number)
        os.close(os.open(path, os.O_CREAT, 0o600))
        return {
            "path": path,
            "product_id": 0x0306,
            "product_string": name,
            "serial_number": serial,
            "bus_type": bus,
            "interface_number": number if bus == USB else -1,
        }


class _Device:
    def __init__(self, system: VirtualHidapi) -> None:
        self._system = system
        self._sockets = contextlib.ExitStack()

    def open_path(self, path: bytes) -> None:
        self._channel = None
        if (remote := self._system.remote_at(path)) and remote.discoverable:
            self._sockets.enter_context(remote.accept("hid", CONTROL))
            self._channel = self._sockets.enter_context(remote.accept("hid", INTERRUPT))

    def read(self, size: int, milliseconds: int) -> list[int]:
        if self._channel:
            if not select.select([self._channel], [], [], milliseconds / 1000)[0]:
                return []
            with contextlib.suppress(ConnectionError):
                if packet := self._channel.recv(size + 1):
                    return list(packet[1:])
        if not self._system.dolphinbar:  # A bar's slot stays when its remote goes.
            raise OSError("read error")
        time.sleep(milliseconds / 1000)
        return []

    def write(self, command: bytes) -> int:
        with contextlib.suppress(ConnectionError):
            return self._channel.send(b"\xa2" + command) - 1 if self._channel else -1
        return -1

    def error(self) -> str:
        return "Broken pipe"

    def close(self) -> None:
        self._sockets.close()
