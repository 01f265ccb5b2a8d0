"""Windows' Bluetooth calls, over virtual remotes. They behave as Dolphin's source says they do.

Structures are read and written as bytes, at the offsets that bluetoothapis.h gives on x86-64.
"""

import ctypes
import math
import struct
from dataclasses import dataclass

from jungle_motion.events import now
from tests.virtual_wii.radio import VirtualRadio
from tests.virtual_wii.remote import VirtualRemote

SEARCH = struct.Struct("<I5iB7xQ")
DEVICE = struct.Struct("<I4xQI3iQ8x16x496s")
HID_SERVICE = bytes.fromhex("24110000 0000 0010 8000 00805f9b34fb")
RADIO = 0x7AD10
INVALID_PARAMETER, NOT_FOUND, TIMED_OUT = 87, 1168, 258


@dataclass
class Entry:
    """What Windows holds of one device."""

    name: str = ""
    remembered: bool = False
    authenticated: bool = False
    seen: int = 0
    connected_from: float = math.inf


class VirtualWindows:
    def __init__(self, radio: VirtualRadio) -> None:
        self.switched_on, self.refuses, self.attaching_takes = True, False, 0.2
        self.entries: dict[str, Entry] = {}
        self.inquiries: list[float] = []
        self.forgotten: list[str] = []
        self.open_handles = 0
        self._radio, self._listed = radio, []

    def is_connected(self, remote: VirtualRemote) -> bool:
        entry = self.entries.get(remote.address)
        return bool(entry and now() >= entry.connected_from)

    def switch_off(self, remote: VirtualRemote) -> None:
        """Windows still remembers it, but will never connect to it again."""
        self.entries[remote.address].connected_from = math.inf
        remote.drop()

    def BluetoothFindFirstRadio(self, params, handle):
        assert params.contents.value == 4
        if self.switched_on:
            handle.contents.value = RADIO
            self.open_handles += 2
        return self.switched_on

    def BluetoothFindFirstDevice(self, params, device):
        size, *kinds, inquire, _units, radio = SEARCH.unpack(params.contents)
        assert (size, radio) == (SEARCH.size, RADIO) and all(kinds)
        if inquire:
            self._inquire()
        self._listed = list(self.entries)
        self.open_handles += bool(self._listed)
        return self.BluetoothFindNextDevice(1, device)

    def BluetoothFindNextDevice(self, _search, device):
        assert DEVICE.unpack(device.contents)[0] == DEVICE.size
        if not self._listed:
            return False
        entry = self.entries[address := self._listed.pop()]
        connected = now() >= entry.connected_from
        number, name = int(address.replace(":", ""), 16), entry.name.encode("utf-16-le")
        state = connected, entry.remembered, entry.authenticated, entry.seen
        ctypes.memmove(device, DEVICE.pack(DEVICE.size, number, 0, *state, name), DEVICE.size)
        return True

    def BluetoothRemoveDevice(self, number):
        self.forgotten.append(address := _address(number.contents.value))
        return 0 if self.entries.pop(address, None) else NOT_FOUND

    def BluetoothSetServiceState(self, radio, device, service, state):
        assert (radio.value, service, state) == (RADIO, HID_SERVICE, 1)
        entry = self.entries[address := _address(DEVICE.unpack(device.contents)[1])]
        if entry.remembered:
            return INVALID_PARAMETER
        if self.refuses or address not in self._blinking():
            return TIMED_OUT
        entry.remembered, entry.connected_from = True, now() + self.attaching_takes
        return 0

    def CloseHandle(self, _handle):
        self.open_handles -= 1

    BluetoothFindRadioClose = BluetoothFindDeviceClose = CloseHandle

    def _blinking(self) -> dict[str, VirtualRemote]:
        return {remote.address: remote for remote in self._radio.remotes if remote.discoverable}

    def _inquire(self) -> None:
        """A device's name is missing the first time that it answers."""
        self.inquiries.append(now())
        for address, remote in self._blinking().items():
            entry = self.entries.setdefault(address, Entry())
            entry.name = remote.model.name if entry.seen else entry.name
            entry.seen = len(self.inquiries)


def _address(number: int) -> str:
    return number.to_bytes(6).hex(":").upper()
