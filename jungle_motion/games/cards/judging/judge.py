"""Takes acts in time order, and says what each one does. The same acts give the same calls."""

from dataclasses import replace

from jungle_motion.games.cards.judging.contest import Contest
from jungle_motion.games.cards.judging.rally import Rally
from jungle_motion.games.cards.judging.stages import Stages
from jungle_motion.motion.acts import Grab, Heard, Press, SetAside, Shake, Silent, Why
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Undone
from jungle_motion.referee.game_events import (
    Pause,
    PauseAsked,
    Resume,
    Seated,
    Shown,
    Undo,
    Unheard,
)
from jungle_motion.referee.gaps import Gap, Gaps
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import (
    Choosing,
    Gathering,
    Hidden,
    Over,
    Replaying,
    Tugging,
)
from jungle_motion.referee.timeline import Act
from jungle_motion.rules.cards import Special


class Judge(Stages):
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
            case Unheard(t, until, only):
                self._note(self._gaps.with_gap(Gap(None, t, until, only)))
            case Seated(t, hand, seat):
                self.seats = (*self.seats[:hand], seat, *self.seats[hand + 1 :])
            case Pause(t) | PauseAsked(t) if not isinstance(self.stage, Over):
                self._pause(t, at_once=isinstance(act, Pause))
            case Resume(t) if self._paused_at is not None:
                self._resume(t, self._paused_at)
            case Undo(t) if self._paused_at is not None and self.ledger.before_verdict:
                self._undo(Undone(t))

    def is_resting(self, hand: int, t: float, last_still: float) -> bool:
        """Whether this hand's grab would not count, while those of others would."""
        rally, table = self.stage, self.ledger.table
        if not isinstance(rally, Rally) or hand not in table.playing:
            return False
        excused = self._excuses.why(hand, t, last_still, table, rally)
        return bool(excused) or self._gaps.between(hand, t, t)

    def _undo(self, call: Undone) -> None:
        seen = self.ledger.table
        self.calls.append(call)
        self.ledger, self.stage = self.ledger.after(call), Hidden(call.t, None)
        self._second_looks = self._second_looks.taken_back(seen, self.ledger.table)

    def _note(self, gaps: Gaps) -> None:
        self._gaps = gaps
        if isinstance(contest := self.stage, Contest):
            since = min(contest.shown_at) + timing.REACTION
            self.stage = replace(contest, gaps=self._voiding_gaps(self._racers, since))

    def _pull(self, tug: Tugging, act: Grab | Press | Shake) -> None:
        """Those who swing must shake, and the others press."""
        if act.hand in tug.hands and isinstance(act, Shake) == self.seats[act.hand].swings:
            self._pulls = self._pulls.with_pull(act, tug, self._voiding_gaps(tug.hands))
            self.stage = self._pulls.shown_in(tug)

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
        if self.ledger is self._spent:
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
            return not self.ledger.table.bare or dismissed.why is Why.SIGNAL_LAG
        return dismissed.why is Why.SIGNAL_LAG or self._had_a_chance(dismissed.hand)

    def _open(
        self, rally: Rally, grab: Grab, placing: bool = False, intruded: bool = False
    ) -> None:
        """A card that does not count yet is left out of the ledger, and so slides back."""
        table, since = self.ledger.table, rally.phase.since
        self._rally, self._closed = rally, None
        self._second_looks = self._second_looks.taken_back(rally.shown.table, table)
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
            in_bubbles=rally.in_bubbles(table.showing),
        )
        self._note(self._gaps)
