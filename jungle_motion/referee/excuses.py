"""When a grab neither wins nor fouls.

No excuse asks whether the grab is right, so a swing that cannot foul cannot win either. None
depends on an earlier excuse.
"""

from dataclasses import dataclass, replace

from jungle_motion.motion.acts import Why
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.rally import Rally
from jungle_motion.rules.rulings import Outcome
from jungle_motion.rules.table import Table

# A foul that takes nobody else's card gives the fouler the turn again, and so stalls the game.
MOST_IDLE_FOULS = 3


@dataclass(frozen=True)
class Excuses:
    still_from: float = 0.0  # A hand must have been at rest since then. People cheer.
    idle_fouls: tuple[int, ...] = ()  # the hand that made each

    def after(self, verdict: Verdict, table: Table) -> "Excuses":
        """`table` is the one that was judged."""
        hand = verdict.hand
        if verdict.outcome is Outcome.FOUL and hand is not None and _alone_on(table, hand):
            return replace(self, idle_fouls=(*self.idle_fouls, hand))
        return self

    def why(self, hand: int, t: float, last_still: float, table: Table, rally: Rally) -> Why | None:
        """Why this hand's grab would be set aside, while those of others may count."""
        if last_still < self.still_from:
            return Why.NOT_STILL
        if rally.just_covered(hand, t):
            return Why.TOO_LATE
        if self.idle_fouls.count(hand) >= MOST_IDLE_FOULS and _alone_on(table, hand):
            return Why.NOT_NOW
        return None


def _alone_on(table: Table, hand: int) -> bool:
    """Whether no other side has a card face up."""
    return all(table.showing.partners(hand, other) for other in table.hands if table.up[other])
