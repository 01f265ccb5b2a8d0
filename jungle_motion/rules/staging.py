"""Deals laid out by hand, for scenarios and the tutorial."""

from collections.abc import Sequence

from jungle_motion.rules.cards import check_unique, parse_pile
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
        draw=tuple(map(parse_pile, draw)),
        up=tuple(map(parse_pile, up or [""] * hands)),
        pot=parse_pile(pot),
        options=options,
        seed=seed,
        spent=frozenset(range(hands)),
    )
    check_unique(card for pile in (*table.draw, *table.up, table.pot) for card in pile)
    return carry_out(table, ())  # a hand staged without cards has finished
