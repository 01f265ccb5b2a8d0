"""Takes acts in time order, and makes the calls.

The same acts always give the same calls: each time-out falls at its own moment, however coarse
the ticks. Every field holds an immutable value, so a shallow copy can run ahead for the screen.
"""

from copy import copy
from dataclasses import replace
from math import inf

from msgspec import structs

from jungle_motion.motion.acts import Grab, Heard, Press, SetAside, Shake, Silent, Why
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, Tiebreak, Undone, Verdict
from jungle_motion.referee.contest import Contest
from jungle_motion.referee.excuses import Excuses
from jungle_motion.referee.game_events import (
    Pause,
    PauseAsked,
    Resume,
    Seated,
    Shown,
    Undo,
    Unheard,
)
from jungle_motion.referee.gaps import NO_GAPS, Gap, Gaps
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.rally import Rally
from jungle_motion.referee.setup import Flipping, Setup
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
from jungle_motion.referee.timeline import Act
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome
from jungle_motion.rules.showing import Hands

Stage = Dealing | Rally | Contest | Tugging | Choosing | Gathering | Replaying | Hidden | Over


class Judge:
    def __init__(self, setup: Setup, ledger: Ledger, start: float) -> None:
        self.setup, self.seats = setup, setup.seats
        self.ledger = ledger  # the cards that count
        self.stage: Stage = Dealing(0.0, timing.DEAL)
        if start:  # carried on from an interrupted game
            self.stage = Hidden(start, start + timing.COUNT)
        self.calls: list[AnyCall] = []  # made, and not yet collected
        self.provisional = False  # a copy running ahead gives no verdicts
        self._judged = ledger  # what lies there while a verdict is shown
        self._rally: Rally | None = None  # the one that the open contest broke off
        self._closed: Contest | None = None  # It waits for a tug of war or a choice.
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._excuses = Excuses()
        self._set_aside: tuple[SetAside, ...] = ()
        self._gaps = NO_GAPS
        self._walked_away: Hands = frozenset()  # flipped for, and not heard to flip since

    def ahead(self) -> "Judge":
        judge = copy(self)
        judge.provisional, judge.calls = True, []
        return judge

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

    def is_resting(self, hand: int, t: float, last_still: float) -> bool:
        """Whether this hand's grab would not count, while those of others would."""
        rally, table = self.stage, self.ledger.table
        if not isinstance(rally, Rally) or hand not in table.playing:
            return False
        excused = self._excuses.why(hand, t, last_still, table, rally)
        return bool(excused) or self._gaps.between(hand, t, t)

    # Time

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
                case Rally(counts_at=None):
                    self.stage = Hidden(t, None)
                case Rally() as rally:
                    self._count(rally, t)
                case Tugging() as tug if self._closed:
                    self._close(self._closed.after_tug(tug), t)
                case Contest() as contest:
                    self._close(contest, t)
                case Choosing(choices=choices, selected=selected) if self._closed:
                    self._declare(self._closed.verdict(t, choices[selected]))
                case Gathering(verdict=verdict) if self._is_raced_again(verdict):
                    self.stage = Hidden(t, t + timing.COUNT)  # By now all have seen the match.
                case Gathering(verdict=verdict) if self._replays(verdict):
                    self.stage = Replaying(t, t + timing.REPLAY, verdict)
                case stage:
                    self._play(t, uncovered=isinstance(stage, Hidden))

    def _is_raced_again(self, verdict: Verdict) -> bool:
        """A void contest and a forgiven foul leave the cards as they lay."""
        forgiven = verdict.outcome is Outcome.FOUL and not verdict.losers
        stands = forgiven and bool(self.ledger.table.showing.may_grab)
        return (verdict.outcome is Outcome.VOID or stands) and self._paused_at is None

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

    def _close(self, contest: Contest, t: float) -> None:
        verdict, choices, self._closed = contest.verdict(t), contest.choices, contest
        for grab in contest.grabs:
            if all(entry.hand != grab.hand for entry in verdict.entries):
                self._put_aside(SetAside(grab.t, grab.hand, Why.TOO_LATE))
        if tug := contest.tug_of_war(t):
            self.stage = tug
        elif len(choices) > 1:
            self.stage = Choosing(t, t + timing.CHOICE, verdict.entries[0].hand, choices)
        else:
            self._declare(verdict)

    def _declare(self, verdict: Verdict) -> None:
        seats = enumerate(zip(self.seats, self.setup.seats, strict=True))
        stand_ins = tuple(hand for hand, (now, dealt) in seats if now.level and not dealt.level)
        verdict = structs.replace(verdict, stand_ins=stand_ins)
        self.calls.append(verdict)
        self._judged = self.ledger
        self._excuses = self._excuses.after(verdict, self.ledger.table)
        self.ledger, self.stage = self.ledger.gather(verdict)

    # Acts

    def hear(self, act: Act) -> None:
        self.advance(act.t)
        match act:
            case Grab() | Press() | Shake() if isinstance(self.stage, Tugging):
                self._pull(self.stage, act)
            case Grab() if self._is_one_key_press(act):
                self._press(Press(act.t, act.hand, mashed=act.last_still < act.t))
            case Grab():
                if why := self._grab(act):
                    self._put_aside(SetAside(act.t, act.hand, why, act.strength))
            case SetAside() if self._is_worth_telling(act):
                self._put_aside(act)
            case Press():
                self._press(act)
            case Shown(t) if isinstance(self.stage, Rally) and self.stage.can_show_next(t):
                self._walked_away |= self.stage.flips_for
                self.stage = self.stage.showing_next(t, self._walked_away)
            case Silent(t, hand):
                self._note(self._gaps.with_gap(Gap(hand, t)))
            case Heard(t, hand):
                self._note(self._gaps.heard(hand, t))
            case Unheard(t, until):
                self._note(self._gaps.with_gap(Gap(None, t, until)))
            case Seated(t, hand, seat):
                self.seats = (*self.seats[:hand], seat, *self.seats[hand + 1 :])
            case Pause(t) | PauseAsked(t) if not isinstance(self.stage, Over):
                self._pause(t, at_once=isinstance(act, Pause))
            case Resume(t) if self._paused_at is not None:
                self._resume(t, self._paused_at)
            case Undo(t) if self._paused_at is not None and self.ledger.before_verdict:
                self.calls.append(Undone(t))
                self.ledger, self.stage = self.ledger.before_verdict, Hidden(t, None)

    def _note(self, gaps: Gaps) -> None:
        self._gaps = gaps
        if isinstance(self.stage, Contest):
            self.stage = replace(self.stage, gaps=gaps)

    def _pause(self, t: float, at_once: bool) -> None:
        """A contest that has begun runs to its verdict, so nobody escapes one by pausing."""
        stage = self.stage
        if self._paused_at is None:
            self._paused_at = t
        if isinstance(stage, Rally) and not at_once:
            self.stage = stage.pausing(t)
        elif isinstance(stage, Rally):
            self._keep(stage)
            self.stage = Hidden(t, None)
        elif isinstance(stage, Hidden | Replaying):
            self.stage = Hidden(t, None)

    def _resume(self, t: float, paused_at: float) -> None:
        self._time_paused += t - paused_at
        self._paused_at = None
        if isinstance(self.stage, Hidden):
            self.stage = Hidden(t, t if self.ledger.table.over else t + timing.COUNT)
        elif isinstance(self.stage, Rally):
            self.stage = replace(self.stage, hides_at=inf)

    def _pull(self, tug: Tugging, act: Grab | Press | Shake) -> None:
        """Those who swing must shake, and the others press."""
        if act.hand in tug.hands and isinstance(act, Shake) == self.seats[act.hand].swings:
            pulls = zip(tug.hands, tug.pulls, strict=True)
            self.stage = replace(tug, pulls=tuple(n + (hand == act.hand) for hand, n in pulls))

    def _is_one_key_press(self, grab: Grab) -> bool:
        """With automatic flips, the grab key also does what is left for the flip key."""
        if self.seats[grab.hand].swings:
            return False
        if isinstance(self.stage, Replaying):
            return True
        if self.setup.house.flipping is not Flipping.AUTOMATIC:
            return False
        if isinstance(self.stage, Contest):
            return self.stage.placing
        table = self.ledger.table
        placing = Special.HANDS in table.awaiting and grab.hand not in table.showing.may_grab
        return placing or isinstance(self.stage, Choosing)

    def _press(self, press: Press) -> None:
        t, hand, stage = press.t, press.hand, self.stage
        self._walked_away -= {hand}
        places = not press.mashed and hand in self.ledger.table.playing
        match stage:
            case Rally(counts_at=None) if Special.HANDS in self.ledger.table.awaiting:
                if places and not self.ledger.owed:
                    self._open(stage, Grab(t, hand, t), placing=True)
            case Rally():
                self.stage = stage.asked_by(hand, t)
            case Contest(placing=True) if places:
                self.stage = stage.joined_by(Grab(t, hand, t))
            case Replaying() if t > stage.since + timing.REPLAY_UNSKIPPED:
                self._play(t, uncovered=False)
            case Choosing() if hand == stage.winner:
                until = max(stage.until, t + timing.CHOICE_AGAIN)
                self.stage = replace(
                    stage,
                    selected=(stage.selected + 1) % len(stage.choices),
                    until=min(until, stage.since + timing.LONGEST_CHOICE),
                )

    def _grab(self, grab: Grab) -> Why | None:
        """Returns why it is set aside, unless it counts."""
        stage, table, hand = self.stage, self.ledger.table, grab.hand
        rally = stage if isinstance(stage, Rally) else self._rally
        if not isinstance(stage, Rally | Contest) or not rally:
            return Why.TOO_LATE if self._had_a_chance(hand) else Why.NOT_NOW
        if table.bare or hand not in table.playing or self.ledger.owed or rally.just_uncovered:
            return Why.NOT_NOW
        if why := self._excuses.why(hand, grab.t, grab.last_still, table, rally):
            return why
        entitled = hand in table.showing.may_grab
        if isinstance(stage, Rally):
            slaps = grab.downward and Special.HANDS in table.awaiting and not entitled
            self._open(rally, grab, placing=slaps)
        elif not stage.placing or grab.downward:
            self.stage = stage.joined_by(grab)
        elif grab.t <= stage.closes and not (entitled and stage.has_just_opened(grab.t)):
            self._open(rally, grab, intruded=True)  # rule 13
        return Why.TOO_LATE if self.stage is stage else None

    def _had_a_chance(self, hand: int) -> bool:
        """Whether this hand could have grabbed in the contest that is on show, and has not."""
        match self.stage:
            case Contest() as contest:
                return hand in contest.awaited
            case Tugging() | Choosing() | Gathering() if self._closed:
                return hand in self._closed.awaited
        return False

    def _is_worth_telling(self, dismissed: SetAside) -> bool:
        """Arms come back and cables tug after every contest, and nobody meant to grab by it."""
        if isinstance(self.stage, Rally) and dismissed.why is not Why.TUG:
            return not self.ledger.table.bare or dismissed.why is Why.LATE
        return dismissed.why is Why.LATE or self._had_a_chance(dismissed.hand)

    def _put_aside(self, latest: SetAside) -> None:
        others = (each for each in self._set_aside if each.hand != latest.hand)
        self._set_aside = (*others, latest)

    def _open(
        self, rally: Rally, grab: Grab, placing: bool = False, intruded: bool = False
    ) -> None:
        """A card that does not count yet is left out of the ledger, and so slides back."""
        table, since = self.ledger.table, rally.phase.since
        self._rally, self._closed = rally, None
        self.stage = Contest(
            self.setup,
            self.seats,
            table,
            (grab,),
            shown_at=tuple(
                since if placing else rally.right_since.get(hand, since) for hand in table.hands
            ),
            placing=placing,
            intruded=intruded,
            guessers=rally.shown.table.showing.may_grab,
            gaps=self._gaps,
        )
