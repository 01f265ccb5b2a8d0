"""The run of flips between two contests: which cards count, and when the next comes up."""

from dataclasses import dataclass, replace
from math import inf

from jungle_motion.referee import timing
from jungle_motion.referee.calls import Reveal
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Flipping, HouseRules
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.cards import Special

_ROUNDING = 0.001  # stamps are rounded, so a frame may seem a hair early


@dataclass(frozen=True)
class Rally:
    house: HouseRules
    shown: Ledger  # what is on the screen
    phase: Playing
    counts_at: float | None  # when that starts to count; None once it does
    not_before: float  # the pace allows no card sooner
    right_since: dict[int, float]  # hands that may grab: when the card that let them came up
    right_until: dict[int, float]  # hands that could, and no longer can
    reveal: Reveal | None = None  # the newest
    asked: float = inf  # when the hand whose turn it is pressed flip

    @staticmethod
    def start(house: HouseRules, ledger: Ledger, t: float, uncovered: bool) -> "Rally":
        """`uncovered`: the cards were hidden until `t`, so they are as good as new."""
        if uncovered:
            return Rally(house, ledger, Playing(t), _counts_at(house, t), t + house.pace, {}, {})
        return Rally(house, ledger, Playing(t), t, t, {}, {})

    @property
    def due(self) -> float:
        """When the next card, or all of them, should show."""
        table, since = self.shown.table, self.phase.since
        if self.shown.owed or table.over:
            return inf
        if Special.OUT in table.awaiting:
            return since + timing.COUNT
        if table.turn is None:
            return inf
        wanted = self.asked + timing.FLIP
        if self.house.flipping is Flipping.AUTOMATIC:
            wanted = min(wanted, since + self.house.pace + timing.AUTOMATIC_FLIP)
        elif self.house.flipping is Flipping.NUDGED:
            wanted = min(wanted, since + timing.FLIP_FOR)
        return max(wanted, self.not_before)

    def asked_by(self, hand: int, t: float) -> "Rally":
        if hand == self.shown.table.turn and t < self.asked:
            return replace(self, asked=t)
        return self

    def showing_next(self, t: float) -> "Rally":
        if self.counts_at is not None or t < self.due - _ROUNDING:
            return self
        reveal = Reveal(t, self.shown.table.turn)
        return Rally(
            self.house,
            self.shown.after(reveal),
            self.shown.just_revealed(reveal),
            _counts_at(self.house, t),
            t + self.house.pace,
            self.right_since,
            self.right_until,
            reveal,
        )

    def counting(self, t: float) -> "Rally":
        """The cards on the screen have been there long enough for a hand to react."""
        may_grab = self.shown.table.showing.may_grab
        since = {hand: self.right_since.get(hand, self.phase.since) for hand in may_grab}
        until = self.right_until | dict.fromkeys(self.right_since.keys() - may_grab, t)
        return replace(self, counts_at=None, right_since=since, right_until=until)

    def forgives(self, hand: int, t: float) -> bool:
        """Whether a grab that is wrong at `t` would have been right a moment ago."""
        return t - self.right_until.get(hand, -inf) <= timing.FORGIVENESS

    def playing(self, now: float) -> Playing:
        table, due, waited = self.shown.table, self.due, now - self.phase.since
        coming = Special.OUT in table.awaiting or self.asked < inf or now >= due - timing.FLIP
        if coming and due < inf:
            return replace(self.phase, flipping=self.shown.flippers(table.turn), due=due)
        if table.turn is None:
            return replace(self.phase, prompt=True) if waited >= timing.UNSEEN else self.phase
        return replace(self.phase, nudge=True) if waited >= timing.NUDGE else self.phase


def _counts_at(house: HouseRules, shown_at: float) -> float:
    return shown_at + house.screen_lag + timing.REACTION
