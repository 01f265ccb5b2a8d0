"""A source of controllers. The hub holds a list of these, and knows none of them by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from jungle_motion.animals import Animal
from jungle_motion.events import ControllerEvent
from jungle_motion.language import Phrase, Words
from jungle_motion.levels import Level


class Rumble(NamedTuple):
    """From now, in place of any rumble in progress. 0 stops the motor."""

    seconds: float


Result = Literal["won", "lost", "fouled"]
# The buttons that do something just now. "flip" is that alone, and "game" adds grab and pause.
Buttons = Literal["none", "flip", "menus", "game"]


class Choice(NamedTuple):
    """One answer to a question, as a controller's own screen shows it."""

    number: int  # An `Answered` event carries it back.
    label: Words
    animal: Animal | None = None  # its picture
    level: Level | None = None  # its picture if it has no animal, from assets/levels/


class Asking(NamedTuple):
    text: Phrase
    choices: tuple[Choice, ...]
    chosen: int  # The number of the choice that flip takes. The arrows move it.


class SeatStatus(NamedTuple):
    """What a controller with lights or a screen shows. It never says what the cards are."""

    number: int | None = None  # from 0; None without a seat
    animal: Animal | None = None
    name: str = ""  # as its owner typed it; a guest has none
    is_host: bool = False
    ready: bool = False
    cards: int | None = None  # in both its piles; None unless it plays in a game
    swings: bool = False  # This seat grabs with a swing.
    turn: bool = False  # The game waits for its flip button.
    result: Result | None = None  # while a verdict or a podium shows
    buttons: Buttons = "flip"
    line: Phrase | None = None  # what is going on, or what to do
    notice: Phrase | None = None  # why a press or a name was just refused
    asking: Asking | None = None
    place: int | None = None  # in the queue for a seat, from 1
    nickname: str = ""  # A guest who has waited goes by it.
    badge: Phrase | None = None  # under the name: a title, or points for backing winners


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
