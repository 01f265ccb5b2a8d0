"""What the game remembers of each player. A player is known by their animal."""

from typing import Annotated

import msgspec
from msgspec import Meta

from jungle_motion.levels import Level


class Profile(msgspec.Struct):
    level: Level = Level.QUICK
    threshold_g: Annotated[float, Meta(ge=0.3, le=8)] | None = None  # None: the level's
    usual_strength_g: Annotated[float, Meta(ge=0.3, le=20)] = 3.0
    grab_with_button: bool = False
    reaction_ms: Annotated[int, Meta(ge=0, le=5000)] | None = None  # for the adaptive handicap
