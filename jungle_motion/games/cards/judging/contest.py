"""One race for the totem, from its first onset to its verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from jungle_motion.motion.acts import Grab
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Entry, Tiebreak, Verdict
from jungle_motion.referee.dead_heat import EXACT, Clock, fastest_first
from jungle_motion.referee.gaps import NO_GAPS, Gaps
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import Racing, Stage
from jungle_motion.rules import contests
from jungle_motion.rules.cards import Plain
from jungle_motion.rules.contests import USUAL, Choice
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.showing import Hands
from jungle_motion.rules.table import Table


@dataclass(frozen=True)
class Contest(Stage):
    decides = True

    setup: Setup
    seats: tuple[Seat, ...]
    table: Table
    grabs: tuple[Grab, ...]  # by onset, one a hand
    shown_at: tuple[float, ...]  # for each hand, when the card that it is answering came up
    placing: bool = False  # a round of `hands`, whose placements stand in `grabs`
    intruded: bool = False  # the one grab broke into such a round
    guessers: Hands = frozenset()  # would be right, had the newest card counted already
    in_bubbles: Hands = frozenset()  # have a match for which they must wait
    gaps: Gaps = NO_GAPS
    tug_winner: int | None = None
    tugged: tuple[int, ...] = ()

    @property
    def opened(self) -> float:
        return self.grabs[0].t

    @cached_property
    def entitled(self) -> Hands:
        if self.intruded:
            return frozenset()
        return frozenset(self.table.playing) if self.placing else self.table.showing.may_grab

    @cached_property
    def closes(self) -> float:
        """Grabs after this are too late to count."""
        soonest = self.opened + timing.DEAD_HEAT
        if self._fouled:
            return soonest
        if not self.awaited:
            return max(soonest, self.grabs[-1].t)
        window = timing.PLACE_WINDOW if self.placing else timing.GRAB_WINDOW
        return self.opened + window + self._largest_delay

    @property
    def deadline(self) -> float:
        """By then, the first swing has been heard out."""
        return max(self.closes, self.opened + timing.GAP) + 0.001

    def has_just_opened(self, t: float) -> bool:
        return t - self.opened <= timing.FORGIVENESS

    def joined_by(self, grab: Grab) -> "Contest":
        if grab.t > self.closes or any(grab.hand == other.hand for other in self.grabs):
            return self
        if grab.hand not in self.entitled and grab.t > self.opened + timing.DEAD_HEAT:
            return self
        return replace(self, grabs=(*self.grabs, grab))

    @property
    def tuggers(self) -> tuple[int, ...]:
        """The hands of a close race, if the house settles it with a tug of war."""
        house, order = self.setup.house, self._order[0]
        if not house.tug_of_war or self.tugged or self.placing or self._fouled or self._void:
            return ()
        limit = min(map(self._finish, order)) + self._too_close + EXACT
        close = [grab for grab in order if self._finish(grab) <= limit]
        if house.even_tugs:  # A grab that would have been a foul, had it been first, cannot win.
            close = [grab for grab in close if not (self._did_not_wait(grab) or self._wild(grab))]
        if len(hands := sorted(grab.hand for grab in close)) < 2:
            return ()
        are_partners = all(self.table.showing.partners(hands[0], hand) for hand in hands)
        return () if are_partners else tuple(hands)

    def after_tug(self, winners: tuple[int, ...]) -> "Contest":
        """Equal pulls leave it to the usual order."""
        winner = next(grab.hand for grab in self._order[0] if grab.hand in winners)
        return replace(self, tug_winner=winner, tugged=self.tuggers)

    @property
    def _too_close(self) -> float:
        """A grab this soon after the first may still win."""
        house = self.setup.house
        return house.tug_within if house.tug_of_war and not self.placing else timing.DEAD_HEAT

    def racing(self, certain_to: float) -> Racing:
        """As the screen shows it, when every act before `certain_to` is known."""
        first = self._order[0][0]
        soonest_rival = min((self.seats[hand].delay for hand in self.awaited), default=1.0)
        certain = (
            certain_to > self.opened + timing.DEAD_HEAT
            and certain_to + soonest_rival > self._finish(first) + self._too_close
            and not (self._fouled or self._void or self._wild(first) or self.tuggers)
        )
        entries = tuple((grab.hand, grab.t) for grab in self.grabs)
        return Racing(self.opened, entries, self.placing, first.hand if certain else None)

    @property
    def choices(self) -> tuple[Choice, ...]:
        if self.setup.house.winner_chooses and self.verdict(0).reason is Reason.MATCH:
            return contests.choices(self.table, [grab.hand for grab in self._order[0]])
        return (USUAL,)

    def verdict(self, t: float, choice: Choice = USUAL) -> Verdict:
        order, tiebreak = self._order
        first, hands = order[0], [grab.hand for grab in order]
        shown_at = self.shown_at[first.hand] + self.setup.house.screen_lag
        entries = tuple(
            Entry(g.hand, g.t, round(g.t - shown_at, 5), self.seats[g.hand].delay, g.curve)
            for g in order
        )
        if self._void:
            return Verdict(t, *self._void, entries=entries)
        if reason := self._foul_in_the_manner(first):
            ruling = contests.foul(self.table, first.hand, reason)
        elif self._did_not_wait(first):
            ruling = contests.burst_bubble(self.table, first.hand)
        elif self.placing:
            ruling = contests.place(self.table, hands)
        else:
            ruling = contests.grab(self.table, hands, choice)
        assert ruling, "no contest opens on a move that does nothing"
        piles = ruling.evidence if ruling.reason is Reason.LOOK_ALIKE else ()
        tops = (self.table.showing.tops[pile] for pile in piles)
        mistaken = tuple(top.symbol for top in tops if isinstance(top, Plain))
        result = ruling.reason, ruling.hand, ruling.losers
        return Verdict(t, *result, entries, tiebreak, choice, mistaken=mistaken, tugged=self.tugged)

    def _foul_in_the_manner(self, first: Grab) -> Reason | None:
        if self.intruded:
            return Reason.GRABBED_ON_HANDS
        if first.hand in self.guessers - self.entitled:
            return Reason.TOO_EARLY
        return Reason.TOPPLED if self._wild(first) else None

    @cached_property
    def _opening(self) -> tuple[list[Grab], Tiebreak | None]:
        """Legality goes by onset alone: no handicap makes a foul, or excuses one."""
        heat = [grab for grab in self.grabs if grab.t <= self.opened + timing.DEAD_HEAT]
        return self._in_order(heat, lambda grab: grab.t)

    @property
    def _fouled(self) -> bool:
        first = self._opening[0][0]
        return first.hand not in self.entitled or self._wild(first) or self._did_not_wait(first)

    @cached_property
    def _order(self) -> tuple[list[Grab], Tiebreak | None]:
        if self._fouled:
            return self._opening
        grabs = (grab for grab in self.grabs if grab.hand in self.entitled)
        order, tiebreak = self._in_order(grabs, self._finish)
        if self.tug_winner is None:
            return order, tiebreak
        return sorted(order, key=lambda grab: grab.hand != self.tug_winner), Tiebreak.TUG_OF_WAR

    def _in_order(self, grabs: Iterable[Grab], time: Clock) -> tuple[list[Grab], Tiebreak | None]:
        controllers = [seat.controller for seat in self.seats]
        return fastest_first(grabs, time, controllers, self.setup.seed)

    def _finish(self, grab: Grab) -> float:
        return grab.t + self.seats[grab.hand].delay

    def _did_not_wait(self, grab: Grab) -> bool:
        return grab.t < self._pops(grab.hand)

    def _pops(self, hand: int) -> float:
        """When the last bubble that this hand must wait for is seen to pop."""
        if hand not in self.in_bubbles or self.placing:
            return -inf
        return self.shown_at[hand] + self.setup.house.screen_lag + self.table.showing.wait(hand)

    def _wild(self, grab: Grab) -> bool:
        limit = timing.WILD * self.seats[grab.hand].usual_strength
        return self.setup.house.topples and grab.strength > limit

    @property
    def awaited(self) -> Hands:
        return self.entitled.difference(grab.hand for grab in self.grabs)

    @cached_property
    def _void(self) -> tuple[Reason, int | None] | None:
        """Why the referee cannot know the result, and whose signal is to blame."""
        if not self.gaps.recent:
            return None
        first, lead = self._order[0][0], timing.GAP
        if self.gaps.between(None, self.opened - lead, self._hung_until):
            return Reason.INTERRUPTED, None
        if self.gaps.between(first.hand, first.t - lead, first.t):
            return Reason.SIGNAL_LOST, first.hand
        for hand in sorted(self._beaten):
            could_grab = self.shown_at[hand] + timing.REACTION
            to_beat, pops = self._to_beat(hand), self._pops(hand)
            if pops <= to_beat and self.gaps.between(hand, max(could_grab, pops), to_beat):
                return Reason.SIGNAL_LOST, hand
        return None

    @property
    def _hung_until(self) -> float:
        return max((self._order[0][0].t, *map(self._to_beat, self._beaten)))

    @property
    def _beaten(self) -> Hands:
        """The hands for which an earlier grab would have changed the result."""
        order = self._order[0]
        if self.placing and not self._fouled:
            return self.awaited or frozenset({order[-1].hand})
        return self.entitled - {order[0].hand}

    def _to_beat(self, hand: int) -> float:
        """The latest onset with which a beaten hand would have changed the result."""
        if self._fouled:
            return self.opened + timing.DEAD_HEAT
        others = [self._finish(grab) for grab in self._order[0] if grab.hand != hand]
        if self.placing and len(self.awaited) > 1:
            return self.closes
        mark = max(others) if self.placing else min(others)
        return mark - self.seats[hand].delay + self._too_close

    @property
    def _largest_delay(self) -> float:
        return max((self.seats[hand].delay for hand in self.entitled), default=0.0)
