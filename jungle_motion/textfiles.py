"""Turning a file's bytes into text or TOML, and naming what is wrong with the file."""

import errno
import json
import re
import sys
from collections.abc import Iterable
from math import inf
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError, TOMLKitError

from jungle_motion.errors import UserError
from jungle_motion.language import N_, _

LARGEST_TEXT = 2**20  # bytes

_LOG_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DISK_FAULTS = {
    errno.ENOENT: N_("no such file or folder"),
    errno.EISDIR: N_("this is a folder, not a file"),
    errno.EACCES: N_("permission is denied"),
    errno.EROFS: N_("the disk is read-only"),
    errno.ENOSPC: N_("the disk is full"),
}


# UTF-8, or the UTF-16 or UTF-32 that the first bytes announce. It never guesses at a code page.
encoding_of = json.detect_encoding


def decode(data: bytes, errors: str = "strict") -> str:
    """The text, with every line ending in a plain newline."""
    return _plain_newlines(data.decode(encoding_of(data), errors))


def decode_log(data: bytes) -> str | None:
    """A log holds no names, so a detector may tell Windows' code page from Unicode."""
    from charset_normalizer import from_bytes  # Only `detect` needs it, so not at start-up.

    found = from_bytes(data, cp_isolation=_LOG_ENCODINGS, threshold=inf).best()
    return None if found is None else _plain_newlines(str(found))


def _plain_newlines(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text).removesuffix("\x1a")


def read_text(path: Path, errors: str = "strict") -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TEXT + 1)
        if len(data) <= LARGEST_TEXT:
            return decode(data, errors)
    except OSError as error:
        raise unreadable(path, error) from error
    except UnicodeDecodeError as error:
        line = decode(error.object[: error.start], "replace").count("\n") + 1
        raise fault(path, line, _("this is not UTF-8; save the file as UTF-8 text")) from error
    cause = _("larger than the limit of {size} MiB; is it the right file?")
    raise fault(path, None, cause.format(size=LARGEST_TEXT // 2**20))


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomlkit.parse(text).unwrap()
    except (TOMLKitError, RecursionError) as error:
        line = error.line if isinstance(error, ParseError) else None
        detail = excerpt(re.sub(r"\.? at line \d+ col \d+$", "", str(error)))
        cause = _("this is not valid TOML ({detail}); check its quotes and brackets").format(
            detail=detail
        )
        raise fault(path, line, cause) from error


def line_of(text: str, table: str, name: str) -> int | None:
    """Where TOML text sets a name, if it is written in the usual way. tomlkit does not tell."""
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


def too_new(path: Path, found: float, known: int) -> UserError:
    cause = _(
        "written by a newer Jungle Motion (format {found:g}; this one reads up to "
        "{known}); update the game to use it"
    )
    return fault(path, None, cause.format(found=min(found, 10**6), known=known))


def left_alone(why: UserError) -> str:
    return _("{fault}. The file is left as it is.").format(fault=why)


def unreadable(path: Path, error: OSError) -> UserError:
    cause = _("cannot be read ({cause}); check the path").format(cause=disk_fault(error))
    return fault(path, None, cause)


def unwritable(path: Path, error: OSError) -> UserError:
    return UserError(f"cannot write {path}: {disk_fault(error)}; choose another place")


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
