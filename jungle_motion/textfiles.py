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
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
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


def decode(data: bytes, path: Path) -> str:
    if len(data) > LARGEST_TEXT:
        cause = _("larger than the limit of {size} MiB; is it the right file?")
        raise fault(path, None, cause.format(size=LARGEST_TEXT // 2**20))
    encoding = wide_encoding(data) or "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # Older Windows editors save accents so. What is not text at all is caught below.
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = re.sub(r"\r+\n|\r", "\n", text).removesuffix("\x1a")
    if binary := BINARY.search(text):
        line = text.count("\n", 0, binary.start()) + 1
        raise fault(path, line, _("this is not plain text; save it as UTF-8 text"))
    return text


def wide_encoding(start: bytes) -> str | None:
    """The encoding that a file's first bytes give away, if they do."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    zeros = [byte == 0 for byte in start[:4]]
    if zeros == [False, True, False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False, True, False] else None


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = _TOML_PLACE.search(str(error))
        lines = text.rstrip("\n").split("\n")
        line = min(int(place[1]), len(lines)) if place and place[1] else len(lines)
        raise fault(path, line, _toml_cause(error, lines[line - 1])) from error
    except (RecursionError, ValueError) as error:
        cause = _("a value is too long or too deeply nested; is it the right file?")
        raise fault(path, None, cause) from error


def _toml_cause(error: Exception, line: str) -> str:
    code = line.partition("#")[0]
    if code.lstrip().startswith("```"):
        return _("this line marks the start or end of pasted code; delete it")
    if re.search("[“”„«»‘’]", code):  # noqa: RUF001
        return _('these quotes are curly; use straight ones, as in "text"')
    if re.search(r"=\s*\d+,\d+\s*$", code):
        return _("this number has a comma; write it with a point, as in 0.5")
    if re.search("[\u00a0\u202f\u200b\ufeff]", code):
        return _("there is an invisible or no-break space; type the line again")
    if re.search(r"=\s*(True|TRUE|False|FALSE|(?i:yes|no))\s*$", code):
        return _("write true or false, in small letters")
    if word := re.search(r"=\s*(?!true|false)([^\W\d][\w-]{0,30})\s*$", code):
        return _('this word needs quotes; write "{word}"').format(word=word[1])
    cause = _("this is not valid TOML ({detail}); correct `{text}`")
    return cause.format(detail=excerpt(_TOML_PLACE.sub("", str(error))), text=excerpt(line))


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
