"""A decision of the rules: its reason, the cards that move, and the table that is left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from jungle_motion.rules.cards import Pile
from jungle_motion.rules.chance import shuffle
from jungle_motion.rules.table import Table


class Outcome(StrEnum):
    WIN = "win"
    FOUL = "foul"
    VOID = "void"
    CARDS = "cards"  # nobody raced: the cards themselves decided


class Reason(StrEnum):
    """Why a verdict fell as it did. Recordings store the values."""

    MATCH = "match"
    IN = "in"
    THREE_COLOURS = "three-colours"
    LAST_IN = "last-in"  # a win that a loser whose last card was `in` pays for
    HANDS = "hands"
    CHALLENGE = "challenge"  # A short game ranked the hands.

    NO_MATCH = "no-match"
    LOOK_ALIKE = "look-alike"
    NOT_YOUR_MATCH = "not-your-match"
    CANCELLED = "cancelled"
    FROZEN = "frozen"
    COLOURS_COUNT = "colours-count"  # equal symbols, under `colour`
    PASSED = "passed"  # grabbed for one's own card, under `pass`
    OWN_HANDS = "own-hands"
    WRONG_HAND = "wrong-hand"
    GRABBED_ON_HANDS = "grabbed-on-hands"
    TOPPLED = "toppled"
    TOO_EARLY = "too-early"  # began before anyone could have seen the card
    BUBBLE = "bubble"  # began before a rival's bubble had popped

    SIGNAL_LOST = "signal-lost"
    INTERRUPTED = "interrupted"  # the game itself was not listening

    LAST_OUT = "last-out"
    LAST_COLOUR = "last-colour"
    TURNOVER = "turnover"
    STALEMATE = "stalemate"
    DRILL_OVER = "drill-over"

    @property
    def outcome(self) -> Outcome:
        races = self.MATCH, self.IN, self.THREE_COLOURS, self.LAST_IN, self.HANDS
        if self in (*races, self.CHALLENGE):
            return Outcome.WIN
        endings = self.STALEMATE, self.DRILL_OVER
        if self in (self.LAST_OUT, self.LAST_COLOUR, self.TURNOVER, *endings):
            return Outcome.CARDS
        return Outcome.VOID if self in (self.SIGNAL_LOST, self.INTERRUPTED) else Outcome.FOUL


class Transfer(NamedTuple):
    source: int | None  # a face-up pile; None is the pot
    target: int | None  # a draw pile; None is the pot
    cards: int


@dataclass(frozen=True)
class Ruling:
    table: Table
    reason: Reason
    hand: int | None = None  # who won, fouled, or flipped the card that decided
    losers: tuple[int, ...] = ()  # who takes cards, slowest first
    transfers: tuple[Transfer, ...] = ()
    evidence: tuple[int, ...] = ()  # the piles whose top cards explain it


def whole_piles(table: Table, sources: Iterable[int | None], target: int | None) -> list[Transfer]:
    sizes = {source: len(table.pot if source is None else table.up[source]) for source in sources}
    return [Transfer(source, target, size) for source, size in sizes.items() if size]


def carry_out(table: Table, transfers: Iterable[Transfer]) -> Table:
    """Moves the cards, shuffled, under their new piles (rule 4), and notes who finished (16)."""
    lying: dict[int | None, Pile] = {None: table.pot, **dict(enumerate(table.up))}
    taken: dict[int | None, Pile] = {}
    for source, target, count in transfers:
        taken[target] = taken.get(target, ()) + lying[source][:count]
        lying[source] = lying[source][count:]
    draw, seed = list(table.draw), table.seed
    for target, cards in taken.items():
        if target is None:
            lying[None] += cards
        else:
            cards, seed = shuffle(cards, seed)
            draw[target] += cards
    done = tuple(hand for hand in table.playing if not draw[hand] and not lying[hand])
    return replace(
        table,
        draw=tuple(draw),
        up=tuple(lying[hand] for hand in table.hands),
        pot=lying[None],
        seed=seed,
        last_cards=frozenset(hand for hand in table.last_cards if lying[hand]),
        finished=(*table.finished, done) if done else table.finished,
    )


def settle(table: Table, transfers: Iterable[Transfer], next_hand: int) -> Table:
    """Ends a contest: whatever it did not play is cancelled (rules 7, 11, 12 and 14)."""
    return replace(
        carry_out(table, transfers),
        next_hand=next_hand,
        unsettled=frozenset(),
        awaiting=frozenset(),
        colour_called=False,
        shift=0,
        last_cards=frozenset(),
        turnovers=0,
        quiet=0,
    )


def take_everything(table: Table, taker: int, reason: Reason, hand: int) -> Ruling:
    """`taker` takes every face-up pile and the pot, and flips next (rules 6, 18 and 20)."""
    transfers = tuple(whole_piles(table, (*table.hands, None), taker))
    return Ruling(settle(table, transfers, taker), reason, hand, (taker,), transfers)
