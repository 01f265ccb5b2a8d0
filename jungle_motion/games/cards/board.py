"""What can be seen of the card game."""

from dataclasses import dataclass

from jungle_motion.referee import timing
from jungle_motion.referee.sight import Board, Dealing, Judged, Over, Sight, Timed
from jungle_motion.rules.cards import Special
from jungle_motion.rules.contests import Choice
from jungle_motion.rules.rulings import Outcome, Reason, Transfer
from jungle_motion.rules.showing import Hands, Showing
from jungle_motion.rules.table import Ranking, Table

_HURRIED_FLIGHT = 0.5  # Cards fly faster after a foul, to leave time to see why.


@dataclass(frozen=True)
class CardBoard(Board):
    """A table without its hidden cards."""

    showing: Showing  # top cards, `colour`, `pass`, `freeze`, cancelled matches
    draw: tuple[int, ...]  # how many cards each hand has face down
    up: tuple[int, ...]  # and face up
    pot: int
    turn: int | None
    direction: int
    awaiting: frozenset[Special]  # `in`, `out` or `hands`, not yet answered
    finished: Ranking
    dealt: tuple[int, ...]  # how many cards each hand began with
    has_head_starts: bool

    @staticmethod
    def of(table: Table, dealt: tuple[int, ...] = ()) -> "CardBoard":
        return CardBoard(
            showing=table.showing,
            draw=tuple(map(len, table.draw)),
            up=tuple(map(len, table.up)),
            pot=len(table.pot),
            turn=table.turn,
            direction=table.direction,
            awaiting=table.awaiting,
            finished=table.finished,
            dealt=dealt or tuple(map(table.cards_of, table.hands)),
            has_head_starts=bool(table.options.shares),
        )

    @property
    def may_grab(self) -> Hands:
        return self.showing.may_grab

    @property
    def sides(self) -> tuple[int, ...]:
        return self.showing.sides

    @property
    def counts_to_a_flip(self) -> bool:
        return Special.OUT in self.awaiting

    def cards_left(self, hand: int) -> int:
        return self.draw[hand] + self.up[hand]

    @property
    def spent(self) -> Hands:
        """The piles whose top card still seems to call for something, but no longer does."""
        over = {Special.IN, Special.OUT, Special.HANDS, Special.CHALLENGE} - self.awaiting
        over |= set() if self.showing.by_colour else {Special.COLOUR}
        over |= set() if self.showing.shift else {Special.PASS}
        return frozenset(pile for pile, top in enumerate(self.showing.tops) if top in over)


@dataclass(frozen=True)
class Choosing(Timed):
    """The winner's flip button moves on to the next choice; at `until` it is taken."""

    is_live = is_known_late = decides = True

    winner: int
    choices: tuple[Choice, ...]
    selected: int = 0


@dataclass(frozen=True)
class Gathering(Judged):
    """A verdict is shown, and then the cards fly."""

    evidence: tuple[int, ...]  # the piles whose top cards explain it, the hand's own first
    transfers: tuple[Transfer, ...]
    after: CardBoard

    @property
    def reason(self) -> Reason:
        return self.verdict.reason

    @property
    def cards(self) -> int:
        return sum(transfer.cards for transfer in self.transfers)

    @property
    def cards_fly_at(self) -> float:
        fouled = self.verdict.outcome is Outcome.FOUL
        return self.until - (_HURRIED_FLIGHT if fouled else timing.GATHER)


TableSight = Sight[CardBoard]


def on_last_card(sight: TableSight) -> tuple[int, ...]:
    """The hands that have nothing left to flip, and so go out if they win a duel."""
    board = sight.board
    if isinstance(sight.phase, Dealing | Over):
        return ()
    return tuple(hand for hand in board.showing.playing if board.up[hand] and not board.draw[hand])
