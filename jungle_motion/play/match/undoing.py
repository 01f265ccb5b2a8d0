"""Whose word it takes to undo a verdict. The host may be the one who lost it."""

from collections.abc import Sequence

from jungle_motion.games.cards.ledger import Ledger
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome


def must_agree(ledger: Ledger, dealt: Sequence[Seat]) -> int | None:
    """The person who won the last verdict, or else the leader of those whom it did not cost.

    None if it did nobody but bots any good.
    """
    before, table = ledger.before_verdict, ledger.table
    if not before:
        return None
    verdict = ledger.verdicts[len(before.verdicts)]
    people = [hand for hand in table.hands if not dealt[hand].level]
    if verdict.outcome is Outcome.WIN and verdict.hand in people:
        return verdict.hand
    gained = (hand for hand in people if not went_against(verdict, table.side_of(hand)))
    return min(gained, key=table.cards_of, default=None)


def went_against(verdict: Verdict, side: Sequence[int]) -> bool:
    fouled = verdict.outcome is Outcome.FOUL and verdict.hand in side
    return fouled or any(hand in verdict.losers for hand in side)
