"""The `hidapi` module's calls, over virtual remotes. The real module is tested in tests/radio."""

import contextlib
import os
import select
import time

from jungle_motion.controllers.wiimote.linux.radio import CONTROL, INTERRUPT
from tests.virtual_wii.radio import VirtualRadio
from tests.virtual_wii.remote import VirtualRemote

USB, BLUETOOTH = 1, 2


class VirtualHidapi:
    """Shows a radio's remotes as paired with the system, or as the four slots of a DolphinBar."""

    def __init__(self, radio: VirtualRadio, folder: os.PathLike[str]) -> None:
        self.dolphinbar = False
        self.windows = None  # With a VirtualWindows, only the remotes that it has connected show.
        self.opened: list[bytes] = []
        self.open_devices: set[_Device] = set()
        self._radio, self._folder = radio, os.fsencode(folder)

    def enumerate(self, vendor: int, product: int) -> list[dict[str, object]]:
        remotes = self._radio.remotes
        if self.dolphinbar:
            return [self._entry(slot, USB, "", "Nintendo RVL-CNT-01") for slot in range(4)]
        return [
            self._entry(number, BLUETOOTH, remote.address.lower(), remote.model.name)
            for number, remote in enumerate(remotes)
            if self._shows(remote)
        ]

    def replug(self) -> None:
        """The bar comes back under the same paths, but what was open stays dead."""
        for device in tuple(self.open_devices):
            device.unplugged = True

    def device(self) -> "_Device":
        return _Device(self)

    def remote_at(self, path: bytes) -> VirtualRemote | None:
        number = int(path[-1:])
        return self._radio.remotes[number] if number < len(self._radio.remotes) else None

    def _shows(self, remote: VirtualRemote) -> bool:
        if self.windows:
            return self.windows.is_connected(remote)
        return bool(remote.adapter or remote.discoverable)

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
        self._path, self._channel, self.unplugged = path, None, False
        self._system.opened.append(path)
        self._system.open_devices.add(self)
        self._link_up()

    def _link_up(self) -> None:
        if (remote := self._system.remote_at(self._path)) and remote.discoverable:
            self._sockets.enter_context(remote.accept("hid", CONTROL))
            self._channel = self._sockets.enter_context(remote.accept("hid", INTERRUPT))

    def read(self, size: int, milliseconds: int) -> list[int]:
        if self.unplugged:
            raise OSError("read error")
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
        if self.unplugged:
            return -1
        if self._system.dolphinbar:  # A bar takes a remote whether or not its slot is open.
            self._link_up()
        with contextlib.suppress(ConnectionError):
            return self._channel.send(b"\xa2" + command) - 1 if self._channel else -1
        return -1

    def error(self) -> str:
        return "Broken pipe"

    def close(self) -> None:
        self._sockets.close()
        self._system.open_devices.discard(self)
