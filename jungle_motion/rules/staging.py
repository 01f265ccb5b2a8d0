"""Deals laid out by hand, for scenarios and the tutorial."""

from collections import Counter
from collections.abc import Sequence

from jungle_motion.rules.cards import Pile, Plain, parse_card
from jungle_motion.rules.options import FEWEST_HANDS, MOST_HANDS, Options
from jungle_motion.rules.rulings import carry_out
from jungle_motion.rules.table import Table


def stage(
    draw: Sequence[str], up: Sequence[str], pot: str, options: Options, seed: int = 0
) -> Table:
    """Each pile is a string of card names. Raises ValueError if no deck could lie so."""
    hands = len(draw)
    if not FEWEST_HANDS <= hands <= MOST_HANDS:
        raise ValueError(f"`draw` has {hands} hands; a game has {FEWEST_HANDS} to {MOST_HANDS}")
    if up and len(up) != hands:
        raise ValueError(f"`up` has {len(up)} piles, but `draw` has {hands}")
    options.check_hands(hands)
    table = Table(
        draw=tuple(map(_pile, draw)),
        up=tuple(map(_pile, up or [""] * hands)),
        pot=_pile(pot),
        options=options,
        seed=seed,
        spent=frozenset(range(hands)),
    )
    copies = Counter(card for pile in (*table.draw, *table.up, table.pot) for card in pile)
    for card, count in copies.items():
        if count > 1 and isinstance(card, Plain):
            raise ValueError(f"card {card} is there {count} times; each is unique")
    return carry_out(table, ())  # a hand staged without cards has finished


def _pile(names: str) -> Pile:
    return tuple(map(parse_card, names.split()))
