"""The few calls of Windows' Bluetooth API that connect a remote, as in bluetoothapis.h."""

import ctypes
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int32, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p, pointer, sizeof
from functools import cache
from typing import NamedTuple

_HID_SERVICE = uuid.UUID("00001124-0000-1000-8000-00805f9b34fb").bytes_le
_SERVICE_ENABLE = 1
_INQUIRY_UNITS = 2  # of 1.28 s

_SIGNATURES = {
    "BluetoothFindFirstRadio": (c_void_p, c_void_p, c_void_p),
    "BluetoothFindRadioClose": (c_int32, c_void_p),
    "BluetoothFindFirstDevice": (c_void_p, c_void_p, c_void_p),
    "BluetoothFindNextDevice": (c_int32, c_void_p, c_void_p),
    "BluetoothFindDeviceClose": (c_int32, c_void_p),
    "BluetoothRemoveDevice": (c_uint32, c_void_p),
    "BluetoothSetServiceState": (c_uint32, c_void_p, c_void_p, c_void_p, c_uint32),
}


class DeviceInfo(ctypes.Structure):
    """BLUETOOTH_DEVICE_INFO"""

    _fields_ = (
        ("size", c_uint32),
        ("number", c_uint64),
        ("device_class", c_uint32),
        ("connected", c_int32),
        ("remembered", c_int32),
        ("authenticated", c_int32),
        ("seen_at", c_uint16 * 8),
        ("used_at", c_uint16 * 8),
        ("wide_name", c_uint16 * 248),
    )

    @property
    def address(self) -> str:
        return int(self.number).to_bytes(8)[2:].hex(":").upper()

    @property
    def name(self) -> str:
        return bytes(self.wide_name).decode("utf-16-le", "replace").partition("\0")[0]


class _SearchParams(ctypes.Structure):
    """BLUETOOTH_DEVICE_SEARCH_PARAMS"""

    _fields_ = (
        ("size", c_uint32),
        *((kind, c_int32) for kind in ("authenticated", "remembered", "unknown", "connected")),
        ("inquire", c_int32),
        ("inquiry_units", c_uint8),
        ("radio", c_void_p),
    )


class Libraries(NamedTuple):
    bluetooth: ctypes.CDLL
    kernel: ctypes.CDLL


@cache
def libraries() -> Libraries:
    """Raises OSError on a Windows that has no Bluetooth at all."""
    if sys.platform != "win32":
        raise OSError("this is not Windows")
    bluetooth = ctypes.WinDLL("bthprops.cpl")
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(bluetooth, name)
        function.restype, function.argtypes = result, arguments
    return Libraries(bluetooth, ctypes.WinDLL("kernel32"))


class WindowsRadio:
    def __init__(self, handle: c_void_p) -> None:
        self._handle, self._api = handle, libraries().bluetooth

    def devices(self, inquire: bool = False) -> list[DeviceInfo]:
        """All that Windows knows of, near or not. An inquiry first waits 2.56 s for new ones."""
        every_kind = (True,) * 4
        params = _SearchParams(
            sizeof(_SearchParams), *every_kind, inquire, _INQUIRY_UNITS, self._handle
        )
        device = DeviceInfo(sizeof(DeviceInfo))
        if not (search := self._api.BluetoothFindFirstDevice(pointer(params), pointer(device))):
            return []
        found = [DeviceInfo.from_buffer_copy(device)]
        while self._api.BluetoothFindNextDevice(search, pointer(device)):
            found.append(DeviceInfo.from_buffer_copy(device))
        self._api.BluetoothFindDeviceClose(search)
        return found

    def forget(self, device: DeviceInfo) -> None:
        _check(self._api.BluetoothRemoveDevice(pointer(c_uint64(device.number))))

    def attach(self, device: DeviceInfo) -> None:
        """Connects it as a HID device, which takes no PIN."""
        _check(
            self._api.BluetoothSetServiceState(
                self._handle, pointer(device), _HID_SERVICE, _SERVICE_ENABLE
            )
        )


@contextmanager
def open_radio() -> Iterator[WindowsRadio | None]:
    """Windows uses one adapter at most, and shows none while Bluetooth is switched off."""
    bluetooth, kernel = libraries()
    params, handle = c_uint32(sizeof(c_uint32)), c_void_p()  # Its only parameter is its own size.
    if not (search := bluetooth.BluetoothFindFirstRadio(pointer(params), pointer(handle))):
        yield None
        return
    bluetooth.BluetoothFindRadioClose(search)
    try:
        yield WindowsRadio(handle)
    finally:
        kernel.CloseHandle(handle)


def _check(result: int) -> None:
    if result:
        raise OSError(f"Windows error {result}")
