"""What tonight's games have shown of one player's speed."""

from typing import Annotated

import msgspec
from msgspec import Meta

from jungle_motion.levels import Level
from jungle_motion.rules.options import MOST_HANDS

# How likely one reaction is at each level, from the slowest
Chance = Annotated[float, Meta(gt=0, le=1)]
Fit = Annotated[tuple[Chance, ...], Meta(min_length=len(Level), max_length=len(Level))]


class Reaction(msgspec.Struct, frozen=True, array_like=True):
    fit: Fit
    stake: int  # in cards


class Showed(msgspec.Struct, frozen=True):
    """One game."""

    reactions: tuple[Reaction, ...]
    won: bool


class Form(msgspec.Struct, omit_defaults=True):
    level: Level | None = None  # as the last game left it; any other was chosen by a person
    games: list[Showed] = []  # the latest few, oldest first
    quickest: Level = Level.CUB  # the quickest level that they have played at
    has_just_won: bool = False
    games_with_extra_cards: Annotated[int, Meta(ge=0, lt=MOST_HANDS)] = 0  # still to come
