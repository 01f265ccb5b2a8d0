"""The run of flips between two contests: which cards count, and when the next comes up."""

from dataclasses import dataclass, replace
from math import inf

from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Reveal
from jungle_motion.referee.setup import Flipping, HouseRules
from jungle_motion.referee.sight import Playing, Stage
from jungle_motion.rules.cards import Special
from jungle_motion.rules.showing import Hands, Showing


@dataclass(frozen=True)
class Rally(Stage):
    house: HouseRules
    shown: CardLedger  # what is on the screen
    phase: Playing
    counts_at: float | None  # when that starts to count; None once it does
    not_before: float  # the pace allows no card sooner
    right_since: dict[int, float]  # hands that may grab: when the card that let them came up
    right_until: dict[int, float]  # hands that could, and no longer can
    reveal: Reveal | None = None  # the newest
    asked: float = inf  # when the hand whose turn it is pressed flip
    began: float = -inf  # Cards that lay there then have no bubbles, as all have seen them.
    walked_away: Hands = frozenset()  # These are not waited for.
    answered_by: float = -inf  # All have had time to answer the cards by then.
    hides_at: float = inf  # once a pause has been asked for

    @staticmethod
    def start(
        house: HouseRules, ledger: CardLedger, t: float, uncovered: bool, walked_away: Hands
    ) -> "Rally":
        """`uncovered`: the cards were hidden until `t`, so they are as good as new."""
        rally = Rally(house, ledger, Playing(t), t, t, {}, {}, began=t, walked_away=walked_away)
        return rally._with_new_cards(t) if uncovered else rally

    @property
    def just_uncovered(self) -> bool:
        return self.counts_at is not None and not self.reveal

    @property
    def deadline(self) -> float:
        if self.counts_at is not None:
            return self.counts_at
        return (
            self.phase.since + timing.CHALLENGE_CARD if self.leads_to_a_challenge else self.hides_at
        )

    @property
    def leads_to_a_challenge(self) -> bool:
        """If a pause has been asked for, the challenge waits until after it."""
        return self.shown.table.showing.challenged and self.hides_at == inf

    @property
    def due(self) -> float:
        """When the next card, or all of them, should show."""
        table, since = self.shown.table, self.phase.since
        if self.shown.owed or table.over or self.hides_at < inf:
            return inf
        if Special.OUT in table.awaiting:
            return since + timing.COUNT
        if table.turn is None:
            return inf
        wanted = self.asked + timing.FLIP
        if self.house.flipping is Flipping.AUTOMATIC or table.turn in self.walked_away:
            wanted = min(wanted, since + self.house.pace + timing.AUTOMATIC_FLIP)
        elif self.house.flipping is Flipping.NUDGED:
            wanted = min(wanted, since + timing.FLIP_FOR)
        return max(wanted, self.not_before)

    def asked_by(self, hand: int, t: float) -> "Rally":
        return replace(self, asked=t) if hand == self.shown.table.turn and t < self.asked else self

    def pausing(self, t: float) -> "Rally":
        return replace(self, hides_at=max(t, self.answered_by, self.counts_at or t))

    def can_show_next(self, t: float) -> bool:
        return self.counts_at is None and t >= self.due - timing.ROUNDING

    @property
    def flips_for(self) -> Hands:
        """The hand, if any, whose card will come up because the wait for it has run out."""
        turn = self.shown.table.turn
        waited = self.house.flipping is Flipping.NUDGED and self.asked == inf
        return frozenset({turn}) if waited and turn is not None else frozenset()

    def showing_next(self, t: float, walked_away: Hands) -> "Rally":
        reveal = Reveal(t, self.shown.table.turn)
        shown = self.shown.after(reveal)
        return replace(
            self._with_new_cards(t),
            shown=shown,
            not_before=t + self._pace(shown.table.showing),
            phase=Playing(t, revealed=self.shown.flippers(reveal.hand)),
            reveal=reveal,
            asked=inf,
            walked_away=walked_away,
        )

    def counting(self, t: float) -> "Rally":
        """The cards on the screen have been there long enough for a hand to react."""
        may_grab = self.shown.table.showing.may_grab
        since = {hand: self.right_since.get(hand, self.phase.since) for hand in may_grab}
        until = self.right_until | dict.fromkeys(self.right_since.keys() - may_grab, t)
        return replace(self, counts_at=None, right_since=since, right_until=until)

    def in_bubbles(self, showing: Showing) -> Hands:
        """The hands whose match came up with a bubble round it that they must wait for."""
        new = (hand for hand, since in self.right_since.items() if since > self.began)
        return frozenset(hand for hand in new if showing.waits_for(hand))

    def just_covered(self, hand: int, t: float) -> bool:
        """Whether this hand had a match a moment before `t`, until a card covered it."""
        return t - self.right_until.get(hand, -inf) <= timing.FORGIVENESS

    def playing(self, now: float) -> Playing:
        table, due, waited = self.shown.table, self.due, now - self.phase.since
        if self.hides_at < inf:
            return replace(self.phase, pausing=True)
        coming = Special.OUT in table.awaiting or self.asked < inf or now >= due - timing.FLIP
        if coming and due < inf:
            return replace(self.phase, flipping=self.shown.flippers(table.turn), due=due)
        if table.turn is None:
            return replace(self.phase, prompt=True) if waited >= timing.UNSEEN else self.phase
        return replace(self.phase, nudge=True) if waited >= timing.NUDGE else self.phase

    def _pace(self, showing: Showing) -> float:
        """Nobody can bury a match while their rival is still waiting to grab for it."""
        pops = (showing.bubbles[hand] + self.house.screen_lag for hand in showing.bubbled)
        return max(self.house.pace, max(pops, default=-inf) + timing.AFTER_A_BUBBLE)

    def _with_new_cards(self, t: float) -> "Rally":
        seen = t + self.house.screen_lag
        return replace(
            self,
            counts_at=seen + timing.REACTION,
            not_before=t + self.house.pace,
            answered_by=seen + timing.TO_ANSWER,
        )
