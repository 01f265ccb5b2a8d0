"""Takes acts in time order, and makes the calls.

The same acts always give the same calls: each time-out falls at its own moment, however coarse
the ticks. Every field holds an immutable value, so a shallow copy can run ahead for the screen.
"""

from copy import copy
from dataclasses import replace
from math import inf

from jungle_motion.motion.acts import Grab, Heard, Press, Silent
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, Undone, Verdict
from jungle_motion.referee.contest import Contest
from jungle_motion.referee.game_events import Pause, Resume, Seated, Shown, Undo
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.rally import Rally
from jungle_motion.referee.setup import Flipping, Setup
from jungle_motion.referee.sight import Choosing, Dealing, Gathering, Hidden, Over, Phase, Sight
from jungle_motion.referee.timeline import Act
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome

Stage = Dealing | Rally | Contest | Choosing | Gathering | Hidden | Over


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
        self._closed: Contest | None = None  # whose winner is choosing
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._still_from = 0.0  # a hand must have been at rest since then
        self._heard_since: dict[int, float] = {}  # the end of each hand's last gap; inf inside it
        self._last_swing: dict[int, float] = {}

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
        elif isinstance(stage, Gathering):
            ledger, phase = self._judged, stage
        else:
            phase = stage
        return Sight(now, self.seats, ledger.board, phase)

    # Time

    @property
    def deadline(self) -> float:
        """When the stage moves on by itself."""
        match self.stage:
            case Rally(counts_at=float(counts_at)):
                return counts_at
            case Dealing(until=until) | Gathering(until=until) | Hidden(until=float(until)):
                return until
            case _ if self.provisional:
                return inf
            case Contest(decided=until) | Choosing(until=until):
                return until
        return inf

    def advance(self, to: float) -> None:
        while (t := self.deadline) <= to:
            match self.stage:
                case Rally() as rally:
                    self._count(rally, t)
                case Contest() as contest:
                    self._close(contest, t)
                case Choosing(choices=choices, selected=selected) if self._closed:
                    self._declare(self._closed.verdict(t, choices[selected]))
                case Gathering(verdict=Verdict(outcome=Outcome.VOID)) if self._paused_at is None:
                    self.stage = Hidden(t, t + timing.COUNT)  # by now all have seen the match
                case stage:
                    self._play(t, uncovered=isinstance(stage, Hidden))

    def _play(self, t: float, uncovered: bool) -> None:
        if self._paused_at is not None:
            self.stage = Hidden(t, None)
        elif self.ledger.table.over:
            self.stage = Over(t, self.ledger.table.ranking)
        else:
            self.stage = Rally.start(self.setup.house, self.ledger, t, uncovered)
            self._still_from = t

    def _count(self, rally: Rally, t: float) -> None:
        self._keep(rally)
        self.stage = rally.counting(t)
        if (owed := self.ledger.owed) and not self.provisional:
            self._declare(Verdict(t, owed.reason, owed.hand, owed.losers))

    def _keep(self, rally: Rally) -> None:
        if rally.reveal and rally.shown is not self.ledger:
            self.calls.append(rally.reveal)
            self.ledger = rally.shown

    def _close(self, contest: Contest, t: float) -> None:
        verdict, choices = contest.verdict(t), contest.choices
        if len(choices) > 1:
            self._closed = contest
            self.stage = Choosing(t, t + timing.CHOICE, verdict.entries[0].hand, choices)
        else:
            self._declare(verdict)

    def _declare(self, verdict: Verdict) -> None:
        self.calls.append(verdict)
        self._judged = self.ledger
        self.ledger, self.stage = self.ledger.gather(verdict)

    # Acts

    def hear(self, act: Act) -> None:
        self.advance(act.t)
        match act:
            case Grab() if self._is_one_key_press(act):
                self._press(Press(act.t, act.hand, mashed=act.last_still < act.t))
            case Grab():
                self._grab(act)
            case Press():
                self._press(act)
            case Shown() if isinstance(self.stage, Rally):
                self.stage = self.stage.showing_next(act.t)
            case Silent(t, hand):
                self._heard_since = self._heard_since | {hand: inf}
                if isinstance(self.stage, Contest):
                    self.stage = self.stage.with_silence(hand, t)
            case Heard(t, hand):
                self._heard_since = self._heard_since | {hand: t}
            case Seated(t, hand, seat):
                self.seats = (*self.seats[:hand], seat, *self.seats[hand + 1 :])
                self._heard_since = self._heard_since | {hand: t}
            case Pause(t) if self._paused_at is None and not isinstance(self.stage, Over):
                self._pause(t)
            case Resume(t) if self._paused_at is not None:
                self._resume(t, self._paused_at)
            case Undo(t) if self._paused_at is not None and self.ledger.before_verdict:
                self.calls.append(Undone(t))
                self.ledger, self.stage = self.ledger.before_verdict, Hidden(t, None)

    def _pause(self, t: float) -> None:
        """A contest that has begun runs to its verdict, so nobody escapes one by pausing."""
        self._paused_at = t
        if isinstance(self.stage, Rally):
            self._keep(self.stage)
        if isinstance(self.stage, Rally | Hidden):
            self.stage = Hidden(t, None)

    def _resume(self, t: float, paused_at: float) -> None:
        self._time_paused += t - paused_at
        self._paused_at = None
        if isinstance(self.stage, Hidden):
            self.stage = Hidden(t, t if self.ledger.table.over else t + timing.COUNT)

    def _is_one_key_press(self, grab: Grab) -> bool:
        """With automatic flips, the grab key also does what is left for the flip key."""
        if self.setup.house.flipping is not Flipping.AUTOMATIC or self.seats[grab.hand].swings:
            return False
        if isinstance(self.stage, Contest):
            return self.stage.placing
        table = self.ledger.table
        placing = Special.HANDS in table.awaiting and grab.hand not in table.showing.may_grab
        return placing or isinstance(self.stage, Choosing)

    def _press(self, press: Press) -> None:
        t, hand, stage = press.t, press.hand, self.stage
        places = not press.mashed and hand in self.ledger.table.playing
        match stage:
            case Rally(counts_at=None) if Special.HANDS in self.ledger.table.awaiting:
                if places and not self.ledger.owed:
                    self._open(stage, Grab(t, hand, t), placing=True)
            case Rally():
                self.stage = stage.asked_by(hand, t)
            case Contest(placing=True) if places:
                self.stage = stage.joined_by(Grab(t, hand, t))
            case Choosing() if hand == stage.winner:
                until = max(stage.until, t + timing.CHOICE_AGAIN)
                self.stage = replace(
                    stage,
                    selected=(stage.selected + 1) % len(stage.choices),
                    until=min(until, stage.since + timing.LONGEST_CHOICE),
                )

    def _grab(self, grab: Grab) -> None:
        stage = self.stage
        rally = stage if isinstance(stage, Rally) else self._rally
        if isinstance(stage, Rally | Contest) and rally and not self._excused(grab, rally):
            if isinstance(stage, Rally):
                self._open(rally, grab)
            elif not stage.placing:
                self.stage = stage.joined_by(grab)
            elif grab.t <= stage.closes:  # rule 13
                self._open(rally, grab, intruded=True)
        if self.seats[grab.hand].swings:
            self._last_swing = self._last_swing | {grab.hand: grab.t}

    def _excused(self, grab: Grab, rally: Rally) -> bool:
        """Whether a grab neither wins nor fouls."""
        table, hand = self.ledger.table, grab.hand
        if table.bare or hand not in table.playing or self.ledger.owed:
            return True
        if rally.counts_at is not None and not rally.reveal:  # uncovered only just now
            return True
        if grab.last_still < self._still_from:  # cheering, or shaking all along
            return True
        if hand in table.showing.may_grab:
            stage = self.stage
            placed_at = stage.opened if isinstance(stage, Contest) and stage.placing else -inf
            return grab.t - placed_at <= timing.FORGIVENESS
        arm_coming_back = grab.t - self._last_swing.get(hand, -inf) < timing.ARM_BACK
        return arm_coming_back or rally.forgives(hand, grab.t)

    def _open(
        self, rally: Rally, grab: Grab, placing: bool = False, intruded: bool = False
    ) -> None:
        """A card that does not count yet is left out of the ledger, and so slides back."""
        table, since = self.ledger.table, rally.phase.since
        self._rally = rally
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
            silent=frozenset(h for h, t in self._heard_since.items() if t > grab.t - timing.GAP),
        )
