"""profiles.toml: a table for each person, holding a small one for each kind of controller."""

import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.levels import Level
from jungle_motion.storage.layout import Layout, Reading

Threshold = Annotated[float, Meta(ge=0.3, le=8)]
Strength = Annotated[float, Meta(ge=0.3, le=20)]


class Sensitivity(msgspec.Struct, frozen=True):
    """How one person grabs with one kind of controller."""

    threshold_g: Threshold | None = None  # None: the level's
    usual_strength_g: Strength = 3.0
    grab_with_button: bool = False


class Profile(msgspec.Struct, kw_only=True):
    name: str = ""  # Without one, the table's heading serves.
    animal: Animal | None = None  # their favourite
    level: Level = Level.QUICK
    reaction_ms: Annotated[int, Meta(ge=0, le=5000)] | None = None  # Older files have it.
    controller: str = ""  # It offers their name first.
    # These three serve for a kind of controller that has no sensitivity of its own.
    threshold_g: Threshold | None = None
    usual_strength_g: Strength = 3.0
    grab_with_button: bool = False


class _ProfilesLayout(Layout):
    def kind_of(self, table: str) -> type[msgspec.Struct]:
        return Sensitivity if "." in table else Profile

    def tables_in(self, document: dict[str, Any]) -> dict[str, object]:
        tables: dict[str, object] = {}
        for key, found in document.items():
            if key in tuple(Animal) or self._is_ours(key, found):
                tables[key] = found
                inner = found.items() if isinstance(found, dict) else ()
                tables |= {f"{key}.{kind}": t for kind, t in inner if self._is_ours(kind, t)}
        return tables

    def upgrade(self, reading: Reading, document: dict[str, Any]) -> None:
        """Version 1 had a table for every animal. One that was never touched is nobody."""
        reading.repairs["", "version"] = self.version
        for animal in Animal:
            found, usual = document.get(animal), self.defaults(animal)
            untouched = isinstance(found, dict) and all(
                reading.values.get((animal, name), ...) == usual.get((animal, name))
                for name in found
            )
            if untouched and not _has_a_comment(reading.text, animal):
                reading.drop(animal)

    def _is_ours(self, key: str, found: object, depth: int = 3) -> bool:
        """Whether a table is a person's, or their controller's. Any other is left alone."""
        if not key or "." in key or key in (*self.names, "version") or not isinstance(found, dict):
            return False
        return depth > 0 and any(
            name in self.names or self._is_ours(name, inner, depth - 1)
            for name, inner in found.items()
        )


def _has_a_comment(text: str, table: str) -> bool:
    """Just above the heading, or before the next one."""
    section = re.search(rf"(^.+\n)?^[ \t]*\[[ \t]*{table}[ \t]*\].*(\n(?![ \t]*\[).*)*", text, re.M)
    if not section:
        return "#" in text
    # Comments that touch the next heading are about the next table.
    own = section[0] if section.end() == len(text) else re.sub(r"(\n[ \t]*#.*)+$", "", section[0])
    return "#" in own


LAYOUT = _ProfilesLayout(
    file_name="profiles.toml",
    version=2,
    title=N_("What Jungle Motion remembers of each player. The game keeps your comments."),
    kind=Profile,
    notes={
        "name": N_("What the player is called."),
        "animal": N_("The player's favourite animal."),
        "level": N_("How quick the player is."),
        "reaction_ms": N_("Earlier releases kept a reaction time here. It has no effect."),
        "controller": N_("The controller that the player last held."),
        "threshold_g": N_("The gentlest swing that grabs, in g; otherwise the level decides."),
        "usual_strength_g": N_("The strength of the player's practice grabs, in g."),
        "grab_with_button": N_("Grab with a button instead of a swing."),
    },
    has_headings=True,
)
