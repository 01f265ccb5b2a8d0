"""The tutorial's staged deals, for any number of hands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from jungle_motion.games.cards.board import CardBoard
from jungle_motion.host.lines import Line
from jungle_motion.rules.cards import FAMILIES

_FAMILIES = FAMILIES[1:]  # The first is of suns, and a sun also shows whose turn it is.
_SYMBOLS = [family[0] for family in _FAMILIES]  # No two of these look alike.


@dataclass(frozen=True)
class Step:
    """Cards are flipped until it is time to grab, or to hold still. The totem says the lines."""

    before: tuple[Line, ...]
    during: Line
    after: Line
    special: Line | None = None  # as a special card comes up, before the moment
    holds_still_at: int | None = None  # so many cards up

    def has_come(self, board: CardBoard) -> bool:
        return bool(board.showing.may_grab) or sum(board.up) == self.holds_still_at


@dataclass(frozen=True)
class Lesson:
    piles: tuple[str, ...]
    steps: tuple[Step, ...]
    is_watched: bool = False  # Two bots play it.


_WATCH = Step((Line.TEACH_WATCH, Line.RULE_FLIP), Line.RULE_GRAB, Line.TEACH_LOSER_TAKES)
_FIRST_DUEL = Step((Line.TEACH_YOUR_TURN,), Line.TEACH_GRAB, Line.TEACH_WELL_DONE)
_NEXT_DUEL = Step((Line.TEACH_NEXT_DUEL,), Line.TEACH_GRAB, Line.TEACH_WELL_DONE)
_INWARD = Step((Line.TEACH_SPECIAL,), Line.CARD_IN, Line.TEACH_POT)
_POT = Step((), Line.TEACH_GRAB, Line.TEACH_POT_TAKEN)
_OUTWARD = Step((), Line.TEACH_GRAB, Line.TEACH_WELL_DONE, special=Line.CARD_OUT)
_COLOUR = Step((), Line.TEACH_SAME_COLOUR, Line.RULE_GOAL, special=Line.CARD_COLOUR)
_THREE_COLOURS = Step((Line.CARD_THREE_COLOURS,), Line.TEACH_SAME_COLOUR, Line.TEACH_WELL_DONE)


def lessons(hands: int) -> list[Lesson]:
    """Every hand has a duel of its own. The first needs the last hand, so that everyone flips."""
    pairs = [(second - 1, second) for second in range(hands - 1, 0, -2)]
    pairs += [(0, 1)] * (hands % 2)
    return [
        replace(_duel(2, (0, 1), _WATCH), is_watched=True),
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
    cards[last] = f"{_FAMILIES[last - 1][1]}{cards[last - 1][-1]}"
    step = Step(
        (Line.TEACH_LOOK_CLOSELY,),
        Line.TEACH_HOLD_STILL,
        Line.TEACH_WELL_HELD,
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
