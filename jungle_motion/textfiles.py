"""Reading files that people edit by hand, however their editor saved them."""

import codecs
import errno
import json
import re
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jungle_motion.errors import UserError
from jungle_motion.language import N_, _

LARGEST_TEXT = 2**20  # bytes

_MARKS = (  # UTF-32's begins like UTF-16's, so it goes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_DISK_FAULTS = {
    errno.ENOENT: N_("no such file or folder"),
    errno.EISDIR: N_("this is a folder, not a file"),
    errno.EACCES: N_("permission is denied"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
}


def read_text(path: Path) -> str:
    """The text, with every line ending in a plain newline."""
    try:
        return decode(read_start(path), path)
    except OSError as error:
        raise unreadable(path, error) from error


def read_start(path: Path) -> bytes:
    """All of a file, or enough to know that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_TEXT + 1)


def decode(data: bytes, path: Path, largest: int = LARGEST_TEXT) -> str:
    text = decode_damaged(data, path, largest)
    if binary := BINARY.search(text):
        line = text.count("\n", 0, binary.start()) + 1
        raise fault(path, line, _("this is not plain text; save it as UTF-8 text"))
    return text


def decode_damaged(data: bytes, path: Path, largest: int = LARGEST_TEXT) -> str:
    """Like `decode`, for a reader that can pass over a line which is not text."""
    if len(data) > largest:
        cause = _("larger than the limit of {size} MiB; is it the right file?")
        raise fault(path, None, cause.format(size=largest // 2**20))
    try:
        text = data.decode(wide_encoding(data) or "utf-8-sig")
    except UnicodeDecodeError:  # Line by line, so that one stray byte garbles no other line.
        text = "".join(map(decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(True)))
    return re.sub(r"\r+\n|\r", "\n", text).removesuffix("\x1a")


def decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:  # Older Windows editors save accents so.
        return line.decode("cp1252", errors="replace")


def wide_encoding(start: bytes) -> str | None:
    """The encoding that a file's first bytes give away, if they do."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    zeros = [byte == 0 for byte in start[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else None


def parse_toml(text: str, path: Path, first_line: int = 1) -> dict[str, Any]:
    """`first_line` is where the text begins in its file."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        number, column = toml_place(error, text)
        line = text.split("\n")[number - 1]
        if str(error).startswith("Cannot"):  # overwrite, declare, redefine or mutate
            cause = _("`{text}` repeats a name from further up; remove or rename one of them")
        elif column > len(line.rstrip()):
            cause = _("`{text}` ends too soon; a quote, a bracket or a value is missing")
        else:
            cause = _(
                "this is not valid TOML ({detail}, at {found}); correct `{text}`, "
                'writing values as "text", 0.5 or true'
            )
        detail, found = excerpt(_TOML_PLACE.sub("", str(error))), repr(line[column - 1 : column])
        cause = cause.format(detail=detail, found=found, text=excerpt(line))
        raise fault(path, first_line + number - 1, cause) from error
    except (RecursionError, ValueError) as error:
        cause = _("a value is too long or too deeply nested; is it the right file?")
        raise fault(path, None, cause) from error


def toml_place(error: Exception, text: str) -> tuple[int, int]:
    """The line and the column at which tomllib stopped, each from 1."""
    if (place := _TOML_PLACE.search(str(error))) and place[1]:
        return int(place[1]), int(place[2])
    lines = text.rstrip().split("\n")
    return len(lines), len(lines[-1]) + 1


def line_of(text: str, table: str, name: str) -> int | None:
    """Where TOML text sets a name, if it is written in the usual way. tomllib does not tell."""
    heading = re.search(rf"^[ \t]*\[[ \t]*{re.escape(table)}[ \t]*\]", text, re.MULTILINE)
    if table and not heading:
        return None
    setting = re.compile(rf"^[ \t]*\[*[\"']?{re.escape(name)}[\"']?[ \t]*[=\]]", re.MULTILINE)
    found = setting.search(text, heading.end() if heading else 0)
    return text.count("\n", 0, found.start()) + 1 if found else None


def likely_meant(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # seldom needed, so not at start-up

    return next(iter(get_close_matches(name.lower(), list(known), n=1, cutoff=0.72)), None)


def fault(path: Path, line: int | None, cause: str) -> UserError:
    if line is None:
        return UserError(_("{file}: {cause}").format(file=path, cause=cause))
    return UserError(_("{file}, line {line}: {cause}").format(file=path, line=line, cause=cause))


def unreadable(path: Path, error: OSError) -> UserError:
    cause = _("cannot be read ({cause}); check the path").format(cause=disk_fault(error))
    return fault(path, None, cause)


def disk_fault(error: OSError) -> str:
    number = error.errno or 0
    if number == errno.EACCES and _names_a_folder(error):
        number = errno.EISDIR
    known = _DISK_FAULTS.get(number)
    return _(known) if known else error.strerror or str(error)


def _names_a_folder(error: OSError) -> bool:
    """Windows refuses to open a folder as a file with the same error as a forbidden file."""
    opened = error.filename is not None and getattr(error, "winerror", None) is None
    return sys.platform == "win32" and opened and Path(error.filename).is_dir()


def excerpt(text: str, length: int = 60) -> str:
    """A piece of a file, made fit for a message of one line."""
    text = text.strip()
    shown = "".join(char if char.isprintable() else " " for char in text[:length])
    return shown + "…" if len(text) > length else shown


def quoted(value: object) -> str:
    """A value from a file, much as it was written there."""
    try:
        return excerpt(json.dumps(value, default=str, ensure_ascii=False))
    except (ValueError, RecursionError):  # too many digits or brackets to print
        return "…"
