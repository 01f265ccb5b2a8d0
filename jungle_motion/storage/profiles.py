"""What the game remembers of each player. A player is known by their animal."""

from typing import Annotated

import msgspec
from msgspec import Meta

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.levels import Level
from jungle_motion.storage.layout import Layout


class Profile(msgspec.Struct):
    level: Level = Level.QUICK
    threshold_g: Annotated[float, Meta(ge=0.3, le=8)] | None = None  # None: the level's
    usual_strength_g: Annotated[float, Meta(ge=0.3, le=20)] = 3.0
    grab_with_button: bool = False
    reaction_ms: Annotated[int, Meta(ge=0, le=5000)] | None = None  # for the adaptive handicap


LAYOUT = Layout(
    file_name="profiles.toml",
    version=1,
    title=N_("What Jungle Motion remembers of each player. The game keeps your comments."),
    kind=Profile,
    notes={
        "level": N_("How quick the player is."),
        "threshold_g": N_("The gentlest swing that grabs, in g; otherwise the level decides."),
        "usual_strength_g": N_("The strength of the player's practice grabs, in g."),
        "grab_with_button": N_("Grab with a button instead of a swing."),
        "reaction_ms": N_("The player's usual reaction time, for the adaptive handicap."),
    },
    tables=tuple(animal.value for animal in Animal),
)
