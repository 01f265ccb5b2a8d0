"""Rule 29: a card that somebody had no fair chance to answer is changed for another."""

from dataclasses import replace

from jungle_motion.rules.cards import Pile, Plain
from jungle_motion.rules.chance import shuffle
from jungle_motion.rules.table import Table


def put_back(before: Table, after: Table) -> Table:
    """The table as it was before a flip, but that nobody knows what will come up."""
    table = before
    for hand in before.hands:
        if len(after.draw[hand]) < len(before.draw[hand]):
            table = _with_another_card(table, hand)
    return table


def _with_another_card(table: Table, hand: int) -> Table:
    """It comes from the draw pile, or else from under the top of the face-up pile.

    It is never a special card, or a player could fish for a last `out`.
    """
    size, cards = len(table.draw[hand]), table.draw[hand] + table.up[hand]
    buried = len(cards) - bool(table.up[hand])
    places, seed = shuffle((n for n in range(1, buried) if isinstance(cards[n], Plain)), table.seed)
    cards = _top_swapped(cards, min(places, key=lambda place: place >= size, default=0))
    return replace(
        table,
        draw=(*table.draw[:hand], cards[:size], *table.draw[hand + 1 :]),
        up=(*table.up[:hand], cards[size:], *table.up[hand + 1 :]),
        seed=seed,
    )


def _top_swapped(pile: Pile, place: int) -> Pile:
    if not 0 < place < len(pile):
        return pile
    return (pile[place], *pile[1:place], pile[0], *pile[place + 1 :])
