"""When a grab neither wins nor fouls.

No excuse asks whether the grab is right, so a swing that cannot foul cannot win either. None
depends on an earlier excuse.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from jungle_motion.games.cards.judging.rally import Rally
from jungle_motion.motion.acts import Why
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Verdict
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.table import Table

# A foul that takes nobody else's card gives the fouler the turn again, and so stalls the game.
MOST_IDLE_FOULS = 3
# A hand that only ever fouls may be someone's second controller, which sheds their cards for them.
# Its second foul running costs it so many contests and each later one so many times more.
TIME_OUT = 3


@dataclass(frozen=True)
class Excuses:
    still_from: float = 0.0  # A hand must have been at rest since then. People cheer.
    idle_fouls: tuple[int, ...] = ()  # the hand that made each
    fouls_running: tuple[int, ...] = ()  # the hand of each foul since that hand last won
    time_outs: Mapping[int, int] = field(default_factory=dict)  # by hand, the contests to sit out

    def after(self, verdict: Verdict, table: Table) -> "Excuses":
        """`table` is the one that was judged."""
        hand = verdict.hand
        if verdict.outcome is Outcome.WIN:
            others = tuple(each for each in self.fouls_running if each != hand)
            left = {each: contests - 1 for each, contests in self.time_outs.items() if contests > 1}
            return replace(self, fouls_running=others, time_outs=left)
        if verdict.outcome is not Outcome.FOUL or hand is None:
            return self
        idle = (*self.idle_fouls, hand) if _alone_on(table, hand) else self.idle_fouls
        if not verdict.losers or verdict.reason is Reason.BUBBLE or not table.has_a_third_side:
            return replace(self, idle_fouls=idle)
        earlier, time_outs = self.fouls_running.count(hand), self.time_outs
        if earlier:
            contests = 1 if verdict.reason is Reason.LOOK_ALIKE else TIME_OUT**earlier
            time_outs = {**time_outs, hand: contests}
        return Excuses(self.still_from, idle, (*self.fouls_running, hand), time_outs)

    def why(self, hand: int, t: float, last_still: float, table: Table, rally: Rally) -> Why | None:
        """Why this hand's grab would be set aside, while those of others may count."""
        if last_still < self.still_from:
            return Why.NOT_STILL
        if rally.just_covered(hand, t):
            return Why.TOO_LATE
        if self.idle_fouls.count(hand) >= MOST_IDLE_FOULS and _alone_on(table, hand):
            return Why.NOT_NOW
        is_stuck = table.turn is None and t >= rally.phase.since + timing.UNSEEN
        if hand in self.time_outs and not is_stuck:
            return Why.FOULING
        return None


def _alone_on(table: Table, hand: int) -> bool:
    """Whether no other side has a card face up."""
    return all(table.showing.partners(hand, other) for other in table.hands if table.up[other])
