"""Turning cards over, in turn or all at once. A flip that the rules do not allow does nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from jungle_motion.rules.cards import Special
from jungle_motion.rules.chance import shuffle
from jungle_motion.rules.showing import Hands
from jungle_motion.rules.table import Table

QUIET_FLIPS = 5  # A lively deal leaves this many flips after each contest to chance.
STIRS_ONE_IN = 3  # Any oftener, and grabbing blindly at the next card would begin to pay.
OVERDUE = 24  # Whoever has waited for this many flips gets any race at all.

_STOP_PLAY = frozenset({Special.IN, Special.OUT, Special.HANDS, Special.CHALLENGE})


def flip(table: Table, hand: int) -> Table:
    """Rules 2 and 24."""
    if table.turn != hand:
        return table
    if table.options.lively and table.quiet >= QUIET_FLIPS:
        table = _stirred(table, hand)
    return _with_waits(_turn_over(table, [hand], flipper=hand))


def flip_all(table: Table) -> Table:
    """The count of three has ended (rule 10)."""
    if table.over or Special.OUT not in table.awaiting:
        return table
    hands = [hand for hand in table.hands if table.draw[hand]]
    table = _with_waits(_turn_over(replace(table, colour_called=False), hands, table.flipper))
    leaving = table.last_card(Special.OUT)  # rule 19 comes first, and moves a `pass` along
    staying = tuple(hand for hand in table.playing if hand not in leaving)
    for_everyone = table.awaiting & {Special.HANDS, Special.CHALLENGE}
    if for_everyone or replace(table.showing, playing=staying).may_grab:
        return replace(table, awaiting=table.awaiting - {Special.OUT})
    return table


def _stirred(table: Table, hand: int) -> Table:
    """Now and then, brings to the top a card of this pile that would start a race."""
    lots, seed = shuffle(range(STIRS_ONE_IN), table.seed)
    table = replace(table, seed=seed)
    if lots[0]:
        return table
    races = _races(table, hand)
    if not table.waited:
        return next(races, (table,))[0]
    return max(races, key=lambda race: _need(table, race[1]), default=(table,))[0]


def _need(table: Table, racers: Hands) -> tuple[int, float]:
    """By the mean wait, a duel between two who have waited long comes before a race for all."""
    waits = [table.waited[hand] for hand in racers]
    return max(OVERDUE - 1, *waits), fmean(waits)


def _races(table: Table, hand: int) -> Iterator[tuple[Table, Hands]]:
    """The table with each such card on top, and the hands that would race."""
    pile = table.draw[hand]
    for place, card in enumerate(pile):
        lifted = (card, *pile[:place], *pile[place + 1 :])
        stirred = replace(table, draw=(*table.draw[:hand], lifted, *table.draw[hand + 1 :]))
        if racers := _turn_over(stirred, [hand], flipper=hand).showing.may_grab:
            yield stirred, racers


def _with_waits(table: Table) -> Table:
    """A card has just come up. One that everyone must answer ends every wait."""
    if not table.options.favours_waiting:
        return table
    called = table.hands if table.awaiting - {Special.OUT} else table.showing.may_grab
    waited = table.waited or (0,) * len(table.hands)
    return replace(table, waited=tuple(0 if h in called else waited[h] + 1 for h in table.hands))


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
        quiet=table.quiet + 1,
    )
