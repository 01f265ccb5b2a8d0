"""What one of the player's TOML files holds, and reading it out of one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage.values import understand
from jungle_motion.textfiles import excerpt, fault, likely_meant, line_of, parse_toml

Place = tuple[str, str]  # a table ("" is the top of the file), and a name in it
Values = dict[Place, Any]


class TooNew(UserError):
    pass


@dataclass
class Reading:
    text: str = ""
    values: Values = field(default_factory=dict)  # the good ones
    repairs: Values = field(default_factory=dict)  # a default for each bad one
    faults: list[UserError] = field(default_factory=list)
    doubts: list[UserError] = field(default_factory=list)  # no damage, but likely slips


@dataclass(frozen=True)
class Layout:
    file_name: str
    version: int
    title: str
    kind: type[msgspec.Struct]  # of each table
    notes: Mapping[str, str]  # on each field
    tables: tuple[str, ...] = ("",)

    @property
    def names(self) -> tuple[str, ...]:
        return self.kind.__struct_fields__

    def read(self, text: str, path: Path) -> Reading:
        """Raises TooNew, or UserError if this is not TOML at all."""
        document = parse_toml(text, path)
        reading = Reading(text)
        if not text.strip():
            reading.doubts.append(fault(path, None, _("this file is empty; the defaults apply")))
        self._read_version(document.get("version", self.version), reading, path)
        for table in self.tables:
            found = document.get(table, {}) if table else document
            if isinstance(found, dict):
                self._read_table(table, found, reading, path)
            else:
                cause = _("`{name}` must be a table, headed [{name}]").format(name=table)
                reading.faults.append(fault(path, line_of(text, "", table), cause))
                reading.repairs |= {(table, n): getattr(self.kind(), n) for n in self.names}
        for table, found in document.items():
            if table not in self.tables and table not in self.names and isinstance(found, dict):
                reading.doubts += self._strays(table, found, text, path)
        return reading

    def _read_version(self, written: object, reading: Reading, path: Path) -> None:
        try:
            version = msgspec.convert(written, float, strict=False)
        except msgspec.ValidationError:
            version = 0
        if version > self.version:
            cause = _(
                "written by a newer Jungle Motion (format {found:g}; this one reads up to "
                "{known}); update the game to use it"
            )
            raise TooNew(fault(path, None, cause.format(found=version, known=self.version)))
        if version not in range(1, self.version + 1):
            cause = _("`version` must be {known}").format(known=self.version)
            reading.faults.append(fault(path, line_of(reading.text, "", "version"), cause))
            reading.repairs["", "version"] = self.version

    def _read_table(self, table: str, found: dict[str, Any], reading: Reading, path: Path) -> None:
        for name, written in found.items():
            if name not in self.names:
                reading.doubts += self._slips(table, name, reading.text, path)
                continue
            try:
                reading.values[table, name] = understand(self.kind, name, written)
            except ValueError as error:
                reading.faults.append(fault(path, line_of(reading.text, table, name), str(error)))
                reading.repairs[table, name] = getattr(self.kind(), name)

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
        meant = likely_meant(name, self.names)
        if meant is None:
            return []
        cause = _("`{name}` has no effect; did you mean `{meant}`?")
        cause = cause.format(name=excerpt(name), meant=meant)
        return [fault(path, line_of(text, table, name), cause)]
