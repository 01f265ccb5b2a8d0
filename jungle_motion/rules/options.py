"""The choices that a group makes before the deal."""

from dataclasses import dataclass
from enum import StrEnum

FEWEST_HANDS, MOST_HANDS = 2, 8
MOST_PARDONS = 3
LONGEST_BUBBLE = 2.0  # seconds
TWO_HANDS_EACH = (0, 1, 0, 1)  # the sides of rule 23


class Pack(StrEnum):
    BASE = "base"
    EXTENSION = "extension"
    EXPERT = "expert"
    FIFTH_COLOUR = "fifth-colour"
    CHILDREN = "children"


EVERY_PACK = tuple(pack for pack in Pack if pack is not Pack.CHILDREN)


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

    # The rest are our own rules, for the modes.
    cards: str = ""  # a deck to shuffle in place of the packs, written as in a scenario
    lively: bool = False  # rule 24
    favours_waiting: bool = False  # in a lively deal, which earlier releases did not
    shares: tuple[int, ...] = ()  # each hand's part of the deck, if they differ (rule 25)
    pardons: tuple[int, ...] = ()  # how many fouls each hand is forgiven (rule 26)
    bubbles: tuple[float, ...] = ()  # the seconds that each hand's bubble lasts, or 0 (rule 30)
    fouls_free_nobody: bool = False  # rule 31
    head_starts: tuple[float, ...] = ()  # each hand's in a challenge, in seconds

    def check_hands(self, hands: int) -> None:
        """Raises ValueError unless these options suit a table of so many hands."""
        for name in ("sides", "shares", "pardons", "bubbles", "head_starts"):
            if (values := getattr(self, name)) and len(values) != hands:
                raise ValueError(f"these {name} need {len(values)} hands, not {hands}")
        if min(self.shares, default=1) < 1:
            raise ValueError("every hand needs a share of the deck")
        if min(self.pardons, default=0) < 0 or max(self.pardons, default=0) > MOST_PARDONS:
            raise ValueError(f"a hand has 0 to {MOST_PARDONS} pardons")
        if not all(0 <= seconds <= LONGEST_BUBBLE for seconds in self.bubbles):
            raise ValueError(f"a bubble lasts 0 to {LONGEST_BUBBLE:g} seconds")
        if not all(0 <= seconds <= LONGEST_BUBBLE for seconds in self.head_starts):
            raise ValueError(f"a head start is 0 to {LONGEST_BUBBLE:g} seconds")
        if len(set(self.sides)) == 1:
            raise ValueError("a game needs at least two sides")
