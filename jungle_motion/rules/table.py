"""The whole state of a game. It never changes: each move makes a new table.

Hands are numbered clockwise, from 0 in the code and from 1 wherever people read them.
Rule numbers are those of docs/rules.md.
"""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from jungle_motion.rules.cards import Card, Pile, Special
from jungle_motion.rules.options import Ending, Options
from jungle_motion.rules.showing import Hands, Showing

Ranking = tuple[tuple[int, ...], ...]  # best first; the hands in one entry share a rank


def numbered(ranking: Ranking) -> list[list[int]]:
    """With the hands as people count them."""
    return [[hand + 1 for hand in rank] for rank in ranking]


@dataclass(frozen=True)
class Table:
    draw: tuple[Pile, ...]  # next card first
    up: tuple[Pile, ...]  # top card last
    pot: Pile = ()
    options: Options = field(default_factory=Options)
    seed: int = 0  # of the next shuffle
    next_hand: int = 0  # where the turn falls, before hands with nothing to flip are skipped
    direction: int = 1  # -1 is anticlockwise
    flipper: int = 0  # the last hand to flip in turn
    unsettled: Hands = frozenset()
    spent: Hands = frozenset()
    awaiting: frozenset[Special] = frozenset()  # those that stop play until they are answered
    colour_called: bool = False
    shift: int = 0
    last_cards: Hands = frozenset()  # the hands whose last card has just come up
    turnovers: int = 0  # rule 21, since the last contest
    finished: Ranking = ()
    quiet: int = 0  # flips since the last contest (rule 24)
    waited: tuple[int, ...] = ()  # each hand's flips since it last had a chance, if they count
    pardoned: tuple[int, ...] = ()  # the hand of each foul that was forgiven (rule 26)
    bubbles_used: Hands = frozenset()  # They won by theirs, and have not lost since (rule 30).
    fouled: Hands = frozenset()  # since they last won the totem (rule 31)

    @property
    def hands(self) -> range:
        return range(len(self.draw))

    @cached_property
    def playing(self) -> tuple[int, ...]:
        gone = {hand for rank in self.finished for hand in rank}
        return tuple(hand for hand in self.hands if hand not in gone)

    @cached_property
    def showing(self) -> Showing:
        tops = tuple(pile[-1] if pile else None for pile in self.up)
        by_colour = self.colour_called
        if self.options.colour_until_covered:
            by_colour = any(
                tops[hand] is Special.COLOUR and hand not in self.spent for hand in self.hands
            )
        return Showing(
            tops=tops,
            playing=self.playing,
            unsettled=self.unsettled,
            by_colour=by_colour,
            shift=self.shift,
            inward=Special.IN in self.awaiting and Special.CHALLENGE not in self.awaiting,
            sides=self.options.sides,
            spent=self.spent,
            pardons=tuple(n - self.pardoned.count(h) for h, n in enumerate(self.options.pardons)),
            bubbles=self.options.bubbles,
            bubbles_used=self.bubbles_used,
            challenged=Special.CHALLENGE in self.awaiting,
        )

    @property
    def bare(self) -> bool:
        """Nothing lies face up or in the pot, so a grab does nothing (rule 6)."""
        return not self.pot and not any(self.up)

    @cached_property
    def over(self) -> bool:
        """Rules 17, 21 and 23."""
        if self.turnovers > 1:
            return True
        if not self.finished:
            return False
        if sides := self.options.sides:
            return {sides[hand] for hand in self.playing} != set(sides)
        return self.options.end is Ending.FIRST or len(self.playing) <= 2

    @cached_property
    def turn(self) -> int | None:
        """Who flips next; None while nobody can."""
        if self.over or self.awaiting:
            return None
        order = self.round_from(self.next_hand, self.direction)
        return next((hand for hand in order if self.draw[hand]), None)

    def round_from(self, first: int, direction: int = 1) -> list[int]:
        """Every hand, starting at `first`."""
        return [(first + direction * step) % len(self.draw) for step in self.hands]

    def side_of(self, hand: int) -> list[int]:
        """This hand, and any that play with it."""
        return [other for other in self.hands if self.showing.partners(hand, other)]

    @property
    def has_a_third_side(self) -> bool:
        return len(set(self.options.sides or self.playing)) > 2

    def cards_of(self, hand: int) -> int:
        return len(self.draw[hand]) + len(self.up[hand])

    def has_card(self, card: Card) -> bool:
        return any(card in pile for pile in (*self.draw, *self.up, self.pot))

    def last_card(self, special: Special) -> Hands:
        """The hands whose last card is this one, and has just come up."""
        return frozenset(hand for hand in self.last_cards if self.up[hand][-1] is special)

    @property
    def ranking(self) -> Ranking:
        """Those who finished, in order, then the rest by fewest cards."""
        if self.options.sides:
            done: Ranking = ()
            left = {hand: sum(map(self.cards_of, self.side_of(hand))) for hand in self.hands}
        else:
            done = self.finished
            left = {hand: self.cards_of(hand) for hand in self.playing}
        order = sorted(left, key=left.__getitem__)
        return done + tuple(tuple(rank) for _, rank in groupby(order, left.__getitem__))
