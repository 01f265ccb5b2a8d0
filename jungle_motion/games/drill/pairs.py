"""The pairs of a drill: one in three is a match, and the rest are look-alikes."""

from collections.abc import Iterator
from itertools import product
from random import Random

from jungle_motion.rules.cards import Plain, look_alike, parse_pile
from jungle_motion.rules.decks import PACKS
from jungle_motion.rules.options import EVERY_PACK

Pair = tuple[Plain, Plain]
MATCHES_ONE_IN = 3


def staged(count: int, seed: int) -> tuple[str, ...]:
    """The two piles, as a setup holds them."""
    piles = zip(*_pairs(count, Random(seed)), strict=True)
    return tuple(" ".join(map(str, pile)) for pile in piles)


def read_pairs(piles: tuple[str, ...]) -> tuple[Pair, ...]:
    """Raises ValueError unless they are a drill's."""
    left, right = ([c for c in parse_pile(pile) if isinstance(c, Plain)] for pile in piles)
    if len(left) < 2:
        raise ValueError("a drill has at least one pair")
    return tuple(zip(left, right, strict=True))[:-1]


def matches_in(pairs: int) -> int:
    return pairs // MATCHES_ONE_IN


def _pairs(count: int, dice: Random) -> Iterator[Pair]:
    """Every drill has as many matches. The piles end with a spare pair, which never comes up."""
    left = [card for pack in EVERY_PACK for card in PACKS[pack] if isinstance(card, Plain)]
    dice.shuffle(left)
    matches = dice.sample(range(count), matches_in(count))
    last_symbols: set[int] = set()  # They stay away, or the next pair could pass for the last.
    for number in range(count + 1):
        one, other = next(
            (one, other)
            for one, other in product(left, repeat=2)
            if one != other
            and last_symbols.isdisjoint((one.symbol, other.symbol))
            and (one.symbol == other.symbol if number in matches else look_alike(one, other))
            and one.colour is not other.colour  # as in every match, so colour gives nothing away
        )
        left = [card for card in left if card not in (one, other)]
        last_symbols = {one.symbol, other.symbol}
        yield one, other
