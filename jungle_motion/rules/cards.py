"""The cards, and their short names: `7g` is symbol 7 in green."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Colour(StrEnum):
    YELLOW = "y"
    ORANGE = "o"
    PURPLE = "p"
    GREEN = "g"
    BLUE = "b"


class Special(StrEnum):
    IN = "in"
    OUT = "out"
    COLOUR = "colour"
    HANDS = "hands"
    PASS = "pass"
    FREEZE = "freeze"
    REVERSE = "reverse"
    CHAMELEON = "chameleon"
    CHALLENGE = "challenge"  # our own, and in no pack


class Plain(NamedTuple):
    symbol: int
    colour: Colour

    def __str__(self) -> str:
        return f"{self.symbol}{self.colour}"


Card = Plain | Special
Pile = tuple[Card, ...]

SYMBOLS = range(1, 53)

# Look-alikes. The base deck has 1 to 18, the extension up to 36, Expert up to 45.
FAMILIES = (
    (1, 2, 3, 19, 37),
    (4, 5, 6, 20, 38),
    (7, 8, 9, 21, 39),
    (10, 11, 12, 22, 40),
    (13, 14, 15, 23, 41),
    (16, 17, 18, 24, 42),
    (25, 26, 27, 43),
    (28, 29, 30, 44),
    (31, 32, 33, 45),
    (34, 35, 36),
    (46, 47, 48, 49),
    (50, 51, 52),
)
_FAMILY_OF = {symbol: family for family in FAMILIES for symbol in family}


def look_alike(one: Card | None, other: Card | None) -> bool:
    """Whether two cards show different symbols of one family."""
    return (
        isinstance(one, Plain)
        and isinstance(other, Plain)
        and one.symbol != other.symbol
        and other.symbol in _FAMILY_OF[one.symbol]
    )


def parse_card(name: str) -> Card:
    if name in tuple(Special):
        return Special(name)
    plain = re.fullmatch(r"([0-9]{1,2})([yopgb])", name)
    if not plain or int(plain[1]) not in SYMBOLS:
        raise ValueError(
            f"unknown card {name!r}: write a symbol (1 to {SYMBOLS[-1]}) and a colour "
            f"({' '.join(Colour)}), as in 7g, or one of {', '.join(Special)}"
        )
    return Plain(int(plain[1]), Colour(plain[2]))


def parse_pile(names: str) -> Pile:
    return tuple(map(parse_card, names.split()))


def check_unique(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1 and isinstance(card, Plain):
            raise ValueError(f"card {card} is there {count} times; each is unique")
