"""The settings and the profiles, loaded at start-up and saved when they change."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import msgspec

from jungle_motion.animals import Animal
from jungle_motion.language import _
from jungle_motion.storage import profiles, settings
from jungle_motion.storage.layout import Values
from jungle_motion.storage.profiles import Profile
from jungle_motion.storage.settings import Settings
from jungle_motion.storage.tomlfile import TomlFile
from jungle_motion.textfiles import disk_fault
from jungle_motion.threads import BackgroundJobs

CLOSING_PATIENCE = 5.0  # seconds that a stalled disk may hold up quitting


class Store:
    """Never raises for a file's sake: `warn` gets a line, once, and the game goes on.

    With `in_background`, files are written on another thread, which may call `warn`.
    """

    def __init__(self, warn: Callable[[str], object], *, in_background: bool = False) -> None:
        self._warn = warn
        self._jobs = BackgroundJobs("saver") if in_background else None
        self._told: set[str] = set()
        self._disk_has_failed = False
        self._settings_file = TomlFile(settings.LAYOUT, self._tell)
        self._profiles_file = TomlFile(profiles.LAYOUT, self._tell)
        self.settings = Settings(**_table(self._settings_file.load(), ""))
        found = self._profiles_file.load()
        self.profiles = {animal: Profile(**_table(found, animal)) for animal in Animal}

    def save(self) -> None:
        """Writes what has changed, and any file that is missing. What fails is tried next time."""
        self._save(self._settings_file, {"": self.settings})
        self._save(self._profiles_file, {animal.value: p for animal, p in self.profiles.items()})

    def wait(self) -> None:
        """Until all that was saved is on the disk."""
        if self._jobs:
            self._jobs.wait(CLOSING_PATIENCE)

    def _save(self, file: TomlFile, tables: Mapping[str, msgspec.Struct]) -> None:
        values = {
            (table, name): value
            for table, struct in tables.items()
            for name, value in msgspec.structs.asdict(struct).items()
        }
        if self._jobs:
            self._jobs.add(partial(self._write, file, values))
        else:
            self._write(file, values)

    def _write(self, file: TomlFile, values: Values) -> None:
        try:
            file.save(values)
        except OSError as error:
            if not self._disk_has_failed:
                line = _("{file} cannot be saved: {cause}. Changes last until the game is closed.")
                self._warn(line.format(file=file.path, cause=disk_fault(error)))
            self._disk_has_failed = True

    def _tell(self, line: str) -> None:
        if line not in self._told:
            self._told.add(line)
            self._warn(line)


def _table(values: Values, wanted: str) -> dict[str, Any]:
    return {name: value for (table, name), value in values.items() if table == wanted}
