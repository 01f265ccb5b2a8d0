"""The people who have played here, and what follows each of them from seat to seat."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.levels import Level
from jungle_motion.names import alphabetical, same_name, short_name, tidy_name
from jungle_motion.storage.layout import Values
from jungle_motion.storage.profiles import Profile, Sensitivity

_ANIMALS = {animal.value: animal for animal in Animal}  # Version 1 had a table for each.


@dataclass(eq=False)
class Person:
    """A guest or a bot is one too, with no `key`, and is forgotten on leaving."""

    key: str = ""  # It heads their table and marks their records, whatever they are renamed.
    profile: Profile = field(default_factory=Profile)
    sensitivities: dict[str, Sensitivity] = field(default_factory=dict)  # by kind of controller

    @property
    def name(self) -> str:
        """Empty for a guest."""
        heading = self._namesake.label if self._namesake else tidy_name(self.key)
        return tidy_name(self.profile.name) or heading

    @property
    def label(self) -> str:
        return short_name(self.name)

    @property
    def favourite(self) -> Animal | None:
        return self.profile.animal or self._namesake

    def sensitivity(self, kind: str) -> Sensitivity:
        profile = self.profile
        usual = Sensitivity(profile.threshold_g, profile.usual_strength_g, profile.grab_with_button)
        return self.sensitivities.get(kind, usual)

    def set_level(self, level: Level) -> None:
        """A level that was just chosen replaces the reaction time that older releases kept."""
        self.profile.level, self.profile.reaction_ms = level, None

    def adjust(self, kind: str, **changes: Any) -> None:
        self.sensitivities[kind] = replace(self.sensitivity(kind), **changes)

    @property
    def _namesake(self) -> Animal | None:
        return _ANIMALS.get(self.key)


class People:
    def __init__(self, values: Values | None = None) -> None:
        """`values` are those of profiles.toml."""
        tables: dict[str, dict[str, Any]] = {}
        for (table, name), value in (values or {}).items():
            tables.setdefault(table, {})[name] = value
        self._by_key = {k: Person(k, Profile(**t)) for k, t in tables.items() if "." not in k}
        for table, found in tables.items():
            key, _dot, kind = table.partition(".")
            if kind:
                self._by_key[key].sensitivities[kind] = Sensitivity(**found)

    def __iter__(self) -> Iterator[Person]:
        return iter(sorted(self._by_key.values(), key=lambda person: alphabetical(person.name)))

    def __len__(self) -> int:
        return len(self._by_key)

    def get(self, key: str) -> Person | None:
        return self._by_key.get(key)

    def called(self, typed: str) -> Person | None:
        name = tidy_name(typed)
        alike = [person for person in self if same_name(person.name, name)]
        # An older release let two people have names that only look the same.
        return max(alike, key=lambda person: person.name == name, default=None)

    def add(self, typed: str, guest: Person | None = None, key: str | None = None) -> Person:
        """A guest who takes a name keeps what they have set. Raises UserError, like `rename`."""
        person = guest or Person()
        self.rename(person, typed)
        # A key is never used again, or an old recording would seat the wrong person.
        person.key = key or f"person-{secrets.token_hex(4)}"
        self._by_key[person.key] = person
        return person

    def rename(self, person: Person, typed: str) -> None:
        """Raises UserError if the name is empty or someone else's."""
        name = tidy_name(typed)
        if not name:
            raise UserError(_("A name needs at least one letter."))
        if (other := self.called(name)) and other is not person:
            raise UserError(_("There is already a {name}.").format(name=other.label))
        person.profile.name = name

    def remove(self, person: Person) -> None:
        del self._by_key[person.key]

    def tables(self) -> dict[str, msgspec.Struct]:
        tables: dict[str, msgspec.Struct] = {}
        for key, person in self._by_key.items():
            tables[key] = person.profile
            tables |= {f"{key}.{kind}": own for kind, own in person.sensitivities.items()}
        return tables
