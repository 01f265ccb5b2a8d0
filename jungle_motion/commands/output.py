"""Tells a fault of standard output from any other OSError, by catching it where it is written."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, cast

from jungle_motion.errors import UserError


class ReaderLeft(Exception):
    """Nobody reads the output any more, as in `jungle-motion detect *.csv | head`."""


@contextmanager
def watched_output() -> Iterator[None]:
    if sys.stdout is None:  # A program that was started with no console has none.
        yield
        return
    output = _Output(sys.stdout)
    with redirect_stdout(cast(TextIO, output)):
        try:
            yield
        finally:
            output.flush()


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._faults():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._faults():
            self._stream.flush()

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes once more as it exits, and would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if error.errno == errno.EPIPE or (error.errno, sys.platform) == (errno.EINVAL, "win32"):
                raise ReaderLeft from error
            cause = f"cannot write the output: {error.strerror}; send it elsewhere"
            raise UserError(cause) from error
