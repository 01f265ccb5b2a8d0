"""What a mode is made of. Each one is a file in play/modes/."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from jungle_motion.animals import Animal
from jungle_motion.controllers.bots.minds import Reflexes
from jungle_motion.play.party import Player
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import FEWEST_HANDS
from jungle_motion.storage.settings import Settings


@dataclass(frozen=True)
class Occasion:
    """What a mode may go by when it sets a game up."""

    players: Sequence[Player]
    settings: Settings
    round: int = 0  # of a mode that has several, from 0


@dataclass(frozen=True)
class Picture:
    """A mode's tile on the screen of modes."""

    colour: str
    animals: tuple[Animal, ...]
    cards: str = ""  # written as in a scenario
    icon: str = ""  # from assets/pictures/icons.svg


@dataclass(frozen=True)
class Mode:
    """`title` and `about` are marked with N_."""

    name: str  # in the settings and in recordings
    order: int  # on the screen of modes
    title: str
    about: str
    picture: Picture
    minutes: Callable[[int, Settings], float]  # the usual length, for so many players
    # Given the players' seats and the printed rules, returns the game to play.
    set_up: Callable[[Setup, Occasion], Setup]
    fewest: int = FEWEST_HANDS  # players; a mode that takes fewer brings bots of its own
    solo: bool = False  # one person plays at a time, for a record of their own
    teams: bool = False
    two_hands: bool = False  # whether it heeds that setting
    reflexes: Callable[[Setup], Mapping[int, Reflexes]] = lambda _setup: {}  # of its own bots


def by_players(*minutes: float) -> Callable[[int, Settings], float]:
    """A length for two players, for three, and so on. The last holds for any more."""
    return lambda players, _settings: minutes[max(0, min(players - 2, len(minutes) - 1))]
