"""Turning cards over, in turn or all at once. A flip that the rules do not allow does nothing."""

from collections.abc import Sequence
from dataclasses import replace

from jungle_motion.rules.cards import Special
from jungle_motion.rules.table import Table

_STOP_PLAY = frozenset({Special.IN, Special.OUT, Special.HANDS})


def flip(table: Table, hand: int) -> Table:
    """Rule 2."""
    return _turn_over(table, [hand], flipper=hand) if table.turn == hand else table


def flip_all(table: Table) -> Table:
    """The count of three has ended (rule 10)."""
    if table.over or Special.OUT not in table.awaiting:
        return table
    hands = [hand for hand in table.hands if table.draw[hand]]
    table = _turn_over(replace(table, colour_called=False), hands, table.flipper)
    leaving = table.last_card(Special.OUT)  # rule 19 comes first, and moves a `pass` along
    staying = tuple(hand for hand in table.playing if hand not in leaving)
    if Special.HANDS in table.awaiting or replace(table.showing, playing=staying).may_grab:
        return replace(table, awaiting=table.awaiting - {Special.OUT})
    return table


def _turn_over(table: Table, hands: Sequence[int], flipper: int) -> Table:
    draw, up = list(table.draw), list(table.up)
    for hand in hands:
        up[hand] += draw[hand][:1]
        draw[hand] = draw[hand][1:]
    cards = [up[hand][-1] for hand in hands]
    direction = table.direction * (-1) ** cards.count(Special.REVERSE)
    arrows = Special.IN in cards or Special.OUT in cards
    unsettles = Special.COLOUR in cards or Special.PASS in cards
    return replace(
        table,
        draw=tuple(draw),
        up=tuple(up),
        flipper=flipper,
        direction=direction,
        next_hand=(flipper + direction) % len(draw),
        unsettled=table.unsettled.union(table.hands if unsettles else hands),
        spent=table.spent.difference(hands),
        awaiting=_STOP_PLAY.intersection(card for card in cards if isinstance(card, Special)),
        colour_called=Special.COLOUR in cards or (table.colour_called and not arrows),
        shift=table.shift + cards.count(Special.PASS),
        last_cards=frozenset(hand for hand in hands if not draw[hand]),
    )
