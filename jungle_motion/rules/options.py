"""The choices that a group makes before the deal."""

from dataclasses import dataclass
from enum import StrEnum

FEWEST_HANDS, MOST_HANDS = 2, 8


class Pack(StrEnum):
    BASE = "base"
    EXTENSION = "extension"
    EXPERT = "expert"
    FIFTH_COLOUR = "fifth-colour"
    CHILDREN = "children"


class Ending(StrEnum):
    FIRST = "first"
    TWO_LEFT = "two-left"


@dataclass(frozen=True)
class Options:
    packs: tuple[Pack, ...] = (Pack.BASE,)
    short: bool = False
    end: Ending = Ending.FIRST
    two_hands: bool = False  # four hands: the first and third are one player's
    colour_until_covered: bool = False
