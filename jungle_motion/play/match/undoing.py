"""Whose word it takes to undo a verdict. The host may be the one who lost it."""

from collections.abc import Sequence

from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome


def must_agree(ledger: Ledger, dealt: Sequence[Seat]) -> int | None:
    """The person who won the last verdict, or else the leader of those whom it did not cost.

    None if it did nobody but bots any good.
    """
    if not (before := ledger.before_verdict):
        return None
    verdict = ledger.verdicts[len(before.verdicts)]
    people = [hand for rank in ledger.ranking for hand in rank if not dealt[hand].bot]
    if verdict.outcome is Outcome.WIN and verdict.hand in people:
        return verdict.hand
    return next((hand for hand in people if not went_against(verdict, ledger.side_of(hand))), None)


def went_against(verdict: Verdict, side: Sequence[int]) -> bool:
    fouled = verdict.outcome is Outcome.FOUL and verdict.hand in side
    return fouled or any(hand in verdict.losers for hand in side)
