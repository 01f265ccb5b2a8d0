"""What happens in a game, untranslated. Sound, rumble, phones, news and records all read this."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto

from jungle_motion.animals import Animal
from jungle_motion.referee.calls import Gesture, Verdict
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import Judged
from jungle_motion.rules.cards import Special
from jungle_motion.rules.table import Ranking


@dataclass(frozen=True)
class Happening:
    """A sight goes on showing one for a while, so those that are equal are told only once."""

    at: float = field(default=0.0, compare=False)  # The referee may yet amend it.
    hand: int | None = None
    mark: Hashable = None  # It tells two of one kind apart.
    _: KW_ONLY
    seat: Seat | None = field(default=None, compare=False)  # the hand's


class Stream:
    def __init__(self) -> None:
        self.listeners: list[Callable[[Happening], object]] = []

    def tell(self, *happenings: Happening) -> None:
        for happening in happenings:
            for listener in self.listeners:
                listener(happening)


# These three are certain, and are told only in a game that is being played now.


@dataclass(frozen=True, kw_only=True)
class MatchBegan(Happening):
    setup: Setup


@dataclass(frozen=True, kw_only=True)
class Called(Happening):
    verdict: Verdict


@dataclass(frozen=True, kw_only=True)
class TakenBack(Happening):
    verdict: Verdict


# The rest are told as the screen shows them, in a replay too. None says whether cards match.


@dataclass(frozen=True, kw_only=True)
class SpecialCameUp(Happening):
    card: Special


@dataclass(frozen=True, kw_only=True)
class ShortGameBegan(Happening):
    name: str


@dataclass(frozen=True, kw_only=True)
class Moved(Happening):
    gesture: Gesture


class Noise(Enum):
    """What a challenge may sound like."""

    BEAT = auto()  # of a low drum
    TAP = auto()  # of a high one
    TICK = auto()
    WHOOSH = auto()
    THUD = auto()
    BANG = auto()
    BUZZ = auto()
    DING = auto()  # well done
    OOPS = auto()
    GONG = auto()  # now!
    CALL = auto()  # of an animal


@dataclass(frozen=True, kw_only=True)
class Sounded(Happening):
    """A challenge makes a noise at a set time. With a hand, it comes from that hand's place."""

    noise: Noise
    animal: Animal | None = None  # whose call it is


@dataclass(frozen=True, kw_only=True)
class Announced(Happening):
    shown: Judged = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class GameOver(Happening):
    ranking: Ranking


class Dealt(Happening): ...


class Counted(Happening):
    """One number of a count of three."""


class Go(Happening):
    """The count has ended."""


class CardCameUp(Happening):
    """It has no hand if several did."""


class LastCard(Happening): ...


class Turn(Happening): ...


class Dawdling(Happening): ...


class Unanswered(Happening):
    """Nobody can flip, and nobody has seen why to grab."""


class Swung(Happening): ...


class Feinted(Happening):
    """An arm lunges with no grab in it. A `Swung` is told too, as it must sound the same."""


class SwungWildly(Happening): ...


class Placed(Happening):
    """A hand lands on the totem."""


class CameLast(Happening):
    """The loser of a challenge is brought out."""


class SlowMotion(Happening): ...


class Chose(Happening): ...


class CardsFlew(Happening):
    """Its hand is the one that takes them, unless they are shared out."""


class PotGrew(Happening): ...


class WentOut(Happening): ...


class TookOver(Happening):
    """Another controller, or a bot, now plays this hand."""
