"""What everyone can see of the table, and the rights to grab that follow from it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from jungle_motion.rules.cards import Card, Colour, Plain, Special

Hands = frozenset[int]


@dataclass(frozen=True)
class Showing:
    tops: tuple[Card | None, ...]
    playing: tuple[int, ...]  # the hands that have not finished
    unsettled: Hands
    by_colour: bool
    shift: int  # `pass` cards in force
    inward: bool  # an `in` awaits its contest
    sides: tuple[int, ...]  # each hand's side, if some hands play together
    spent: Hands  # top cards that a staged deal laid there, and that never acted
    pardons: tuple[int, ...] = ()  # the fouls that each hand will still be forgiven, if any has
    bubbles: tuple[float, ...] = ()  # the seconds that each hand's bubble lasts, if any has one
    bubbles_used: Hands = frozenset()  # These have none until they lose a duel.
    challenged: bool = False  # A `challenge` awaits its verdict, and nothing else counts.

    def pile_of(self, hand: int) -> int:
        """The pile whose top card this hand plays by (rule 14)."""
        return self.playing[(self.playing.index(hand) + self.shift) % len(self.playing)]

    def partners(self, one: int, other: int) -> bool:
        """Whether both hands are on one side (rule 23)."""
        return one == other or bool(self.sides and self.sides[one] == self.sides[other])

    def holders(self, special: Special) -> Hands:
        """The piles on top of which this card lies, having acted."""
        if special not in self.tops:
            return frozenset()
        return frozenset(pile for pile, top in enumerate(self.tops) if top is special) - self.spent

    @cached_property
    def frozen(self) -> bool:
        return bool(self.holders(Special.FREEZE))

    @cached_property
    def alike(self) -> tuple[Hands, ...]:
        """Sets of piles whose top cards match, live or not (rules 3, 11 and 15)."""
        groups: defaultdict[int | Colour, set[int]] = defaultdict(set)
        blues = set()
        for pile, top in enumerate(self.tops):
            if isinstance(top, Plain):
                groups[top.colour if self.by_colour else top.symbol].add(pile)
                if top.colour is Colour.BLUE:
                    blues.add(pile)
        chameleons = [blues | {pile} for pile in sorted(self.holders(Special.CHAMELEON))]
        return tuple(
            frozenset(piles) for piles in (*groups.values(), *chameleons) if len(piles) > 1
        )

    @cached_property
    def matches(self) -> tuple[Hands, ...]:
        """The hands in each live match (rule 7)."""
        if self.frozen or self.challenged:
            return ()
        live = (self._readers(piles) for piles in self.alike if piles & self.unsettled)
        return tuple(
            hands for hands in live if not all(self.partners(min(hands), hand) for hand in hands)
        )

    @property
    def cancelled(self) -> Hands:
        """The piles of matches that a contest has cancelled; the screen dims them."""
        live = {pile for piles in self.alike if piles & self.unsettled for pile in piles}
        return frozenset().union(*self.alike) - live

    @property
    def three_colours(self) -> bool:
        """Rule 22."""
        if len(self.tops) != 3 or not self.unsettled:
            return False
        colours = [top.colour for top in self.tops if isinstance(top, Plain)]
        return len(colours) == 3 and len(set(colours)) == 1

    @property
    def free_for_all(self) -> bool:
        return (self.inward or self.three_colours) and not self.challenged

    @cached_property
    def may_grab(self) -> Hands:
        return frozenset(self.playing) if self.free_for_all else frozenset().union(*self.matches)

    def rivals(self, hand: int) -> Hands:
        """The hands that lose if this one wins its match."""
        own = (match for match in self.matches if hand in match)
        return frozenset(
            other for match in own for other in match if not self.partners(hand, other)
        )

    @property
    def bubbled(self) -> Hands:
        """The hands that play by a face-up card, and have a bubble round it (rule 30)."""
        if not self.bubbles or self.inward or self.challenged:
            return frozenset()
        owners = (
            hand for hand in self.playing if self.bubbles[hand] and hand not in self.bubbles_used
        )
        return frozenset(hand for hand in owners if self.tops[self.pile_of(hand)] is not None)

    def waits_for(self, hand: int) -> Hands:
        """The rivals whose bubbles are bigger than this hand's, and must pop before it grabs."""
        if not self.bubbles or self.free_for_all:
            return frozenset()
        rivals = self.rivals(hand) - self.bubbles_used
        return frozenset(r for r in rivals if self.bubbles[r] > self.bubbles[hand])

    def wait(self, hand: int) -> float:
        """The seconds from this hand's match to the last of those pops."""
        return max((self.bubbles[rival] for rival in self.waits_for(hand)), default=0.0)

    def _readers(self, piles: Hands) -> Hands:
        return frozenset(hand for hand in self.playing if self.pile_of(hand) in piles)
