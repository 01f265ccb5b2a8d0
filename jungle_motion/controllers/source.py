"""A source of controllers. The hub holds a list of these, and knows none of them by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from jungle_motion.animals import Animal
from jungle_motion.events import ControllerEvent


class Rumble(NamedTuple):
    """From now, in place of any rumble in progress. 0 stops the motor."""

    seconds: float


class SeatStatus(NamedTuple):
    """What a controller with lights or a screen shows. It never says what the cards are."""

    number: int | None = None  # from 0; None without a seat
    animal: Animal | None = None
    ready: bool = False
    cards: int | None = None  # in both its piles; None between games
    swings: bool = False  # This seat grabs with a swing.
    whose_turn: Animal | None = None
    turn: bool = False
    choosing: bool = False  # It has won, and picks who takes the cards.
    result: Literal["won", "lost", "fouled"] | None = None  # while a verdict shows
    paused: bool = False
    name: str = ""  # as its owner typed it; a guest has none
    tugging: bool = False  # It is in a tug of war.


Feedback = Rumble | SeatStatus


class Fault(NamedTuple):
    problem: str  # a word for `doctor --json`
    cause: str
    remedy: str


class WayToJoin(NamedTuple):
    kind: str
    button: str


class Guide(NamedTuple):
    """How the lobby and the controller page picture a source."""

    title: str
    kind: str  # This picks the icon.
    hint: str = ""  # This is the invitation in a few words. Without it, the lobby shows nothing.
    buttons: Sequence[str] = ()  # These are the ones to press to connect.


@dataclass(frozen=True)
class Health:
    """Its sentences are in the current language."""

    supported: bool = True  # It is False on a system where this source can never work.
    known: bool = True  # It is False in the first moments, before the source has looked.
    can_connect: bool = True
    faults: Sequence[Fault] = ()
    advice: str | None = None  # for something that is in the way just now
    invitation: str | None = None  # how to connect one of its controllers
    remedy: str | None = None  # what to try if none connects
    guide: Guide | None = None
    ways_to_join: Sequence[WayToJoin] = ()
    poor_links: Sequence[str] = ()  # controllers that may soon cost their player a duel
    facts: Mapping[str, object] = field(default_factory=dict)  # fields for `doctor --json`


class Source(Protocol):
    """Only `close` may wait. A source that inherits from this need only write `poll`."""

    def start(self) -> None:
        return None

    def poll(self) -> Sequence[ControllerEvent]:
        """What has happened since the last call, in time order for each controller."""

    def search(self, on: bool) -> None:
        """Whether to look for new controllers, if that costs the connected ones anything."""
        return

    def give(self, controller: str, feedback: Feedback) -> None:
        return None

    def health(self) -> Health:
        return Health()

    def close(self) -> None:
        return None
