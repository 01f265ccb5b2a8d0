"""Brings a drill's pairs up in time, and judges each grab."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from jungle_motion.games.drill.ledger import PLAYER, DrillLedger
from jungle_motion.games.drill.pairs import Pair, read_pairs
from jungle_motion.motion.acts import Grab, SetAside, Why
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, Entry, PutBack, Reveal, Verdict
from jungle_motion.referee.game_events import Shown
from jungle_motion.referee.gaps import Gap
from jungle_motion.referee.judge import Judge
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Hidden, Judged, Phase, Playing, Racing, Stage
from jungle_motion.referee.timeline import Act
from jungle_motion.rules.rulings import Outcome, Reason


@dataclass(frozen=True)
class Run(Stage):
    """The pairs that come up between two grabs."""

    since: float  # when the newest did
    due: float  # when the next will
    reveal: Reveal | None = None
    counts_at: float | None = None  # Until then, a grab is meant for the pair before.
    match_since: float = inf  # One match that follows another is timed from the first.
    covered_at: float = -inf  # when a match last went by
    hides_at: float = inf  # once a pause has been asked for

    @property
    def deadline(self) -> float:
        return self.hides_at if self.counts_at is None else self.counts_at


@dataclass(frozen=True)
class Grabbed(Stage):
    decides = True

    grab: Grab
    shown_at: float
    is_a_guess: bool  # It would be right, had the newest pair counted already.

    @property
    def deadline(self) -> float:
        """By then, the swing has been heard out."""
        return self.grab.t + timing.GAP + 0.001


class DrillJudge(Judge[DrillLedger]):
    def __init__(self, setup: Setup, history: Sequence[AnyCall]) -> None:
        super().__init__(setup, DrillLedger(read_pairs(setup.staged), len(setup.seats)), history)
        self._still_from = 0.0
        self._spent: DrillLedger | None = None  # Its pair was hidden, and no longer counts.
        self._glimpsed: frozenset[Pair | None] = frozenset()  # These were seen, and went back.

    def play(self, t: float, uncovered: bool) -> None:
        self._still_from, self._spent = t, self.ledger if uncovered else None
        self.stage = Run(t, t if uncovered else t + self._pace)

    @property
    def _pace(self) -> float:
        return self.setup.house.pace + timing.AUTOMATIC_FLIP

    def take(self, act: Act) -> None:
        run = self.stage
        match act:
            case Grab() if act.hand == PLAYER:
                if why := self._excuse(act.t, act.last_still):
                    self.put_aside(SetAside(act.t, act.hand, why, act.strength))
                elif isinstance(run, Run):
                    newest = self._on_screen(run)
                    if newest.pair != self.ledger.pair:
                        self._glimpsed |= {newest.pair}
                    shown_at = min(run.match_since, run.since)
                    self.stage = Grabbed(act, shown_at, bool(newest.board.may_grab))
            case SetAside(why=why):
                is_open = isinstance(run, Run) and self.ledger.board.is_open
                if why is Why.SIGNAL_LAG or (is_open and why is not Why.TUG):
                    self.put_aside(act)
            case Shown(t) if isinstance(run, Run) and run.deadline == inf:
                if t >= run.due - timing.ROUNDING:
                    counts_at = t + self.setup.house.screen_lag + timing.REACTION
                    self.stage = replace(
                        run,
                        since=t,
                        due=t + self._pace,
                        reveal=Reveal(t, PLAYER),
                        counts_at=counts_at,
                    )

    def _excuse(self, t: float, last_still: float) -> Why | None:
        run = self.stage
        if not (isinstance(run, Run) and self.ledger.board.is_open) or self.ledger is self._spent:
            return Why.NOT_NOW
        if last_still < self._still_from:
            return Why.NOT_STILL
        return Why.TOO_LATE if t - run.covered_at <= timing.FORGIVENESS else None

    def is_resting(self, hand: int, t: float, last_still: float) -> bool:
        is_excused = self._excuse(t, last_still) is Why.TOO_LATE or last_still < self._still_from
        return is_excused or self.gaps.between(hand, t, t)

    def move_on(self, t: float) -> None:
        match self.stage:
            case Run(counts_at=None) as run:
                self._hide(run, t)
            case Run() as run:
                self._count(run, t)
            case Grabbed() as grabbed:
                self.declare(verdict := self._verdict(grabbed, t))
                if verdict.outcome is Outcome.VOID:
                    self._put_back(t)
            case Judged(verdict=Verdict(outcome=Outcome.VOID)) if self.paused_at is None:
                self.stage = Hidden(t, t + timing.COUNT)
            case _:
                super().move_on(t)

    def _count(self, run: Run, t: float) -> None:
        assert run.reveal
        self.call(run.reveal)
        if self.ledger.board.may_grab:
            run = replace(run, match_since=min(run.match_since, run.since))
        elif run.match_since < inf:
            run = replace(run, match_since=inf, covered_at=t)
        self.stage = replace(run, counts_at=None)
        if self.ledger.has_run_out and not self.provisional:
            self.declare(Verdict(t, Reason.DRILL_OVER))

    def _verdict(self, grabbed: Grabbed, t: float) -> Verdict:
        grab, board, seen = grabbed.grab, self.ledger.board, self.ledger.pair in self._glimpsed
        reaction = round(grab.t - (grabbed.shown_at + self.setup.house.screen_lag), 5)
        entries = (Entry(PLAYER, grab.t, reaction, self.seats[PLAYER].delay, grab.curve),)
        gaps = self.voiding_gaps(board.may_grab, grabbed.shown_at + timing.REACTION)
        for unheard in (None, PLAYER):
            if gaps.between(unheard, grab.t - timing.GAP, grab.t):
                return Gap(unheard, t).void(t, entries)
        if board.may_grab:
            others = tuple(range(1, len(self.seats)))
            return Verdict(t, Reason.MATCH, PLAYER, others, entries, seen_before=seen)
        if grabbed.is_a_guess:
            return Verdict(t, Reason.TOO_EARLY, PLAYER, (PLAYER,), entries)
        mistaken = tuple(card.symbol for card in board.pair or ())
        return Verdict(t, Reason.LOOK_ALIKE, PLAYER, (PLAYER,), entries, mistaken=mistaken)

    def pause(self, t: float, at_once: bool) -> None:
        """A pair has its usual time first, so nobody can study one in a pause."""
        if not isinstance(run := self.stage, Run):
            super().pause(t, at_once)
        elif at_once:
            self._hide(run, t)
        else:
            self.stage = replace(run, hides_at=max(t, run.due))

    def resume(self, t: float) -> None:
        if isinstance(run := self.stage, Run):
            self.stage = replace(run, hides_at=inf)
        super().resume(t)

    def _hide(self, run: Run, t: float) -> None:
        if run.reveal and run.counts_at is not None:
            self.call(run.reveal)
        self.stage = Hidden(t, None)
        gaps = self.gaps.after(run.since + self.setup.house.screen_lag).recent
        if run.reveal and any(gap.concerns([PLAYER]) and gap.since < run.due for gap in gaps):
            self._put_back(t)

    def _put_back(self, t: float) -> None:
        """Only once, or the player would change every pair that they were slow at."""
        if not (self.ledger.has_put_back or self.ledger.has_run_out):
            self._glimpsed |= {self.ledger.pair}
            self.call(PutBack(t))

    def _on_screen(self, run: Run) -> DrillLedger:
        is_pending = run.reveal and run.counts_at is not None
        return self.ledger.after(run.reveal) if run.reveal and is_pending else self.ledger

    def shown(self, now: float, certain_to: float) -> tuple[DrillLedger, Phase]:
        match self.stage:
            case Run(since=since, due=due, reveal=reveal, hides_at=hides_at) as run:
                pausing, revealed = hides_at < inf, (PLAYER,) if reveal else ()
                phase = Playing(since, (), None if pausing else due, revealed, pausing=pausing)
                return self._on_screen(run), phase
            case Grabbed(grab=grab):
                return self.ledger, Racing(grab.t, ((PLAYER, grab.t),))
        return super().shown(now, certain_to)
