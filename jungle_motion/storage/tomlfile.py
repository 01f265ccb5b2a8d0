"""One of the player's TOML files. Whatever befalls it, the game goes on and nothing is lost."""

import logging
from collections.abc import Callable
from contextlib import suppress

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage import disk, editing
from jungle_motion.storage.folders import config_folder
from jungle_motion.storage.layout import Layout, Reading, Values, without
from jungle_motion.storage.set_aside import erase
from jungle_motion.storage.values import spell, understand
from jungle_motion.textfiles import fault, left_alone, read_text, unreadable

MOST_REMARKS = 3  # on one file, besides its first fault

log = logging.getLogger(__name__)


class TomlFile:
    def __init__(self, layout: Layout, warn: Callable[[str], object]) -> None:
        self.path = config_folder() / layout.file_name
        self._layout = layout
        self._warn = warn
        self._saved: Values = {}
        self._is_missing = False

    def load(self) -> Values:
        """Every field: the file's value where that is good, and otherwise the default."""
        self._saved = {} if self._layout.has_headings else self._layout.defaults("")
        if reading := self._read() or self._salvage():
            self._saved |= reading.defaults | reading.values
            self._is_missing = not reading.text.strip()
            for lesser in (reading.faults[1:] + reading.doubts)[:MOST_REMARKS]:
                self._warn(str(lesser))
            if reading.faults:
                try:
                    self._write(reading, {}, set())
                except OSError:
                    self._warn(left_alone(reading.faults[0]))
        return dict(self._saved)

    def save(self, values: Values) -> None:
        """Raises OSError. The file is read afresh, since its owner may have edited it meanwhile."""
        changes = self._valid({at: v for at, v in values.items() if v != self._saved.get(at, ...)})
        removed = _tables(self._saved) - _tables(values)
        if (changes or removed or self._is_missing) and (reading := self._read()):
            self._write(reading, changes, removed)
            self._saved = without(self._saved, removed) | {at: values[at] for at in changes}
        elif removed and self._salvage():  # A slip in the file must not keep a removed name.
            with suppress(UserError):
                erase(removed, self.path, read_text(self.path))

    def _valid(self, changes: Values) -> Values:
        """A slip of the game's own must not make a file that it would then call damaged."""
        valid = {}
        for (table, name), value in changes.items():
            try:
                valid[table, name] = understand(self._layout.kind_of(table), name, spell(value))
            except ValueError as error:
                log.error("Not saved in %s: %s", self.path, error)
        return valid

    def _read(self) -> Reading | None:
        """None if the file must be left alone."""
        try:
            if not self.path.exists():
                return Reading()
            if not self.path.is_file():  # a link to /dev/null, say
                raise fault(self.path, None, _("this is not an ordinary file"))
            return self._layout.read(read_text(self.path), self.path)
        except OSError as error:
            self._warn(left_alone(unreadable(self.path, error)))
        except UserError as error:
            line = _("{fault}. The file is left as it is, so changes are not saved.")
            self._warn(line.format(fault=error).replace("?.", "?"))
        return None

    def _salvage(self) -> Reading | None:
        with suppress(OSError):
            return self._layout.salvage(self.path) if self.path.is_file() else None
        return None

    def _write(self, reading: Reading, changes: Values, removed: set[str]) -> None:
        faults, text = reading.faults, None
        if reading.text.strip():
            # A table that has gone from the file meanwhile comes back whole, if it has changed.
            gone = {table.partition(".")[0] for table in _tables(changes)} - _tables(
                reading.defaults
            )
            back = {at: v for at, v in self._saved.items() if at[0].partition(".")[0] in gone}
            edits = without(reading.repairs | back | changes, removed)
            text = editing.edited(reading.text, edits, removed | (reading.dropped - gone))
            if text is None and not faults:
                faults = [fault(self.path, None, _("its layout is too unusual to be updated"))]
        everything = without(self._saved | reading.values | changes, removed)
        text = text or editing.fresh(self._layout, everything)
        aside = disk.set_aside(self.path) if faults else None
        disk.replace(self.path, text.encode())
        self._is_missing = False
        if aside:
            line = _("{fault}. The good values stay, and the old file is set aside as {name}.")
            self._warn(line.format(fault=faults[0], name=aside.name).replace("?.", "?"))


def _tables(values: Values) -> set[str]:
    return {table for table, _name in values}
