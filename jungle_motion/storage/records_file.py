"""The records on disk: two copies, with a checked line for each person.

A line that is damaged in one copy is read from the other.
"""

import unicodedata
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage import disk
from jungle_motion.storage.folders import data_folder
from jungle_motion.storage.records import Count, Record
from jungle_motion.textfiles import decode, disk_fault, fault, left_alone, too_new

FORMAT, VERSION = "jungle-motion-records", 1
LARGEST = 2**24  # bytes; this would hold thousands of people


class _Header(msgspec.Struct):
    format: str
    version: int


class _Line(msgspec.Struct, frozen=True):
    person: str
    saves: Count  # Of two intact lines, the one that was saved more often is the newer.
    record: Any  # None: erased
    check: int = 0

    def checksum(self) -> int:
        content = [self.person, self.saves, self.record]
        return zlib.crc32(msgspec.json.encode(content, order="sorted"))


class _Checked(NamedTuple):
    line: _Line
    record: Record | None


class RecordsFile:
    def __init__(self, warn: Callable[[str], object]) -> None:
        self.path = data_folder() / "records.jsonl"
        self._copies = (self.path, self.path.with_name("records-copy.jsonl"))
        self._warn = warn
        self._lines: dict[str, _Line] = {}
        self._saved: dict[str, Any] = {}  # each record as this release would write it
        self._behind: set[Path] = set()  # copies that lack something
        self._damaged: set[Path] = set()
        self._left_alone: set[Path] = set()

    def load(self) -> dict[str, Record]:
        check = cache(_checked)  # The copies are nearly always the same.
        copies = {path: self._read(path, check) for path in self._copies}
        every = [each for found in copies.values() for each in found]
        newest = {s.line.person: s for s in sorted(every, key=lambda s: s.line.saves)}
        self._lines = {key: each.line for key, each in newest.items()}
        self._behind = self._damaged | {
            path for path, found in copies.items() if {s.line.person: s for s in found} != newest
        }
        records = {key: each.record for key, each in newest.items() if each.record}
        self._saved = snapshot(records)
        return records

    def save(self, records: Mapping[str, Any]) -> None:
        """Takes a `snapshot`. Raises OSError, and tries again next time."""
        for key in {*records, *self._saved}:
            if records.get(key) != self._saved.get(key):
                saves = self._lines[key].saves + 1 if key in self._lines else 1
                line = _Line(key, saves, records.get(key))
                self._lines[key] = msgspec.structs.replace(line, check=line.checksum())
                self._behind = set(self._copies)
        self._saved = dict(records)
        for path in sorted(self._behind - self._left_alone):
            if path in self._damaged and path.exists():
                disk.set_aside(path)
            self._damaged.discard(path)
            lines = [_Header(FORMAT, VERSION), *(self._lines[key] for key in sorted(self._lines))]
            disk.replace(path, msgspec.json.Encoder().encode_lines(lines))
            self._behind.discard(path)

    def _read(self, path: Path, check: Callable[[str], _Checked | None]) -> list[_Checked]:
        try:
            rows = _rows(path)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            cause = _("cannot be read ({cause})").format(cause=disk_fault(error))
            self._leave_alone(fault(path, None, cause), path)
            return []
        lines, damaged = [], None if rows else 1
        for number, row in rows:
            # Some editors store é as an e and an accent, which is the same text.
            if line := check(row) or check(unicodedata.normalize("NFC", row)):
                lines.append(line)
            elif (version := _version_in(row)) > VERSION:
                self._leave_alone(too_new(path, version, VERSION), path)
                return []
            elif not version:
                damaged = damaged or number
        if damaged:
            self._damaged.add(path)
            cause = _(
                "damaged, or changed outside the game; "
                "the records come from its sound lines and from the other copy"
            )
            self._warn(str(fault(path, damaged, cause)))
        return lines

    def _leave_alone(self, why: UserError, path: Path) -> None:
        self._left_alone.add(path)
        self._warn(left_alone(why))


def snapshot(records: Mapping[str, Record]) -> dict[str, Any]:
    """A copy in plain data, which another thread can write. Empty records are left out."""
    played = {key: record for key, record in records.items() if record != Record(record.name)}
    return dict(msgspec.to_builtins(played))


def _rows(path: Path) -> list[tuple[int, str]]:
    """Those that are not blank, with their numbers."""
    if path.exists() and not path.is_file():
        raise OSError(_("this is not an ordinary file"))
    with path.open("rb") as file:
        rows = decode(file.read(LARGEST), "replace").split("\n")  # A garbled line fails its check.
    return [(number, row) for number, row in enumerate(rows, 1) if row.strip()]


def _checked(row: str) -> _Checked | None:
    with suppress(msgspec.DecodeError, RecursionError):
        line = msgspec.json.decode(row, type=_Line)
        if line.check == line.checksum():
            return _Checked(
                line, None if line.record is None else msgspec.convert(line.record, Record)
            )
    return None


def _version_in(row: str) -> int:
    """0 if this is not a header."""
    with suppress(msgspec.DecodeError, RecursionError):
        header = msgspec.json.decode(row, type=_Header)
        return max(header.version, 0) if header.format == FORMAT else 0
    return 0
