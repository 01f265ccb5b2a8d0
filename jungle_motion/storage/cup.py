"""The cup that is being played, kept on disk so that it outlasts a crash."""

from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, UnsetType

from jungle_motion.animals import Animal
from jungle_motion.levels import Level
from jungle_motion.rules.options import MOST_HANDS

VERSION = 1
FEWEST_GAMES, MOST_GAMES = 3, 5
ABSENT = 0  # the place of someone who sat a game out


class Entrant(msgspec.Struct):
    animal: Animal
    name: str = ""
    person: str = ""  # their key in profiles.toml; a guest and a bot have none
    controller: str = ""
    bot: Level | None = None
    welcome: Annotated[int, Meta(ge=0, le=1000)] = 0  # the points that a latecomer started with
    places: list[Annotated[int, Meta(ge=ABSENT, le=MOST_HANDS)]] = []  # in each game so far
    player: str = ""  # their id, which alone decides whose these points are


class Ballot(msgspec.Struct):
    """The vote of those who wait, on the twist of a game that is yet to be dealt."""

    game: Annotated[int, Meta(ge=0)]
    twists: Annotated[tuple[str, ...], Meta(min_length=1)]  # A tie goes to the earlier.
    votes: dict[str, str] = {}  # by the voter's id

    def count(self, twist: str) -> int:
        return sum(vote == twist for vote in self.votes.values())


class Cup(msgspec.Struct):
    twists: Annotated[tuple[str, ...], Meta(min_length=FEWEST_GAMES, max_length=MOST_GAMES)]
    played: Annotated[int, Meta(ge=0)] = 0
    entrants: list[Entrant] = []
    version: int = VERSION
    dealt: int | None = None  # the seed of its latest game, which is resumed if it was left
    ballot: Ballot | UnsetType = UNSET

    def __post_init__(self) -> None:
        fit = all(len(entrant.places) == self.played for entrant in self.entrants)
        if not fit or self.played > len(self.twists) or (self.played and not self.entrants):
            raise ValueError("`played` does not fit the twists and the places")

    @property
    def over(self) -> bool:
        return self.played == len(self.twists)
