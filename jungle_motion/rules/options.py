"""The choices that a group makes before the deal."""

from dataclasses import dataclass
from enum import StrEnum

FEWEST_HANDS, MOST_HANDS = 2, 8
TWO_HANDS_EACH = (0, 1, 0, 1)  # the sides of rule 23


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
    sides: tuple[int, ...] = ()  # each hand's side, if some hands play together
    colour_until_covered: bool = False

    def check_hands(self, hands: int) -> None:
        """Raises ValueError unless the sides suit a table of so many hands."""
        if self.sides and len(self.sides) != hands:
            raise ValueError(f"these sides need {len(self.sides)} hands, not {hands}")
        if len(set(self.sides)) == 1:
            raise ValueError("a game needs at least two sides")
