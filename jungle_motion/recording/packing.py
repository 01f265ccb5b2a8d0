"""A gzip file that can be read up to the last lines added, whenever its writer dies."""

import errno
import gzip
import os
import threading
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Self

from jungle_motion.recording.format import GZIP_HEADER, LARGEST

SYNC_EVERY = 1.0  # seconds
_ZLIB_HEADER = 10  # bytes, which GZIP_HEADER replaces
_END_MARK_ROOM = 64
_LEVEL = 5


class Packer:
    """Every method raises OSError if the disk fails."""

    def __init__(self, path: Path, first_line: bytes) -> None:
        self._deflate = zlib.compressobj(_LEVEL, wbits=zlib.MAX_WBITS | 16)
        self._size = 0
        self._sync_fault: OSError | None = None
        self._closing = threading.Event()
        # An SD card can take seconds to sync, and writing must go on meanwhile.
        self._syncer = threading.Thread(target=self._keep_syncing, name="syncer", daemon=True)
        is_new = not os.path.lexists(path)
        self._file = path.open("wb", buffering=0)
        try:
            self._write(GZIP_HEADER + self._packed(first_line)[_ZLIB_HEADER:])
        except OSError:
            self._file.close()
            if is_new:
                with suppress(OSError):
                    path.unlink()
            raise
        self._syncer.start()

    def add(self, lines: bytes) -> None:
        self._write(self._packed(lines))

    def seal(self, last_line: bytes) -> None:
        """The last line is an uncompressed gzip member of its own, found without unpacking."""
        last = gzip.compress(last_line, compresslevel=0, mtime=0) if last_line else b""
        self._write(self._deflate.flush() + last)

    def sync(self) -> None:
        try:
            os.fsync(self._file.fileno())
        except OSError as error:
            # A pipe or the null device cannot be synced. Windows says so with EBADF.
            if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EBADF):
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._syncer.join()
        self._file.close()

    def _packed(self, lines: bytes) -> bytes:
        self._size += len(lines)
        if self._size > LARGEST - _END_MARK_ROOM:  # a game left running must still open
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        return self._deflate.compress(lines) + self._deflate.flush(zlib.Z_SYNC_FLUSH)

    def _write(self, data: bytes) -> None:
        if self._sync_fault:
            raise self._sync_fault
        while data:
            data = data[self._file.write(data) :]

    def _keep_syncing(self) -> None:
        try:
            while not self._closing.wait(SYNC_EVERY):
                self.sync()
        except OSError as error:
            self._sync_fault = error
