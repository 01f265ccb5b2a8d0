"""What a mode is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from jungle_motion.animals import Animal
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.language import N_
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.questions import Poll
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import FEWEST_HANDS
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.settings import Settings
from jungle_motion.storage.store import Store


@dataclass(frozen=True)
class Lineup:
    """What a mode may go by when it sets a game up."""

    players: Sequence[Player]
    settings: Settings
    round: int = 0  # of a mode that has several, from 0
    cup: Cup | None = None  # the one that is being played
    challenges_played: Sequence[str] = ()  # tonight, in order


@dataclass(frozen=True)
class Result:
    """A game that has been played to its end."""

    setup: Setup
    ledger: Ledger
    people: Sequence[Player]  # who played it


REMATCH = N_("Rematch")


class Keeper:
    """What a mode keeps from game to game. Most keep nothing."""

    def __init__(self, store: Store, party: Party) -> None:
        self.store, self.party = store, party

    def recognise(self) -> list[Player]:
        """At start-up: those whom it still has a score for, and who must not be forgotten."""
        return []

    def seat_again(self) -> None:
        """At start-up, if this is tonight's mode."""

    def note_dealt(self, setup: Setup) -> None: ...

    @property
    def unfinished(self) -> int | None:
        """The seed of a game that it wants played to its end before another is dealt."""
        return None

    def poll(self, voter: Player) -> Poll | None:
        """What someone who waits for a seat may vote on just now."""
        return None

    def keep_score(self, result: Result) -> None: ...

    def update(self) -> None:
        """Called at every frame."""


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
    set_up: Callable[[Setup, Lineup], Setup]
    keeper: type[Keeper] = Keeper
    onward: str = REMATCH  # on the podium, the way to the next game
    fewest: int = FEWEST_HANDS  # players; a mode that takes fewer brings bots of its own
    solo: bool = False  # one person plays at a time, for a record of their own
    teams: bool = False
    two_hands: bool = False  # whether it heeds that setting
    reflexes: Callable[[Setup], Mapping[int, Reflexes]] = lambda _setup: {}  # of its own bots


def by_players(*minutes: float) -> Callable[[int, Settings], float]:
    """A length for two players, for three, and so on. The last holds for any more."""
    return lambda players, _settings: minutes[max(0, min(players - 2, len(minutes) - 1))]
