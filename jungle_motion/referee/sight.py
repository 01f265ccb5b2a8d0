"""A snapshot of a game: all that the screen shows, and all that a bot knows."""

from dataclasses import dataclass
from math import ceil, inf
from typing import ClassVar, Generic, TypeVar

from jungle_motion.motion.acts import SetAside
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Feint, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.showing import Hands
from jungle_motion.rules.table import Ranking


class Board:
    """What a game has laid out. Each has its own kind, and the rest of the program asks this."""

    @property
    def may_grab(self) -> Hands:
        return frozenset()

    @property
    def sides(self) -> tuple[int, ...]:
        """Each hand's side, if some hands play together."""
        return ()

    @property
    def counts_to_a_flip(self) -> bool:
        """Whether the next cards come up on a count of three."""
        return False

    def cards_left(self, hand: int) -> int | None:
        return None


class Stage:
    """Where a judge has got to."""

    decides: ClassVar[bool] = False  # Its end gives a verdict, so the screen cannot run past it.

    @property
    def deadline(self) -> float:
        """When it moves on by itself."""
        return inf


@dataclass(frozen=True)
class Phase(Stage):
    """A stage as it is seen. A game may add phases of its own to these."""

    is_live: ClassVar[bool] = False  # What hands do now counts, so a pause waits for its end.
    is_known_late: ClassVar[bool] = False  # It is shown from when the referee was sure of it.

    since: float


@dataclass(frozen=True)
class Timed(Phase):
    until: float

    @property
    def deadline(self) -> float:
        return self.until


class Dealing(Timed):
    pass


@dataclass(frozen=True)
class Playing(Phase):
    """The cards count. `since` is the last reveal, or when play resumed."""

    is_live = True

    flipping: tuple[int, ...] = ()  # hands whose card is about to come up
    due: float | None = None  # when; their card starts to lift timing.FLIP before
    revealed: tuple[int, ...] = ()  # the hands whose card came up at `since`
    nudge: bool = False  # the hand whose turn it is has dawdled
    prompt: bool = False  # nobody can flip and nobody has acted: light the match, or explain
    pausing: bool = False  # A pause has been asked for, and takes hold in a moment.


@dataclass(frozen=True)
class Racing(Phase):
    """A contest is open. A card that came up after it began is gone from the board again."""

    is_live = True

    entries: tuple[tuple[int, float], ...]  # (hand, onset), as they came
    placing: bool = False  # a round of `hands`
    winner: int | None = None  # once nobody can overtake it


@dataclass(frozen=True)
class Judged(Timed):
    """A verdict is shown over the board that it judged."""

    is_known_late = True

    verdict: Verdict

    @property
    def cards(self) -> int:
        """How many the verdict moves."""
        return 0


@dataclass(frozen=True)
class Replaying(Timed):
    """A photo finish runs again over the board that it judged. Any press ends it."""

    verdict: Verdict


@dataclass(frozen=True)
class Hidden(Phase):
    """The game is hidden: in a pause, and then through a count of three."""

    until: float | None  # None while paused

    @property
    def deadline(self) -> float:
        return inf if self.until is None else self.until


@dataclass(frozen=True)
class Over(Phase):
    ranking: Ranking


B = TypeVar("B", bound=Board, covariant=True)


@dataclass(frozen=True)
class Sight(Generic[B]):
    now: float
    seats: tuple[Seat, ...]
    board: B
    phase: Phase
    resting: Hands = frozenset()  # people whose grab would not count just now, while cards do
    set_aside: tuple[SetAside, ...] = ()  # each hand's latest, for timing.SET_ASIDE
    feints: tuple[Feint, ...] = ()  # those that still show
    may_feint: Hands = frozenset()
    wound_up: Hands = frozenset()  # These would feint if they let go now.

    @property
    def halted(self) -> bool:
        return isinstance(self.phase, Hidden) and self.phase.until is None

    @property
    def count_of_three(self) -> tuple[int, float] | None:
        """The number that is being called, and when it was."""
        phase, beat = self.phase, timing.COUNT / 3
        if isinstance(phase, Hidden) and phase.until is not None and phase.until > phase.since:
            end = phase.until
        elif isinstance(phase, Playing) and phase.due and self.board.counts_to_a_flip:
            end = phase.due
        else:
            return None
        number = min(3, max(1, ceil((end - self.now) / beat)))
        return number, end - number * beat


AnySight = Sight[Board]
