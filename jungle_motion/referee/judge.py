"""Takes acts in time order, and makes the calls. The same acts give the same calls.

This is the part that all games share: pauses, lost signals, stand-ins, undoing and short games.
Each time-out falls at its own moment, however coarse the ticks.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from math import inf
from typing import Generic, Self, TypeVar

from msgspec import structs

from jungle_motion.motion.acts import (
    Beat,
    Grab,
    Heard,
    Press,
    RollLeft,
    RollRight,
    SetAside,
    Shake,
    Silent,
    Stir,
    WristAct,
)
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, Begun, Gesture, Move, Undone, Verdict
from jungle_motion.referee.game_events import Pause, PauseAsked, Resume, Seated, Undo, Unheard
from jungle_motion.referee.gaps import NO_GAPS, Gap, Gaps
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import (
    AnySight,
    Dealing,
    Hidden,
    Judged,
    Over,
    Phase,
    Replaying,
    Sight,
    Stage,
)
from jungle_motion.referee.timeline import Act

L = TypeVar("L", bound=Ledger)
_GESTURES = {
    Grab: Gesture.GRAB,
    Press: Gesture.PRESS,
    Shake: Gesture.SHAKE,
    Stir: Gesture.STIR,
    Beat: Gesture.BEAT,
    RollLeft: Gesture.LEFT,
    RollRight: Gesture.RIGHT,
}


class Judge(ABC, Generic[L]):
    """Every field holds an immutable value, so a shallow copy can run ahead for the screen."""

    counts_shakes = False  # It costs time at every sample, so a game has to ask.
    follows_wrists = False  # A game with challenges asks for their stirs, beats and rolls.

    def __init__(self, setup: Setup, dealt: L, history: Sequence[AnyCall]) -> None:
        """`history` holds the calls of an interrupted game that this one carries on."""
        self.setup, self.seats = setup, setup.seats
        self.ledger = self._judged = dealt.after_all(history)
        self.start = history[-1].t + timing.RESUMED_AFTER if history else 0.0
        self.stage: Stage = Dealing(0.0, timing.DEAL)
        if history:
            self.stage = Hidden(self.start, self.start + timing.COUNT)
        self.calls: list[AnyCall] = []  # These have not been collected yet.
        self.provisional = False  # A copy that runs ahead gives no verdicts.
        self.paused_at: float | None = None
        self.gaps = NO_GAPS
        self._time_paused = 0.0
        self._set_aside: tuple[SetAside, ...] = ()

    # What each game adds

    @abstractmethod
    def play(self, t: float, uncovered: bool) -> None:
        """Sets the stage for play: after the deal or a verdict, or `uncovered` after a count."""

    def take(self, act: Act) -> None:
        """An act that is this game's own business."""

    def move_on(self, t: float) -> None:
        """The stage has reached its deadline."""
        match self.stage:
            case ShortGame(ranking=None) as game:
                self.stage = game.ended()
            case ShortGame() as game:
                self.declare(game.verdict(t))
            case stage:
                self.go_on(t, uncovered=isinstance(stage, Hidden))

    def pause(self, t: float, at_once: bool) -> None:
        """What has begun runs to its verdict, so nobody escapes one by pausing."""
        if isinstance(self.stage, Hidden | Replaying):
            self.stage = Hidden(t, None)

    def resume(self, t: float) -> None:
        if isinstance(self.stage, Hidden):
            self.stage = Hidden(t, t if self.ledger.over else t + timing.COUNT)

    def undo(self, t: float) -> None:
        self.call(Undone(t))
        self.stage = Hidden(t, None)

    def note_gaps(self, gaps: Gaps) -> None:
        self.gaps = gaps
        if isinstance(game := self.stage, ShortGame):
            self.stage = replace(game, gaps=self.voiding_gaps(game.hands))

    def shown(self, now: float, certain_to: float) -> tuple[L, Phase]:
        stage = self.stage
        assert isinstance(stage, Phase), "a game with stages of its own says how they look"
        return self._judged if isinstance(stage, Judged | Replaying) else self.ledger, stage

    def is_resting(self, hand: int, t: float, last_still: float) -> bool:
        """Whether this hand's grab would not count, while those of others would."""
        return False

    # What each game calls

    def call(self, call: AnyCall) -> None:
        self.calls.append(call)
        self.ledger = self.ledger.after(call)

    def declare(self, verdict: Verdict) -> None:
        seats = enumerate(zip(self.seats, self.setup.seats, strict=True))
        stand_ins = tuple(hand for hand, (now, dealt) in seats if now.bot and not dealt.bot)
        self.calls.append(verdict := structs.replace(verdict, stand_ins=stand_ins))
        self._judged = self.ledger
        self.ledger, self.stage = self.ledger.judged(verdict)

    def hand_over(self, t: float, game: type[ShortGame], hands: tuple[int, ...]) -> None:
        self.call(Begun(t, game.name, hands))
        self.stage = game(t, hands, structs.replace(self.setup, seats=self.seats))
        self.note_gaps(self.gaps)

    def go_on(self, t: float, uncovered: bool = False) -> None:
        if self.paused_at is not None:
            self.stage = Hidden(t, None)
        elif self.ledger.over:
            self.stage = Over(t, self.ledger.ranking)
        else:
            self.gaps = self.gaps.after(t - timing.GAP)
            self.play(t, uncovered)

    def put_aside(self, latest: SetAside) -> None:
        others = (each for each in self._set_aside if each.hand != latest.hand)
        self._set_aside = (*others, latest)

    def voiding_gaps(self, racers: Collection[int], since: float = inf) -> Gaps:
        return self.gaps.that_void(racers, since, self.setup, self.ledger.verdicts)

    # What the referee calls

    def hear(self, act: Act) -> None:
        self.advance(act.t)
        match act:
            case WristAct() if not (
                isinstance(game := self.stage, ShortGame) and _GESTURES[type(act)] in game.wrist
            ):
                pass
            case Grab() | Press() | Shake() | WristAct() if isinstance(
                game := self.stage, ShortGame
            ):
                key = act.key if isinstance(act, Grab | Press) else ""
                move = Move(act.t, act.hand, _GESTURES[type(act)], key)
                if move.hand in game.hands and game.ranking is None and game.counts(move):
                    self.calls.append(move)
                    self.stage = game.after(move)
            case Silent(t, hand):
                self.note_gaps(self.gaps.with_gap(Gap(hand, t)))
            case Heard(t, hand):
                self.note_gaps(self.gaps.heard(hand, t))
            case Unheard(t, until, only):
                self.note_gaps(self.gaps.with_gap(Gap(None, t, until, only)))
            case Seated(t, hand, seat):
                self.seats = (*self.seats[:hand], seat, *self.seats[hand + 1 :])
            case Pause(t) | PauseAsked(t) if not isinstance(self.stage, Over):
                self.paused_at = t if self.paused_at is None else self.paused_at
                self.pause(t, at_once=isinstance(act, Pause))
            case Resume(t) if self.paused_at is not None:
                self._time_paused += t - self.paused_at
                self.paused_at = None
                self.resume(t)
            case Undo(t) if self.paused_at is not None and self.ledger.before_verdict:
                self.undo(t)
            case _:
                self.take(act)

    def advance(self, to: float) -> None:
        while (t := self.deadline) <= to:
            self.move_on(t)

    @property
    def deadline(self) -> float:
        return inf if self.provisional and self.stage.decides else self.stage.deadline

    def ahead(self) -> Self:
        ahead = copy(self)
        ahead.provisional, ahead.calls = True, []
        return ahead

    def sight(self, now: float, certain_to: float) -> AnySight:
        ledger, phase = self.shown(now, certain_to)
        recent = tuple(each for each in self._set_aside if now - each.t < timing.SET_ASIDE)
        return Sight(now, self.seats, ledger.board, phase, set_aside=recent)

    def time_played(self, t: float) -> float:
        end = self.stage.since if isinstance(self.stage, Over) else t
        return (end if self.paused_at is None else self.paused_at) - self._time_paused
