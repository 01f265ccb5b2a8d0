"""Windows wants each of a remote's commands at its exact length, but hidapi pads them all."""

import logging
import sys

from jungle_motion.controllers.wiimote.driver_link import Port
from jungle_motion.controllers.wiimote.faults import NO_ANSWER

assert sys.platform == "win32"

import _winapi  # noqa: E402

log = logging.getLogger(__name__)

SHARE_READING_AND_WRITING = 0x03
LONGEST_WRITE = 1000  # ms; a write to a remote that has died may never finish


class ExactWrites:
    """Writes through a handle of its own. Where a driver refuses that, hidapi writes after all."""

    def __init__(self, port: Port, path: str) -> None:
        self.read = port.read
        self._port = port
        self._handle: int | None = None
        try:
            self._handle = _winapi.CreateFile(
                path,
                _winapi.GENERIC_WRITE,
                SHARE_READING_AND_WRITING,
                _winapi.NULL,
                _winapi.OPEN_EXISTING,
                _winapi.FILE_FLAG_OVERLAPPED,
                _winapi.NULL,
            )
        except OSError as error:
            log.debug("%s cannot be opened a second time: %s", path, error)

    def write(self, command: bytes) -> None:
        if self._handle is not None:
            try:
                _write_in_time(self._handle, command)
            except TimeoutError:
                raise
            except OSError as error:
                log.debug("A write of the exact length failed: %s", error)
            else:
                return
        self._port.write(command)

    def close(self) -> None:
        if self._handle is not None:
            _winapi.CloseHandle(self._handle)
        self._port.close()


def _write_in_time(handle: int, command: bytes) -> None:
    writing, _error = _winapi.WriteFile(handle, command, overlapped=True)
    if _winapi.WaitForSingleObject(writing.event, LONGEST_WRITE) == _winapi.WAIT_TIMEOUT:
        writing.cancel()
    _written, error = writing.GetOverlappedResult(True)
    if error == _winapi.ERROR_OPERATION_ABORTED:
        raise TimeoutError(NO_ANSWER)
