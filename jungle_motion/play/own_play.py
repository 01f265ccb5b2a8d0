"""What a player did themselves, and meant to. Nothing else makes a record."""

from collections.abc import Sequence

from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome, Reason

# The referee accepts a grab well before anyone could have told two symbols apart.
QUICKEST_LOOK = 0.25


def duel_grabs(verdict: Verdict) -> list[Entry]:
    """The right grabs in a duel, less those of stand-ins and those made too soon to have looked."""
    if verdict.reason is not Reason.MATCH:
        return []
    duellists = {verdict.hand, *verdict.losers} - {*verdict.stand_ins}
    return [e for e in verdict.entries if e.hand in duellists and e.reaction >= QUICKEST_LOOK]


def is_guessing(hand: int, earlier: Sequence[Verdict]) -> bool:
    """Whoever grabs at every card is sometimes right, but has fouled more often than won."""
    own = [v.outcome for v in earlier if v.hand == hand and hand not in v.stand_ins]
    return own.count(Outcome.FOUL) > own.count(Outcome.WIN)


def timed_grabs(verdicts: Sequence[Verdict], first: int = 0) -> list[Entry]:
    """Those that may be someone's fastest, from the `first` verdict on."""
    return [
        entry
        for number in range(first, len(verdicts))
        for entry in duel_grabs(verdicts[number])
        if not is_guessing(entry.hand, verdicts[:number])
    ]


def was_stood_in_for(hand: int, seats: Sequence[Seat], verdicts: Sequence[Verdict]) -> bool:
    """Whether a bot had a part in the result of this person's hand."""
    return bool(seats[hand].level) or any(
        hand in verdict.stand_ins and hand in (verdict.hand, *verdict.losers)
        for verdict in verdicts
        if verdict.outcome is not Outcome.VOID
    )
