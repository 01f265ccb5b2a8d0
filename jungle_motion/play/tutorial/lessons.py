"""The tutorial's staged deals, for any number of hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from jungle_motion.games.cards.board import CardBoard
from jungle_motion.language import N_
from jungle_motion.rules.cards import FAMILIES

_SYMBOLS = [family[0] for family in FAMILIES]  # No two of these look alike.


@dataclass(frozen=True)
class Step:
    """Cards are flipped until it is time to grab, or to hold still. The texts are captions."""

    before: str
    during: str
    after: str
    special: str = ""  # from when a special card comes up until the moment
    holds_still_at: int | None = None  # so many cards up

    def has_come(self, board: CardBoard) -> bool:
        return bool(board.showing.may_grab) or sum(board.up) == self.holds_still_at


@dataclass(frozen=True)
class Lesson:
    piles: tuple[str, ...]
    steps: tuple[Step, ...]


_FIRST_DUEL = Step(
    N_("Get rid of all your cards!"),
    N_("The same symbol: a duel!"),
    N_("The slower one takes the cards"),
)
_NEXT_DUEL = Step(
    N_("Who has the next duel? Colours do not matter"), _FIRST_DUEL.during, _FIRST_DUEL.after
)
_INWARD = Step(
    N_("Some cards are special"),
    N_("Arrows inward: everyone grabs!"),
    N_("The winner's pile goes in the pot, under the totem"),
)
_POT = Step(
    N_("The pot waits for the next loser"),
    N_("A duel, and the pot is at stake!"),
    N_("The loser takes the pot as well"),
)
_OUTWARD = Step(
    N_("Next come arrows outward, which make every card flip at once"),
    N_("All at once, and there is a duel!"),
    N_("After arrows outward, look at every card"),
    special=N_("Arrows outward: on three, every card flips at once"),
)
_COLOUR = Step(
    N_("One last special card"),
    N_("The same colour: a duel!"),
    N_("After the duel, symbols count again"),
    special=N_("The colour card: now colours match, and symbols do not"),
)
_THREE_COLOURS = Step(
    N_("Three players have a rule of their own"),
    N_("Three of one colour: everyone grabs!"),
    N_("With three players, this replaces the colour card"),
)


def lessons(hands: int) -> list[Lesson]:
    """Every hand has a duel of its own. The first needs the last hand, so that everyone flips."""
    pairs = [(second - 1, second) for second in range(hands - 1, 0, -2)]
    pairs += [(0, 1)] * (hands % 2)
    return [
        *(_duel(hands, pair, _NEXT_DUEL if n else _FIRST_DUEL) for n, pair in enumerate(pairs)),
        _look_alike(hands),
        _inward_and_the_pot(hands),
        _outward(hands),
        _colour(hands),
        *([_lesson([f"{s}y" for s in _SYMBOLS[:3]], _THREE_COLOURS)] if hands == 3 else []),
    ]


def _duel(hands: int, pair: tuple[int, int], step: Step) -> Lesson:
    return _lesson(_with_a_match(hands, *pair), step)


def _look_alike(hands: int) -> Lesson:
    cards, last = _unlike(hands), min(hands, 4) - 1
    cards[last] = f"{FAMILIES[last - 1][1]}{cards[last - 1][-1]}"
    step = Step(
        N_("Look closely at the next cards"),
        N_("Nearly the same is not the same"),
        N_("Well held! A wrong grab takes every card"),
        holds_still_at=last + 1,
    )
    return _lesson(cards, step)


def _inward_and_the_pot(hands: int) -> Lesson:
    """Neighbours' second cards match, so a duel soon follows, whoever wins and flips next."""
    firsts = [*_unlike(hands - 1), "in"]
    twins = [_SYMBOLS[-1 - min(hand // 2, hands // 2 - 1)] for hand in range(hands)]
    cards = zip(firsts, twins, cycle("ogy"))
    return _lesson([f"{first} {twin}{colour}" for first, twin, colour in cards], _INWARD, _POT)


def _outward(hands: int) -> Lesson:
    cards = _with_a_match(hands, (hands - 1) // 2, hands - 1)
    return _lesson([f"out {cards[0]}", *cards[1:]], _OUTWARD)


def _colour(hands: int) -> Lesson:
    cards = [f"{symbol}p" for symbol in _SYMBOLS[:hands]]
    return _lesson([f"colour {cards[0]}", *cards[1:]], _COLOUR)


def _unlike(hands: int) -> list[str]:
    return [f"{symbol}{colour}" for symbol, colour in zip(_SYMBOLS[:hands], cycle("ypgo"))]


def _with_a_match(hands: int, one: int, other: int) -> list[str]:
    cards = _unlike(hands)
    cards[other] = f"{_SYMBOLS[one]}{'y' if cards[one].endswith('o') else 'o'}"
    return cards


def _lesson(tops: Sequence[str], *steps: Step) -> Lesson:
    """Pads each pile with cards that never come up, so that nobody finishes."""
    piles = (f"{top} {45 - hand}y {45 - hand}g {45 - hand}p" for hand, top in enumerate(tops))
    return Lesson(tuple(piles), steps)
