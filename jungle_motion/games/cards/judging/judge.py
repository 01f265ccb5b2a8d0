"""Says what each flip and each grab does, and moves the card game from stage to stage."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from msgspec import structs

from jungle_motion.gamekit.challenges import challenge_named
from jungle_motion.gamekit.kind import short_game_named
from jungle_motion.games.cards.board import Choosing, Gathering
from jungle_motion.games.cards.judging.contest import Contest
from jungle_motion.games.cards.judging.excuses import Excuses
from jungle_motion.games.cards.judging.feints import Feints
from jungle_motion.games.cards.judging.rally import Rally
from jungle_motion.games.cards.judging.second_looks import SecondLooks
from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.motion.acts import Grab, LetGo, Press, SetAside, Why
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, PutBack, Tiebreak, Verdict
from jungle_motion.referee.game_events import Seated, Shown
from jungle_motion.referee.gaps import Gaps
from jungle_motion.referee.judge import Judge
from jungle_motion.referee.setup import Flipping, Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import AnySight, Hidden, Phase, Replaying
from jungle_motion.referee.timeline import Act
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome
from jungle_motion.rules.showing import Hands


class CardJudge(Judge[CardLedger]):
    def __init__(self, setup: Setup, history: Sequence[AnyCall]) -> None:
        super().__init__(setup, CardLedger(setup.deal()), history)
        self._challenges = [challenge_named(name) for name in setup.challenges]
        if not self._challenges and self.ledger.table.has_card(Special.CHALLENGE):
            raise ValueError("a deck with a `challenge` card needs `challenges`")
        self.follows_wrists = bool(self._challenges)
        self.counts_shakes = setup.house.tug_of_war or self.follows_wrists
        self._rally: Rally | None = None  # The open contest broke this one off.
        self._closed: Contest | None = None  # It waits for a tug of war or a choice.
        self._excuses = Excuses()
        self._feints = Feints()
        self._second_looks = SecondLooks()
        self._walked_away: Hands = frozenset()  # They were flipped for, and have not flipped since.

    def shown(self, now: float, certain_to: float) -> tuple[CardLedger, Phase]:
        if isinstance(self.stage, Rally):
            return self.stage.shown, self.stage.playing(now)
        if isinstance(self.stage, Contest):
            return self.ledger, self.stage.racing(certain_to)
        return super().shown(now, certain_to)

    def sight(self, now: float, certain_to: float) -> AnySight:
        sight = super().sight(now, certain_to)
        if not self.setup.house.feints or not isinstance(self.stage, Rally | Contest):
            return sight
        able, feints = self._may_feint(now), self._feints
        wound_up = able & feints.wound_up(now)
        return replace(sight, feints=feints.showing(now), may_feint=able, wound_up=wound_up)

    def is_resting(self, hand: int, t: float, last_still: float) -> bool:
        rally, table = self.stage, self.ledger.table
        if not isinstance(rally, Rally) or hand not in table.playing:
            return False
        return bool(self._excuse(hand, t, last_still, rally)) or self.gaps.between(hand, t, t)

    def _excuse(self, hand: int, t: float, last_still: float, rally: Rally) -> Why | None:
        if self._feints.rests(hand, t):
            return Why.RESTING
        return self._excuses.why(hand, t, last_still, self.ledger.table, rally)

    # What hands do

    def hear(self, act: Act) -> None:
        super().hear(act)
        if self.setup.house.feints:
            self._watch_for_a_feint(act)

    def _watch_for_a_feint(self, act: Act) -> None:
        rally, feints = self.stage, self._feints
        match act:
            case Press(hand=hand) if isinstance(rally, Rally) and hand != rally.shown.table.turn:
                self._feints = feints.pressed(act)
            case Press() | Grab() | SetAside() | Seated():
                self._feints = feints.dropped(act.hand)
            case LetGo(t, hand):
                if hand in feints.wound_up(t) & self._may_feint(t):
                    feints = feints.lunging(hand, t, self.ledger.table)
                    self.calls.append(feints.made[-1])
                self._feints = feints.let_go(hand, t)

    def _may_feint(self, t: float) -> Hands:
        """A hand with a time out would have nothing to lose by it."""
        rally, table = self.stage, self.ledger.table
        if not isinstance(rally, Rally) or table.bare or rally.hides_at < inf:
            return frozenset()
        unable = self._feints.unable(t, table)
        return frozenset(table.playing).difference(unable, self._excuses.time_outs)

    def take(self, act: Act) -> None:
        match act:
            case Grab() | Press() if isinstance(self.stage, Rally) and self._is_challenged:
                pass  # A hand that jumps at the card has done no harm.
            case Grab() if self._is_one_key_press(act):
                self._press(Press(act.t, act.hand, mashed=act.last_still < act.t))
            case Grab():
                if why := self._grab(act):
                    self.put_aside(SetAside(act.t, act.hand, why, act.strength))
            case SetAside() if self._is_worth_telling(act):
                self.put_aside(act)
            case Press():
                self._press(act)
            case Shown(t) if isinstance(self.stage, Rally) and self.stage.can_show_next(t):
                self._walked_away |= self.stage.flips_for
                self.stage = self.stage.showing_next(t, self._walked_away)

    @property
    def _is_challenged(self) -> bool:
        return self.ledger.table.showing.challenged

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
                self.go_on(t)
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
        if why := self._excuse(hand, grab.t, grab.last_still, rally):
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
            case ShortGame() | Choosing() | Gathering() if self._closed:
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
        self.note_gaps(self.gaps)

    def note_gaps(self, gaps: Gaps) -> None:
        super().note_gaps(gaps)
        if isinstance(contest := self.stage, Contest):
            since = min(contest.shown_at) + timing.REACTION
            self.stage = replace(contest, gaps=self.voiding_gaps(self._racers, since))

    @property
    def _racers(self) -> Hands:
        """The hands that the cards call on to act."""
        table = self.ledger.table
        return (
            frozenset(table.playing) if Special.HANDS in table.awaiting else table.showing.may_grab
        )

    # What time does

    def play(self, t: float, uncovered: bool) -> None:
        self.stage = Rally.start(self.setup.house, self.ledger, t, uncovered, self._walked_away)
        self._excuses = replace(self._excuses, still_from=t)
        self._feints = self._feints.afresh()
        if uncovered:
            self._second_looks = self._second_looks.uncovered(t)

    def move_on(self, t: float) -> None:
        match self.stage:
            case Rally(counts_at=None, leads_to_a_challenge=True):
                self._closed = None
                played = sum(bool(verdict.challenge) for verdict in self.ledger.verdicts)
                rules = self._challenges[played % len(self._challenges)]
                self.hand_over(t, rules, self.ledger.playing)
            case Rally(counts_at=None) as rally:
                self._hide(rally, t)
            case Rally() as rally:
                self._count(rally, t)
            case Contest() as contest:
                self._close(contest, t)
            case ShortGame(ranking=(winners, *_)) as tug if self._closed:
                if gap := tug.spoilt_by:
                    self.declare(gap.void(t, self._closed.verdict(t).entries))
                else:
                    self._close(self._closed.after_tug(winners), t)
            case Choosing(choices=choices, selected=selected) if self._closed:
                self.declare(self._closed.verdict(t, choices[selected]))
            case Gathering(verdict=verdict) if self._is_raced_again(verdict):
                self.stage = Hidden(t, t + timing.COUNT)  # By now all have seen the cards.
            case Gathering(verdict=verdict) if self._replays(verdict):
                self.stage = Replaying(t, t + timing.REPLAY, verdict)
            case _:
                super().move_on(t)

    def _count(self, rally: Rally, t: float) -> None:
        self._keep(rally)
        self.stage = rally.counting(t)
        if (owed := self.ledger.owed) and not self.provisional:
            self._closed = None
            self.declare(Verdict(t, owed.reason, owed.hand, owed.losers))

    def _keep(self, rally: Rally) -> None:
        if rally.reveal and rally.shown is not self.ledger:
            self.calls.append(rally.reveal)
            self.ledger = rally.shown
            self._second_looks = self._second_looks.revealed(rally.phase.since, self.ledger.table)

    def _close(self, contest: Contest, t: float) -> None:
        verdict, choices, self._closed = contest.verdict(t), contest.choices, contest
        for grab in contest.grabs:
            if all(entry.hand != grab.hand for entry in verdict.entries):
                self.put_aside(SetAside(grab.t, grab.hand, Why.TOO_LATE))
        for hand in verdict.losers:
            if self.gaps.between(hand, contest.opened, contest.opened) and hand in contest.awaited:
                self.put_aside(SetAside(t, hand, Why.UNHEARD))
        if tuggers := contest.tuggers:
            self.hand_over(t, short_game_named("tug").rules, tuggers)
        elif len(choices) > 1:
            self.stage = Choosing(t, t + timing.CHOICE, verdict.entries[0].hand, choices)
        else:
            self.declare(verdict)

    def declare(self, verdict: Verdict) -> None:
        looks = [self._closed.shown_at[e.hand] for e in verdict.entries[:1] if self._closed]
        seen_before = not self._second_looks.times.isdisjoint(looks)
        self._excuses = self._excuses.after(verdict, self.ledger.table)
        fooled_by = self._feints.that_drew(verdict, self.ledger.table)
        self._feints = self._feints.after(verdict)
        super().declare(structs.replace(verdict, seen_before=seen_before, fooled_by=fooled_by))
        if verdict.outcome is Outcome.VOID:
            self._put_back(verdict.t)

    def _is_raced_again(self, verdict: Verdict) -> bool:
        """A forgiven foul leaves a match where it lay, and so may a void contest."""
        if self.paused_at is not None or verdict.losers:
            return False
        if verdict.outcome is Outcome.VOID:
            return bool(self._racers)
        return verdict.outcome is Outcome.FOUL and bool(self.ledger.table.showing.may_grab)

    def _replays(self, verdict: Verdict) -> bool:
        close = verdict.photo_finish and verdict.tiebreak is not Tiebreak.TUG_OF_WAR
        return self.setup.house.replays and close and self.paused_at is None

    # What the host does

    def pause(self, t: float, at_once: bool) -> None:
        if not isinstance(rally := self.stage, Rally):
            super().pause(t, at_once)
        elif at_once:
            self._hide(rally, t)
        else:
            self.stage = rally.pausing(t)

    def resume(self, t: float) -> None:
        if isinstance(self.stage, Rally):
            self.stage = replace(self.stage, hides_at=inf)
        super().resume(t)

    def undo(self, t: float) -> None:
        seen = self.ledger.table
        super().undo(t)
        self._second_looks = self._second_looks.taken_back(seen, self.ledger.table)

    def _hide(self, rally: Rally, t: float) -> None:
        """A race that someone could not join is not kept for after the pause.

        A card that nobody had read goes back even if it calls for none. Or switching windows at
        every card would take all the duels out of a game.
        """
        self._keep(rally)
        self.stage = Hidden(t, None)
        shown, racers = rally.phase.since + self.setup.house.screen_lag, self._racers
        for gap in self.gaps.after(shown).recent if rally.reveal else ():
            kept_out = racers and gap.concerns(racers) and gap.since < rally.answered_by
            unread = gap.hand is None and gap.since < shown + timing.TO_READ
            if kept_out or (unread and gap.concerns(self.ledger.playing)):
                self._put_back(t)

    def _put_back(self, t: float) -> None:
        if (seen := self.ledger).before_reveal:
            self.call(PutBack(t))
            self._second_looks = self._second_looks.taken_back(seen.table, self.ledger.table)
