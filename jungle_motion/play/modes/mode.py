"""What a mode is made of. Each one is a file in play/modes/."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from jungle_motion.animals import Animal
from jungle_motion.games.cards.bots import Reflexes
from jungle_motion.games.cards.ledger import Ledger
from jungle_motion.language import N_
from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import FEWEST_HANDS
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.settings import Settings
from jungle_motion.storage.store import Store


@dataclass(frozen=True)
class Occasion:
    """What a mode may go by when it sets a game up."""

    players: Sequence[Player]
    settings: Settings
    round: int = 0  # of a mode that has several, from 0
    cup: Cup | None = None  # the one that is being played


@dataclass(frozen=True)
class Result:
    """A game that has been played to its end."""

    setup: Setup
    ledger: Ledger
    people: Sequence[Player]  # who played it


@dataclass(frozen=True)
class Picture:
    """A mode's tile on the screen of modes."""

    colour: str
    animals: tuple[Animal, ...]
    cards: str = ""  # written as in a scenario
    icon: str = ""  # from assets/pictures/icons.svg


@dataclass(frozen=True)
class Mode:
    """Its words are marked with N_, and translated when they are drawn."""

    name: str  # in the settings and in recordings
    order: int  # on the screen of modes
    title: str
    about: str
    picture: Picture
    minutes: Callable[[int, Settings], float]  # the usual length, for so many players
    # Given the players' seats and the printed rules, returns the game to play.
    set_up: Callable[[Setup, Occasion], Setup]
    keep_score: Callable[[Store, Result], None] = lambda _store, _result: None
    take_up: Callable[[Store, Party], None] = lambda _store, _party: None  # at start-up
    onward: str = N_("Rematch")  # on the podium, the way to the next game
    fewest: int = FEWEST_HANDS  # players; a mode that takes fewer brings bots of its own
    solo: bool = False  # one person plays at a time, for a record of their own
    teams: bool = False
    two_hands: bool = False  # whether it heeds that setting
    reflexes: Callable[[Setup], Mapping[int, Reflexes]] = lambda _setup: {}  # of its own bots


def by_players(*minutes: float) -> Callable[[int, Settings], float]:
    """A length for two players, for three, and so on. The last holds for any more."""
    return lambda players, _settings: minutes[max(0, min(players - 2, len(minutes) - 1))]
