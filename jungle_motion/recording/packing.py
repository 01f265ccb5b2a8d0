"""A gzip file that can be read up to its last flush, whenever its writer dies."""

import errno
import gzip
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Self

from jungle_motion.recording.format import GZIP_HEADER, LARGEST

_ZLIB_HEADER = 10  # bytes, which GZIP_HEADER replaces
_LEVEL = 5


class Packer:
    """Every method raises OSError if the disk fails."""

    def __init__(self, path: Path, first_line: bytes) -> None:
        self._deflate = zlib.compressobj(_LEVEL, wbits=zlib.MAX_WBITS | 16)
        self._size = len(first_line)
        start = self._deflate.compress(first_line) + self._deflate.flush(zlib.Z_SYNC_FLUSH)
        is_new = not os.path.lexists(path)
        self._file = path.open("wb", buffering=0)
        try:
            self._write(GZIP_HEADER + start[_ZLIB_HEADER:])
        except OSError:
            self._file.close()
            if is_new:
                with suppress(OSError):
                    path.unlink()
            raise

    def add(self, lines: bytes) -> None:
        self._size += len(lines)
        if self._size > LARGEST:  # a game left running must not become too large to open
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        self._write(self._deflate.compress(lines))

    def flush(self) -> None:
        self._write(self._deflate.flush(zlib.Z_SYNC_FLUSH))
        self._sync()

    def seal(self, last_line: bytes) -> None:
        """The last line is an uncompressed gzip member of its own, found without unpacking."""
        last = gzip.compress(last_line, compresslevel=0, mtime=0) if last_line else b""
        self._write(self._deflate.flush() + last)
        self._sync()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()

    def _write(self, data: bytes) -> None:
        while data:
            data = data[self._file.write(data) :]

    def _sync(self) -> None:
        try:
            os.fsync(self._file.fileno())
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # a pipe, or /dev/null
                raise
