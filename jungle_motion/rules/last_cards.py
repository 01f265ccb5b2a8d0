"""What the cards decide by themselves when draw piles run out (rules 19 to 21).

These are separate from the flip that causes them, so that players can see the card first.
"""

from dataclasses import replace

from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Reason, Ruling, carry_out, take_everything, whole_piles
from jungle_motion.rules.table import Table


def due(table: Table) -> Ruling | None:
    """The ruling that must be made before anyone moves. Ask again after each."""
    if table.over:
        return None
    if leaving := table.last_card(Special.OUT):
        return _last_out(table, tuple(sorted(leaving)))
    if payers := table.last_card(Special.COLOUR):
        return _last_colour(table, min(payers, key=table.round_from(table.flipper).index))
    if not (any(table.draw) or table.awaiting or table.showing.may_grab):
        return _turnover(table)
    return None


def _last_out(table: Table, hands: tuple[int, ...]) -> Ruling:
    transfers = tuple(whole_piles(table, hands, None))
    return Ruling(carry_out(table, transfers), Reason.LAST_OUT, hands[0], (), transfers, hands)


def _last_colour(table: Table, hand: int) -> Ruling:
    ruling = replace(take_everything(table, hand, Reason.LAST_COLOUR, hand), evidence=(hand,))
    if len(ruling.table.draw[hand]) > 1:
        return ruling
    next_hand = (hand + table.direction) % len(table.draw)
    return replace(ruling, table=replace(ruling.table, next_hand=next_hand))


def _turnover(table: Table) -> Ruling:
    if table.turnovers:
        return Ruling(replace(table, turnovers=2), Reason.STALEMATE)
    transfers = tuple(move for hand in table.hands for move in whole_piles(table, [hand], hand))
    after = replace(carry_out(table, transfers), turnovers=1, colour_called=False, shift=0)
    return Ruling(after, Reason.TURNOVER, transfers=transfers)
