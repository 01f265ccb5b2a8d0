"""Writing to a remote on Windows.

There, a real named pipe takes the device's place. Elsewhere a stand-in takes `_winapi`'s.
"""

import importlib
import sys
import uuid
from types import SimpleNamespace
from unittest.mock import patch

import pytest

MODULE = "jungle_motion.controllers.wiimote.hid.windows_port"


class Pipe:
    """A write waits once the pipe is full."""

    def __init__(self):
        import _winapi as api

        self.path, self._api = rf"\\.\pipe\{uuid.uuid4()}", api
        messages = api.PIPE_TYPE_MESSAGE | api.PIPE_READMODE_MESSAGE
        self._handle = api.CreateNamedPipe(
            self.path, api.PIPE_ACCESS_INBOUND, messages, 1, 64, 64, 0, api.NULL
        )

    def take(self):
        return self._api.ReadFile(self._handle, 64)[0]


class StandIn:
    """As a pipe does, it holds 64 bytes. A write beyond those ends only if it is cancelled."""

    GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_OVERLAPPED, NULL = 1 << 30, 3, 1 << 30, 0
    WAIT_TIMEOUT, ERROR_OPERATION_ABORTED = 258, 995
    path = "device"

    def __init__(self):
        self._held = []

    def take(self):
        return self._held.pop(0)

    def CreateFile(self, path, _access, _sharing, _security, _creation, flags, _template):
        if path != self.path:
            raise FileNotFoundError(path)
        return flags

    def WriteFile(self, flags, data, overlapped=False):
        self._error = 0 if sum(map(len, self._held)) + len(data) <= 64 else None
        if self._error == 0:
            self._held.append(data)
        else:
            assert overlapped and flags & self.FILE_FLAG_OVERLAPPED, "it would wait for ever"
        return SimpleNamespace(event=1, cancel=self._cancel, GetOverlappedResult=self._result), 0

    def WaitForSingleObject(self, _event, _milliseconds):
        return self.WAIT_TIMEOUT if self._error is None else 0

    def CloseHandle(self, _handle):
        pass

    def _cancel(self):
        self._error = self.ERROR_OPERATION_ABORTED

    def _result(self, _wait):
        assert self._error is not None, "it would wait for ever"
        return 0, self._error


@pytest.fixture
def device():
    device = Pipe() if sys.platform == "win32" else StandIn()
    modules = {} if sys.platform == "win32" else {"_winapi": device}
    importlib.import_module("jungle_motion.controllers.wiimote.driver_link")
    with patch.dict(sys.modules, modules), patch.object(sys, "platform", "win32"):
        exact_writes = importlib.import_module(MODULE).ExactWrites
    device.padded = []  # These are the commands that were left to hidapi.
    hidapi = SimpleNamespace(read=None, write=device.padded.append, close=lambda: None)
    device.open = lambda path=device.path: exact_writes(hidapi, path)
    return device


def test_each_command_is_written_at_its_exact_length(device):
    port, commands = device.open(), [b"\x15\x00", b"\x12\x04\x31"]
    for command in commands:
        port.write(command)
    assert [device.take(), device.take()] == commands
    port.close()
    assert device.padded == []


def test_a_device_that_cannot_be_opened_twice_is_written_to_by_hidapi(device):
    device.open("absent").write(b"\x15\x00")
    assert device.padded == [b"\x15\x00"]


def test_a_write_to_a_dead_remote_is_given_up(device):
    port = device.open()
    with pytest.raises(TimeoutError):
        for _command in range(100):
            port.write(bytes(22))
    port.close()
    assert device.padded == []
