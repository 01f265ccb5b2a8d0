"""A log's lines, within limits, and which of them say something."""

import re
from collections.abc import Iterator, Sequence

from jungle_motion.textfiles import decode_log, fault
from jungle_motion.tools.logs.log_files import LogFile

LARGEST_FILE = 256 * 2**20  # bytes
MOST_LINES = 5_000_000  # 13 hours at 100 Hz
LONGEST_LINE = 10_000  # characters

_TOO_LARGE = f"larger than the limit of {LARGEST_FILE // 2**20} MiB; split the log"
_NOT_TEXT = "this is not plain text; save it as UTF-8 text"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
_OTHER_KINDS = {
    b"\x1f\x8b": "compressed with gzip; unpack it, or if it is a game, use `jungle-motion replay`",
    b"PK\x03\x04": "a workbook or a zip archive; save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": "a workbook; save the sheet as CSV",
}
# One object on a line of its own is a title, if rows follow it.
_JSON = re.compile(r"\s*(\[\s*[\[{]|\{(?!.*\} *\n\s*[^{\s]))")
_NOTHING = re.compile(r'[\s,;|"\ufeff]*$|```\w*$')  # A sheet's empty row has separators.

Line = tuple[int, str]  # its number, from 1, and its text

# A row that starts with a sheet's error, such as #DIV/0!, is no comment.
is_comment = re.compile(r'[\s,;|"\ufeff]*#(?!([A-Z/0]+[!?]|N/A)"?([,;|\t]| +[-+#\d]))').match
is_tag = re.compile(r'[\s"]*<[^,;|\t]*(=.*)?>[\s,;"]*$').match


def lines_of(log: LogFile) -> list[str]:
    if log.size > LARGEST_FILE:
        raise fault(log.path, None, _TOO_LARGE)
    data = log.read(LARGEST_FILE + 1)
    for mark, kind in _OTHER_KINDS.items():
        if data.startswith(mark):
            raise fault(log.path, None, f"this is {kind}")
    if len(data) > LARGEST_FILE:  # A pipe tells no size beforehand.
        raise fault(log.path, None, _TOO_LARGE)
    if (text := decode_log(data)) is None:
        raise fault(log.path, None, _NOT_TEXT)
    if binary := _BINARY.search(text):
        raise fault(log.path, text.count("\n", 0, binary.start()) + 1, _NOT_TEXT)
    if _JSON.match(text):
        raise fault(log.path, None, "this is JSON, which is not read; export the log as CSV")
    if text.count("\n") > MOST_LINES:
        raise fault(log.path, None, f"past the limit of {MOST_LINES:,} lines; split the log")
    lines = text.split("\n")
    if len(longest := max(lines, key=len)) > LONGEST_LINE:
        cause = f"longer than the limit of {LONGEST_LINE:,} characters; is it the right file?"
        raise fault(log.path, lines.index(longest) + 1, cause)
    return lines


def content(lines: Sequence[str]) -> Iterator[Line]:
    """Without blank lines and comments."""
    numbered = enumerate(lines, 1)
    return ((n, line) for n, line in numbered if not (_NOTHING.match(line) or is_comment(line)))
