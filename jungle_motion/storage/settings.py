"""What the host has chosen, kept from one evening to the next."""

from enum import StrEnum
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.options import Ending, Pack

Volume = Annotated[float, Meta(ge=0, le=1)]

# Flip, then grab. Keys are named by their place on a US keyboard, whatever is printed on them.
DEFAULT_KEYS = (
    ("z", "x"),
    ("i", "o"),
    ("b", "n"),
    ("e", "r"),
    ("1", "2"),
    ("period", "slash"),
    ("6", "7"),
    ("minus", "equals"),
)


class Handicaps(StrEnum):
    OFF = "off"
    BY_LEVEL = "by-level"
    ADAPTIVE = "adaptive"


class Settings(msgspec.Struct):
    packs: tuple[Pack, ...] = (Pack.BASE,)
    short_game: bool = False
    ending: Ending = Ending.FIRST
    two_hands: bool = False
    colour_until_covered: bool = False
    winner_chooses: bool = False
    topples: bool = False
    flipping: Flipping = Flipping.NUDGED
    pace_ms: Annotated[int, Meta(ge=400, le=3000)] = 700
    handicaps: Handicaps = Handicaps.BY_LEVEL

    language: Literal["system", "en", "fr"] = "system"
    full_screen: bool = False
    display: Annotated[int, Meta(ge=0, le=15)] = 0
    screen_lag_ms: Annotated[int, Meta(ge=0, le=200)] = 0
    reduced_motion: bool = False
    card_help: bool = True
    effects_volume: Volume = 0.8
    drums_volume: Volume = 0.5

    rumble: bool = True
    plain_open: bool = False
    keys: tuple[tuple[str, str], ...] = DEFAULT_KEYS
