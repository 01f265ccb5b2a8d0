"""Moves a game from stage to stage as time passes, and declares its verdicts.

Each time-out falls at its own moment, however coarse the ticks. Every field holds an immutable
value, so a shallow copy can run ahead for the screen.
"""

from collections.abc import Collection
from copy import copy
from dataclasses import replace
from math import inf
from typing import Self

from msgspec import structs

from jungle_motion.games.cards.judging.contest import Contest
from jungle_motion.games.cards.judging.excuses import Excuses
from jungle_motion.games.cards.judging.rally import Rally
from jungle_motion.games.cards.judging.second_looks import SecondLooks
from jungle_motion.games.cards.ledger import Ledger
from jungle_motion.games.tug.pulls import Pulls, cut_short
from jungle_motion.motion.acts import SetAside, Why
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, PutBack, Tiebreak, Verdict
from jungle_motion.referee.gaps import NO_GAPS, Gap, Gaps
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import (
    Choosing,
    Dealing,
    Gathering,
    Hidden,
    Over,
    Phase,
    Replaying,
    Sight,
    Tugging,
)
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.showing import Hands

Stage = Dealing | Rally | Contest | Tugging | Choosing | Gathering | Replaying | Hidden | Over


class Stages:
    def __init__(self, setup: Setup, ledger: Ledger, start: float) -> None:
        self.setup, self.seats = setup, setup.seats
        self.ledger = ledger  # It has the cards that count.
        self.stage: Stage = Dealing(0.0, timing.DEAL)
        if start:  # An interrupted game is carried on.
            self.stage = Hidden(start, start + timing.COUNT)
        self.calls: list[AnyCall] = []  # These have not been collected yet.
        self.provisional = False  # A copy that runs ahead gives no verdicts.
        self._judged = ledger  # It stays on the screen while a verdict is shown.
        self._rally: Rally | None = None  # The open contest broke this one off.
        self._closed: Contest | None = None  # It waits for a tug of war or a choice.
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._excuses = Excuses()
        self._set_aside: tuple[SetAside, ...] = ()
        self._gaps = NO_GAPS
        self._pulls = Pulls()
        self._second_looks = SecondLooks()
        self._spent: Ledger | None = None  # Its pair was hidden in a drill, and no longer counts.
        self._walked_away: Hands = frozenset()  # They were flipped for, and have not flipped since.

    def ahead(self) -> Self:
        ahead = copy(self)
        ahead.provisional, ahead.calls = True, []
        return ahead

    def time_played(self, t: float) -> float:
        end = self.stage.since if isinstance(self.stage, Over) else t
        return (end if self._paused_at is None else self._paused_at) - self._time_paused

    def sight(self, now: float, certain_to: float) -> Sight:
        stage, ledger = self.stage, self.ledger
        phase: Phase
        if isinstance(stage, Rally):
            ledger, phase = stage.shown, stage.playing(now)
        elif isinstance(stage, Contest):
            phase = stage.racing(certain_to)
        elif isinstance(stage, Gathering | Replaying):
            ledger, phase = self._judged, stage
        else:
            phase = stage
        recent = tuple(each for each in self._set_aside if now - each.t < timing.SET_ASIDE)
        return Sight(now, self.seats, ledger.board, phase, set_aside=recent)

    @property
    def deadline(self) -> float:
        """When the stage moves on by itself."""
        match self.stage:
            case Rally() as rally:
                return rally.deadline
            case Dealing(until=until) | Gathering(until=until) | Replaying(until=until):
                return until
            case Hidden(until=float(until)):
                return until
            case _ if self.provisional:
                return inf
            case Contest(decided=until) | Tugging(until=until) | Choosing(until=until):
                return until
        return inf

    def advance(self, to: float) -> None:
        while (t := self.deadline) <= to:
            match self.stage:
                case Rally(counts_at=None) as rally:
                    self._hide(rally, t)
                case Rally() as rally:
                    self._count(rally, t)
                case Tugging() as tug if self._closed:
                    self._end_tug(self._closed, tug, t)
                case Contest() as contest:
                    self._close(contest, t)
                case Choosing(choices=choices, selected=selected) if self._closed:
                    self._declare(self._closed.verdict(t, choices[selected]))
                case Gathering(verdict=verdict) if self._is_raced_again(verdict):
                    self.stage = Hidden(t, t + timing.COUNT)  # By now all have seen the cards.
                case Gathering(verdict=verdict) if self._replays(verdict):
                    self.stage = Replaying(t, t + timing.REPLAY, verdict)
                case stage:
                    self._play(t, uncovered=isinstance(stage, Hidden))

    def _is_raced_again(self, verdict: Verdict) -> bool:
        """A forgiven foul leaves a match where it lay, and so may a void contest."""
        if self._paused_at is not None or verdict.losers:
            return False
        if verdict.outcome is Outcome.VOID:
            return bool(self._racers or self.ledger.table.options.pairs)
        return verdict.outcome is Outcome.FOUL and bool(self.ledger.table.showing.may_grab)

    @property
    def _racers(self) -> Hands:
        """The hands that the cards call on to act."""
        table = self.ledger.table
        return (
            frozenset(table.playing) if Special.HANDS in table.awaiting else table.showing.may_grab
        )

    def _replays(self, verdict: Verdict) -> bool:
        close = verdict.photo_finish and verdict.tiebreak is not Tiebreak.TUG_OF_WAR
        return self.setup.house.replays and close and self._paused_at is None

    def _play(self, t: float, uncovered: bool) -> None:
        if self._paused_at is not None:
            self.stage = Hidden(t, None)
        elif self.ledger.table.over:
            self.stage = Over(t, self.ledger.table.ranking)
        else:
            self.stage = Rally.start(self.setup.house, self.ledger, t, uncovered, self._walked_away)
            self._excuses = replace(self._excuses, still_from=t)
            self._gaps = self._gaps.after(t - timing.GAP)
            if uncovered:
                self._second_looks = self._second_looks.uncovered(t)
            if uncovered and self.ledger.table.options.pairs:  # The next pair comes up at once.
                self._spent = self.ledger
                self.stage = replace(self.stage, counts_at=None, not_before=t, asked=-inf)

    def _hide(self, rally: Rally, t: float) -> None:
        """A race that someone could not join is not kept for after the pause.

        A card that nobody had read goes back even if it calls for none. Or switching windows at
        every card would take all the duels out of a game.
        """
        self._keep(rally)
        self.stage = Hidden(t, None)
        shown, table = rally.phase.since + self.setup.house.screen_lag, self.ledger.table
        racers = frozenset({0}) if table.options.pairs else self._racers
        for gap in self._gaps.after(shown).recent if rally.reveal else ():
            kept_out = racers and gap.concerns(racers) and gap.since < rally.answered_by
            unread = gap.hand is None and gap.since < shown + timing.TO_READ
            if kept_out or (unread and gap.concerns(table.playing)):
                self._put_back(t)

    def _put_back(self, t: float) -> None:
        """A drill does so once, or its player would change every pair that they were slow at."""
        seen = self.ledger
        if seen.before_reveal and not (seen.table.options.pairs and seen.put_backs):
            self.calls.append(call := PutBack(t))
            self.ledger = seen.after(call)
            self._second_looks = self._second_looks.taken_back(seen.table, self.ledger.table)

    def _count(self, rally: Rally, t: float) -> None:
        self._keep(rally)
        self.stage = rally.counting(t)
        if (owed := self.ledger.owed) and not self.provisional:
            self._closed = None
            self._declare(Verdict(t, owed.reason, owed.hand, owed.losers))

    def _keep(self, rally: Rally) -> None:
        if rally.reveal and rally.shown is not self.ledger:
            self.calls.append(rally.reveal)
            self.ledger = rally.shown
            self._second_looks = self._second_looks.revealed(rally.phase.since, self.ledger.table)

    def _close(self, contest: Contest, t: float) -> None:
        verdict, choices, self._closed = contest.verdict(t), contest.choices, contest
        for grab in contest.grabs:
            if all(entry.hand != grab.hand for entry in verdict.entries):
                self._put_aside(SetAside(grab.t, grab.hand, Why.TOO_LATE))
        for hand in verdict.losers:
            if self._gaps.between(hand, contest.opened, contest.opened) and hand in contest.awaited:
                self._put_aside(SetAside(t, hand, Why.UNHEARD))
        if tug := contest.tug_of_war(t):
            self.stage, self._pulls = tug, Pulls()
        elif len(choices) > 1:
            self.stage = Choosing(t, t + timing.CHOICE, verdict.entries[0].hand, choices)
        else:
            self._declare(verdict)

    def _voiding_gaps(self, racers: Collection[int], since: float = inf) -> Gaps:
        return self._gaps.that_void(racers, since, self.setup, self.ledger.verdicts)

    def _end_tug(self, contest: Contest, tug: Tugging, t: float) -> None:
        if gap := cut_short(tug, self._voiding_gaps(tug.hands)):
            self._declare(_voided(contest.verdict(t), gap))
        else:
            self._close(contest.after_tug(tug), t)

    def _declare(self, verdict: Verdict) -> None:
        seats = enumerate(zip(self.seats, self.setup.seats, strict=True))
        stand_ins = tuple(hand for hand, (now, dealt) in seats if now.level and not dealt.level)
        looks = [self._closed.shown_at[e.hand] for e in verdict.entries[:1] if self._closed]
        seen_before = not self._second_looks.times.isdisjoint(looks)
        verdict = structs.replace(verdict, stand_ins=stand_ins, seen_before=seen_before)
        self.calls.append(verdict)
        self._judged = self.ledger
        self._excuses = self._excuses.after(verdict, self.ledger.table)
        self.ledger, self.stage = self.ledger.gather(verdict)
        if verdict.outcome is Outcome.VOID:
            self._put_back(verdict.t)

    def _pause(self, t: float, at_once: bool) -> None:
        """A contest that has begun runs to its verdict, so nobody escapes one by pausing."""
        stage = self.stage
        if self._paused_at is None:
            self._paused_at = t
        if isinstance(stage, Rally) and not at_once:
            if self.ledger.table.options.pairs and stage.due < inf:  # A pair has its usual time.
                stage = replace(stage, answered_by=stage.due)
            self.stage = stage.pausing(t)
        elif isinstance(stage, Rally):
            self._hide(stage, t)
        elif isinstance(stage, Hidden | Replaying):
            self.stage = Hidden(t, None)

    def _resume(self, t: float, paused_at: float) -> None:
        self._time_paused += t - paused_at
        self._paused_at = None
        if isinstance(self.stage, Hidden):
            self.stage = Hidden(t, t if self.ledger.table.over else t + timing.COUNT)
        elif isinstance(self.stage, Rally):
            self.stage = replace(self.stage, hides_at=inf)

    def _put_aside(self, latest: SetAside) -> None:
        others = (each for each in self._set_aside if each.hand != latest.hand)
        self._set_aside = (*others, latest)


def _voided(verdict: Verdict, gap: Gap) -> Verdict:
    reason = Reason.INTERRUPTED if gap.hand is None else Reason.SIGNAL_LOST
    return Verdict(verdict.t, reason, gap.hand, entries=verdict.entries)
