"""One race for the totem, from its first onset to its verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from jungle_motion.motion.acts import Grab
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Entry, Tiebreak, Verdict
from jungle_motion.referee.dead_heat import Clock, fastest_first
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import Racing
from jungle_motion.rules import contests
from jungle_motion.rules.contests import USUAL, Choice
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.showing import Hands
from jungle_motion.rules.table import Table


@dataclass(frozen=True)
class Contest:
    setup: Setup
    seats: tuple[Seat, ...]
    table: Table
    grabs: tuple[Grab, ...]  # by onset, one a hand
    shown_at: tuple[float, ...]  # for each hand, when the card that it is answering came up
    placing: bool = False  # a round of `hands`, whose placements stand in `grabs`
    intruded: bool = False  # the one grab broke into such a round
    guessers: Hands = frozenset()  # would be right, had the newest card counted already
    silent: Hands = frozenset()  # had a gap in their samples around the first onset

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
        if not self._awaited:
            return max(soonest, self.grabs[-1].t)
        window = timing.PLACE_WINDOW if self.placing else timing.GRAB_WINDOW
        return self.opened + window + self._largest_delay

    @property
    def decided(self) -> float:
        """By then, a gap in the samples that began before the first onset has shown itself."""
        return max(self.closes, self.opened + timing.GAP) + 0.001

    def joined_by(self, grab: Grab) -> "Contest":
        if grab.t > self.closes or any(grab.hand == other.hand for other in self.grabs):
            return self
        if grab.hand not in self.entitled and grab.t > self.opened + timing.DEAD_HEAT:
            return self
        return replace(self, grabs=(*self.grabs, grab))

    def with_silence(self, hand: int, t: float) -> "Contest":
        """`t` is a GAP after the hand's last sample."""
        began = t - timing.GAP
        if self.placing or began <= self.opened + timing.GAP + self._largest_delay:
            return replace(self, silent=self.silent | {hand})
        return self

    def racing(self, certain_to: float) -> Racing:
        """As the screen shows it, when every act before `certain_to` is known."""
        first = self._order[0][0]
        soonest_rival = min((self.seats[hand].delay for hand in self._awaited), default=1.0)
        certain = (
            certain_to > self.opened + timing.DEAD_HEAT
            and certain_to + soonest_rival > self._finish(first) + timing.DEAD_HEAT
            and not (self._fouled or self._dropouts or self._wild(first))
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
        if self._dropouts:
            return Verdict(t, Reason.SIGNAL_LOST, min(self._dropouts), entries=entries)
        if reason := self._foul_in_the_manner(first):
            ruling = contests.foul(self.table, first.hand, reason)
        elif self.placing:
            ruling = contests.place(self.table, hands)
        else:
            ruling = contests.grab(self.table, hands, choice)
        assert ruling, "no contest opens on a move that does nothing"
        return Verdict(t, ruling.reason, ruling.hand, ruling.losers, entries, tiebreak, choice)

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
        return first.hand not in self.entitled or self._wild(first)

    @cached_property
    def _order(self) -> tuple[list[Grab], Tiebreak | None]:
        if self._fouled:
            return self._opening
        grabs = (grab for grab in self.grabs if grab.hand in self.entitled)
        return self._in_order(grabs, self._finish)

    def _in_order(self, grabs: Iterable[Grab], time: Clock) -> tuple[list[Grab], Tiebreak | None]:
        controllers = [seat.controller for seat in self.seats]
        return fastest_first(grabs, time, controllers, self.setup.seed)

    def _finish(self, grab: Grab) -> float:
        return grab.t + self.seats[grab.hand].delay

    def _wild(self, grab: Grab) -> bool:
        limit = timing.WILD * self.seats[grab.hand].usual_strength
        return self.setup.house.topples and grab.strength > limit

    @property
    def _awaited(self) -> Hands:
        return self.entitled.difference(grab.hand for grab in self.grabs)

    @property
    def _dropouts(self) -> Hands:
        return self.silent & (self.entitled | {self._opening[0][0].hand})

    @property
    def _largest_delay(self) -> float:
        return max((self.seats[hand].delay for hand in self.entitled), default=0.0)
