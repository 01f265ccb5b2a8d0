"""The settings, the people and their records, loaded at start-up and saved when they change."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import msgspec

from jungle_motion.language import N_, _
from jungle_motion.names import tidy_name
from jungle_motion.storage import cup, evening, profiles, settings
from jungle_motion.storage.evening import SavedEvening
from jungle_motion.storage.json_file import JsonFile, encoded
from jungle_motion.storage.layout import Values
from jungle_motion.storage.people import People, Person
from jungle_motion.storage.records import Records
from jungle_motion.storage.records_file import RecordsFile, snapshot
from jungle_motion.storage.settings import Settings
from jungle_motion.storage.tomlfile import TomlFile
from jungle_motion.textfiles import disk_fault
from jungle_motion.threads import BackgroundJobs

CLOSING_PATIENCE = 5.0  # seconds that a stalled disk may hold up quitting
_NO_CUP = N_("the cup cannot be read ({detail}), so a new one begins")
_NO_EVENING = N_("the last evening's seats cannot be read ({detail}), so everyone sits down anew")
_NOT_SAVED = N_("{file} cannot be saved: {cause}. Changes last until the game is closed.")

_File = TomlFile | RecordsFile | JsonFile[Any]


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
        self.people = People(self._profiles_file.load())
        self._records_file = RecordsFile(self._tell)
        self.records = Records(self._records_file.load(), self.save)
        self._cup_file = JsonFile("cup.json", cup.Cup, cup.VERSION, _NO_CUP, self._tell)
        self.cup = self._cup_file.load()
        self._evening_file = JsonFile(
            "evening.json", SavedEvening, evening.VERSION, _NO_EVENING, self._tell
        )
        self.evening = self._evening_file.load() or SavedEvening()

    def add_person(self, typed: str, guest: Person | None = None) -> Person:
        """Raises UserError if the name is empty or taken."""
        key = self.records.left_behind(tidy_name(typed), self.people)
        person = self.people.add(typed, guest, key)
        self.records.of(person)  # what they did as a guest is now theirs
        return person

    def remove_person(self, person: Person) -> None:
        self.people.remove(person)
        self.records.erase(person)
        for entrant in self.cup.entrants if self.cup else ():
            if entrant.person == person.key:
                entrant.name = entrant.person = ""

    def save(self) -> None:
        """Writes what has changed, and any file that is missing. What fails is tried next time."""
        # Each is given a copy of what to write, which another thread can use.
        contents: list[tuple[_File, Any]] = [
            (self._settings_file, _values({"": self.settings})),
            (self._profiles_file, _values(self.people.tables())),
            (self._records_file, snapshot(self.records.by_key)),
            (self._cup_file, encoded(self.cup)),
        ]
        if self.evening.changed:
            contents.append((self._evening_file, encoded(self.evening)))
        if self._jobs:
            self._jobs.add(partial(self._write, contents))
        else:
            self._write(contents)

    def wait(self) -> None:
        """Until all that was saved is on the disk."""
        if self._jobs:
            self._jobs.wait(CLOSING_PATIENCE)

    def _write(self, contents: list[tuple[_File, Any]]) -> None:
        for file, content in contents:
            try:
                file.save(content)
            except OSError as error:
                if not self._disk_has_failed:
                    self._warn(_(_NOT_SAVED).format(file=file.path, cause=disk_fault(error)))
                self._disk_has_failed = True

    def _tell(self, line: str) -> None:
        if line not in self._told:
            self._told.add(line)
            self._warn(line)


def _values(tables: Mapping[str, msgspec.Struct]) -> Values:
    return {
        (table, name): value
        for table, struct in tables.items()
        for name, value in msgspec.structs.asdict(struct).items()
    }


def _table(values: Values, wanted: str) -> dict[str, Any]:
    return {name: value for (table, name), value in values.items() if table == wanted}
