"""A snapshot of all that the screen shows. Bots get the same, and nothing more."""

from dataclasses import dataclass

from jungle_motion.motion.acts import SetAside
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.cards import Special
from jungle_motion.rules.contests import Choice
from jungle_motion.rules.rulings import Reason, Transfer
from jungle_motion.rules.showing import Hands, Showing
from jungle_motion.rules.table import Ranking, Table


@dataclass(frozen=True)
class Board:
    """A table without its hidden cards."""

    showing: Showing  # top cards, `colour`, `pass`, `freeze`, cancelled matches
    draw: tuple[int, ...]  # how many cards each hand has face down
    up: tuple[int, ...]  # and face up
    pot: int
    turn: int | None
    direction: int
    awaiting: frozenset[Special]  # `in`, `out` or `hands`, not yet answered
    finished: Ranking

    @staticmethod
    def of(table: Table) -> "Board":
        return Board(
            showing=table.showing,
            draw=tuple(map(len, table.draw)),
            up=tuple(map(len, table.up)),
            pot=len(table.pot),
            turn=table.turn,
            direction=table.direction,
            awaiting=table.awaiting,
            finished=table.finished,
        )

    @property
    def spent(self) -> Hands:
        """The piles whose top card still seems to call for something, but no longer does."""
        over = {Special.IN, Special.OUT, Special.HANDS} - self.awaiting
        over |= set() if self.showing.by_colour else {Special.COLOUR}
        over |= set() if self.showing.shift else {Special.PASS}
        return frozenset(pile for pile, top in enumerate(self.showing.tops) if top in over)


@dataclass(frozen=True)
class Dealing:
    since: float
    until: float


@dataclass(frozen=True)
class Playing:
    """The cards count. If `out` is awaited, its count of three runs from `since` to `due`."""

    since: float  # the last reveal, or when play resumed
    flipping: tuple[int, ...] = ()  # hands whose card is about to come up
    due: float | None = None  # when; their card starts to lift timing.FLIP before
    revealed: tuple[int, ...] = ()  # the hands whose card came up at `since`
    nudge: bool = False  # the hand whose turn it is has dawdled
    prompt: bool = False  # nobody can flip and nobody has acted: light the match, or explain
    pausing: bool = False  # A pause has been asked for, and takes hold in a moment.


@dataclass(frozen=True)
class Racing:
    """A contest is open. A card that came up after it began is gone from the board again."""

    since: float
    entries: tuple[tuple[int, float], ...]  # (hand, onset), as they came
    placing: bool = False  # a round of `hands`
    winner: int | None = None  # once nobody can overtake it


@dataclass(frozen=True)
class Tugging:
    """A dead heat goes to the hand that shakes, or presses, the most times before `until`."""

    since: float
    until: float
    hands: tuple[int, ...]
    pulls: tuple[int, ...]  # of each of those hands, so far


@dataclass(frozen=True)
class Choosing:
    """The winner's flip button moves on to the next choice; at `until` it is taken."""

    since: float
    until: float
    winner: int
    choices: tuple[Choice, ...]
    selected: int = 0


@dataclass(frozen=True)
class Gathering:
    """A verdict is shown over the board that it judged, and then the cards fly."""

    since: float
    until: float
    verdict: Verdict
    evidence: tuple[int, ...]  # the piles whose top cards explain it, the hand's own first
    transfers: tuple[Transfer, ...]
    after: Board

    @property
    def reason(self) -> Reason:
        return self.verdict.reason


@dataclass(frozen=True)
class Replaying:
    """A photo finish runs again over the board that it judged. Any press ends it."""

    since: float
    until: float
    verdict: Verdict


@dataclass(frozen=True)
class Hidden:
    """The face-up cards are turned down: in a pause, and then through a count of three."""

    since: float
    until: float | None  # None while paused


@dataclass(frozen=True)
class Over:
    since: float
    ranking: Ranking


Phase = Dealing | Playing | Racing | Tugging | Choosing | Gathering | Replaying | Hidden | Over


@dataclass(frozen=True)
class Sight:
    now: float
    seats: tuple[Seat, ...]
    board: Board
    phase: Phase
    resting: Hands = frozenset()  # people whose grab would not count just now, while cards do
    set_aside: tuple[SetAside, ...] = ()  # each hand's latest, for timing.SET_ASIDE

    @property
    def halted(self) -> bool:
        return isinstance(self.phase, Hidden) and self.phase.until is None
