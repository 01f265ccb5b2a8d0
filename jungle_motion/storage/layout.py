"""What one of the player's TOML files holds, and reading it out of one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage.salvage import salvaged
from jungle_motion.storage.values import understand
from jungle_motion.textfiles import (
    excerpt,
    fault,
    likely_meant,
    line_of,
    parse_toml,
    read_text,
    too_new,
)

Place = tuple[str, str]  # a table ("" is the top, and "a.b" is inside "a"), and a name in it
Values = dict[Place, Any]


@dataclass
class Reading:
    text: str = ""
    defaults: Values = field(default_factory=dict)  # of every table that is there
    values: Values = field(default_factory=dict)  # the good ones
    repairs: Values = field(default_factory=dict)  # a default for each bad one
    faults: list[UserError] = field(default_factory=list)
    doubts: list[UserError] = field(default_factory=list)  # no damage, but likely slips
    dropped: set[str] = field(default_factory=set)  # tables that go at the next write

    def drop(self, table: str) -> None:
        self.dropped.add(table)
        self.defaults, self.values = without(self.defaults, {table}), without(self.values, {table})


def without(values: Values, tables: set[str]) -> Values:
    return {place: value for place, value in values.items() if place[0] not in tables}


@dataclass(frozen=True)
class Layout:
    file_name: str
    version: int
    title: str
    kind: type[msgspec.Struct]  # of each table
    notes: Mapping[str, str]  # on each field
    has_headings: bool = False  # Otherwise its fields are at the top of the file.
    implied: Mapping[str, Any] = field(default_factory=dict)  # by a file that lacks these fields

    @property
    def names(self) -> tuple[str, ...]:
        return self.kind.__struct_fields__

    def kind_of(self, table: str) -> type[msgspec.Struct]:
        return self.kind

    def tables_in(self, document: dict[str, Any]) -> dict[str, object]:
        return {"": document}

    def upgrade(self, reading: Reading, document: dict[str, Any]) -> None:
        """Brings the reading of an older file up to date. The file follows at its next write."""

    def defaults(self, table: str) -> Values:
        usual = msgspec.structs.asdict(self.kind_of(table)())
        return {(table, name): value for name, value in usual.items()}

    def read(self, text: str, path: Path) -> Reading:
        """Raises UserError if this is not TOML, or is from a newer release."""
        return self._interpret(parse_toml(text, path), text, path)

    def salvage(self, path: Path) -> Reading | None:
        """The values of a file that `read` refused, and nothing to repair: it is not written."""
        try:
            text = read_text(path, errors="replace")
            found = self._interpret(salvaged(text), text, path)
        except UserError:
            return None
        return Reading(text, found.defaults, found.values)

    def _interpret(self, document: dict[str, Any], text: str, path: Path) -> Reading:
        reading = Reading(text)
        if not text.strip():
            reading.doubts.append(fault(path, None, _("this file is empty; the defaults apply")))
        else:
            document = {**self.implied, **document}
        version = self._read_version(document.get("version", 1), reading, path)
        tables = self.tables_in(document)
        for table, found in tables.items():
            reading.defaults |= self.defaults(table)
            if isinstance(found, dict):
                self._read_table(table, found, reading, path)
            else:
                cause = _("`{name}` must be a table, headed [{name}]").format(name=table)
                reading.faults.append(fault(path, line_of(text, "", table), cause))
                reading.repairs |= self.defaults(table)
        for table, found in document.items():
            if table not in tables and table not in self.names and isinstance(found, dict):
                reading.doubts += self._strays(table, found, text, path)
        if version < self.version:
            self.upgrade(reading, document)
        return reading

    def _read_version(self, written: object, reading: Reading, path: Path) -> float:
        try:
            version = msgspec.convert(written, float, strict=False)
        except msgspec.ValidationError:
            version = 0
        if version > self.version:
            raise too_new(path, version, self.version)
        if version not in range(1, self.version + 1):
            cause = _("`version` must be {known}").format(known=self.version)
            reading.faults.append(fault(path, line_of(reading.text, "", "version"), cause))
            reading.repairs["", "version"] = self.version
        return version

    def _read_table(self, table: str, found: dict[str, Any], reading: Reading, path: Path) -> None:
        kind = self.kind_of(table)
        for name, written in found.items():
            if name not in kind.__struct_fields__:
                reading.doubts += self._slips(table, name, reading.text, path)
                continue
            try:
                reading.values[table, name] = understand(kind, name, written)
            except ValueError as error:
                reading.faults.append(fault(path, _line(reading.text, table, name), str(error)))
                reading.repairs[table, name] = getattr(kind(), name)

    def _strays(self, table: str, found: dict[str, Any], text: str, path: Path) -> list[UserError]:
        """Our fields under a heading that is not ours."""
        name = next((name for name in found if name in self.names), None)
        if name is None:
            return []
        cause = _("`{name}` has no effect under [{table}]; correct or remove that heading")
        return [
            fault(path, line_of(text, table, name), cause.format(name=name, table=excerpt(table)))
        ]

    def _slips(self, table: str, name: str, text: str, path: Path) -> list[UserError]:
        meant = likely_meant(name, self.kind_of(table).__struct_fields__)
        if meant is None:
            return []
        cause = _("`{name}` has no effect; did you mean `{meant}`?")
        cause = cause.format(name=excerpt(name), meant=meant)
        return [fault(path, _line(text, table, name), cause)]


def _line(text: str, table: str, name: str) -> int | None:
    """A table inside another may have a heading, or be written on one line."""
    outer, _dot, inner = table.partition(".")
    return line_of(text, table, name) or (line_of(text, outer, inner) if inner else None)
