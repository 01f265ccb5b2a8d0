"""Why a grab was wrong, in the terms that its player was most likely thinking in."""

from jungle_motion.rules.cards import Plain, Special, look_alike
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.table import Table


def explain_foul(table: Table, hand: int) -> tuple[Reason, tuple[int, ...]]:
    """The reason, and the piles that show it: the hand's own first."""
    showing = table.showing
    pile = showing.pile_of(hand)
    card = showing.tops[pile]

    def with_others(piles: frozenset[int], own: int = pile) -> tuple[int, ...]:
        return (own, *sorted(piles - {own}))

    if Special.HANDS in table.awaiting:
        return Reason.GRABBED_ON_HANDS, ()
    for piles in showing.alike:
        if pile in piles:
            if showing.frozen:
                return Reason.FROZEN, with_others(piles)
            live = piles & showing.unsettled
            return Reason.OWN_HANDS if live else Reason.CANCELLED, with_others(piles)
    if any(showing.partners(hand, other) for other in showing.may_grab):
        return Reason.WRONG_HAND, (pile,)
    for piles in showing.alike:
        if hand in piles:
            return Reason.PASSED, with_others(piles, own=hand)
    # The card that fooled the player is most likely the newest, so look backwards from it.
    for other in table.round_from(table.flipper, -table.direction):
        top = showing.tops[other]
        if other == pile or not (isinstance(card, Plain) and isinstance(top, Plain)):
            continue
        if top.symbol == card.symbol:
            return Reason.COLOURS_COUNT, (pile, other)
        if look_alike(card, top) and not showing.by_colour:
            return Reason.LOOK_ALIKE, (pile, other)
    return Reason.NOT_YOUR_MATCH if showing.matches else Reason.NO_MATCH, (pile,)
