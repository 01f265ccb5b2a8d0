"""A log's lines, whatever saved it, read one at a time and within limits."""

import io
import re
from collections.abc import Generator, Iterator
from pathlib import Path

from jungle_motion.textfiles import BINARY, fault, wide_encoding
from jungle_motion.traces.log_files import LogFile

LARGEST_FILE = 256 * 2**20  # bytes
MOST_LINES = 5_000_000  # 13 hours at 100 Hz
LONGEST_LINE = 10_000  # characters

_OTHER_KINDS = {
    b"\x1f\x8b": "compressed with gzip; unpack it, or if it is a game, use `jungle-motion replay`",
    b"PK\x03\x04": "a workbook or a zip archive; save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "a workbook; save the sheet as CSV",
}
_NOTHING = re.compile(r'[\s,;|"\ufeff]*$|```\w*$')  # A sheet's empty row has separators.

Line = tuple[int, str]

is_comment = re.compile(r'[\s,;|"\ufeff]*#').match
# A row that starts with a sheet's error, such as #DIV/0!, passes for a comment.
starts_with_an_error = re.compile(r'[\s,;|"]*#([A-Z/0]+[!?]|N/A)"?([,;|\t]| +[-+#\d])').match
is_tag = re.compile(r'[\s"]*<[^,;|\t]*(=.*)?>[\s,;"]*$').match


def numbered_lines(log: LogFile) -> Generator[Line, None, None]:
    """The lines that hold something."""
    with log.opened() as file:
        _check_size(log.path, None, log.size)
        start = file.peek(4)
        for mark, kind in _OTHER_KINDS.items():
            if start.startswith(mark):
                raise fault(log.path, None, f"this is {kind}")
        # Numbers read the same in every 8-bit encoding, so a title's accents do not matter.
        with io.TextIOWrapper(file, wide_encoding(start) or "utf-8", errors="replace") as text:
            yield from _lines_of(text, log.path)


def _lines_of(text: io.TextIOBase, path: Path) -> Iterator[Line]:
    number = size = 0
    while line := text.readline(LONGEST_LINE + 1):
        number += 1
        size += len(line)
        _check_size(path, number, size)  # a pipe has no size beforehand
        line = line.rstrip("\n\x1a")
        if BINARY.search(line):
            raise fault(path, number, "this is not plain text; save the log as CSV")
        if len(line) > LONGEST_LINE:
            cause = f"longer than the limit of {LONGEST_LINE:,} characters; is it the right file?"
            raise fault(path, number, cause)
        if number > MOST_LINES:
            raise fault(path, number, f"past the limit of {MOST_LINES:,} lines; split the log")
        if not _NOTHING.match(line):
            yield number, line


def _check_size(path: Path, line: int | None, size: int) -> None:
    if size > LARGEST_FILE:
        cause = f"larger than the limit of {LARGEST_FILE // 2**20} MiB; split the log"
        raise fault(path, line, cause)
