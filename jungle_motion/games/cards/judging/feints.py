"""Rule 32: flip, held out of turn and let go, is a feint. The paw then rests.

Nothing here asks whether the hand has a match, or a feint would tell its player so.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import inf

from jungle_motion.motion.acts import Press
from jungle_motion.motion.hand_reader import MASHING
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Feint, Verdict
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.showing import Hands
from jungle_motion.rules.table import Table


@dataclass(frozen=True)
class Feints:
    made: tuple[Feint, ...] = ()  # in this rally
    held_since: Mapping[int, float] = field(default_factory=dict)  # by hand
    let_go_at: Mapping[int, float] = field(default_factory=dict)
    running: tuple[int, ...] = ()  # the hand of each feint since that hand last won the totem

    def afresh(self) -> "Feints":
        return Feints(running=self.running)

    def after(self, verdict: Verdict) -> "Feints":
        if verdict.outcome is not Outcome.WIN:
            return self
        return replace(self, running=tuple(hand for hand in self.running if hand != verdict.hand))

    def pressed(self, press: Press) -> "Feints":
        """Someone who mashes the button may hold it at times, and means nothing by that."""
        if press.mashed or press.t - self.let_go_at.get(press.hand, -inf) < MASHING:
            return self.dropped(press.hand)
        return replace(self, held_since={**self.held_since, press.hand: press.t})

    def dropped(self, hand: int) -> "Feints":
        """This hand's hold was for something else."""
        return replace(self, held_since={h: t for h, t in self.held_since.items() if h != hand})

    def let_go(self, hand: int, t: float) -> "Feints":
        return replace(self.dropped(hand), let_go_at={**self.let_go_at, hand: t})

    def wound_up(self, t: float) -> Hands:
        """The hands that have held flip for long enough. A thumb that stays is only resting."""
        (shortest, longest), holds = timing.WIND_UP, self.held_since.items()
        return frozenset(hand for hand, since in holds if shortest <= t - since < longest)

    def lunging(self, hand: int, t: float, table: Table) -> "Feints":
        """With no longer rests, feinting all the time would pay against a gullible rival."""
        rest = min(timing.REST * (1 + self.running.count(hand)), timing.LONGEST_REST)
        feint = Feint(t, hand, 0.0 if _is_little(hand, table) else rest)
        return replace(self, made=(*self.made, feint), running=(*self.running, hand))

    def showing(self, t: float) -> tuple[Feint, ...]:
        return tuple(feint for feint in self.made if feint.shows_at(t))

    def unable(self, t: float, table: Table) -> Hands:
        spent = frozenset(hand for hand in self.running if _is_little(hand, table))
        return spent.union(feint.hand for feint in self.showing(t))

    def rests(self, hand: int, t: float) -> bool:
        return any(feint.hand == hand and feint.rests_at(t) for feint in self.made)

    def that_drew(self, verdict: Verdict, table: Table) -> int | None:
        """The rival whose feint came just before this foul. A wild swing is nobody else's doing."""
        hand = verdict.hand
        if verdict.outcome is not Outcome.FOUL or verdict.reason is Reason.TOPPLED or hand is None:
            return None
        for feint in reversed(self.made):
            in_time = timing.REACTION <= verdict.entries[0].onset - feint.t <= timing.FOOLS_FOR
            if in_time and not table.showing.partners(hand, feint.hand):
                return feint.hand
        return None


def _is_little(hand: int, table: Table) -> bool:
    """A small child presses long by accident, so has one feint for each win, and never rests."""
    return bool(table.options.pardons and table.options.pardons[hand])
