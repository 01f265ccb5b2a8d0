"""A game that counts. It can be paused, outlasts a lost controller, and cannot be held up."""

from collections import Counter
from enum import Enum, auto

from jungle_motion.events import Alive, Button, ControllerEvent, Lost, Sample
from jungle_motion.play.match.attendance import Attendance
from jungle_motion.play.match.freezes import Freeze
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.match.offers import Offers
from jungle_motion.play.match.stamps import Stamps
from jungle_motion.play.match.undoing import must_agree
from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.game_events import (
    GameEvent,
    Pause,
    PauseAsked,
    Resume,
    Seated,
    Undo,
    Unheard,
)
from jungle_motion.referee.gaps import MOST_VOIDS
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import Judged
from jungle_motion.rules.rulings import Outcome, Reason

SETTLED = 2.5  # In this many seconds, the referee has dealt with whatever it was told.

# What one player may cost the others in a game
MOST_PAUSES = 3  # The host has no limit.
MOST_LOSSES = 3  # After so many lost connections, a bot stands in without a pause.


class Interruption(Enum):
    """Why a game paused, though nobody asked and no controller was lost."""

    FREEZE = auto()
    LOST_FOCUS = auto()


class Match(LiveGame):
    def __init__(self, game: Game, party: Party, now: float) -> None:
        super().__init__(game, now)
        self.paused = False
        self.interruption: Interruption | None = None  # what began the latest pause
        self.undoable = True
        self.best_score = 0  # the one to beat, in a game for one
        self.asked_to_undo: int | None = None  # the hand whose word an undo is waiting for
        self.offers = Offers()
        self._party = party
        self._attendance = Attendance(party, game.setup.seats)
        self._stamps = Stamps(party.by_hand(game.setup.seats), game.referee.ledger, now)
        self._paused_for: set[str] = set()  # the controllers that asked, or that were lost
        self._pauses: Counter[str] = Counter()
        self._losses: Counter[int] = Counter()
        self._answered: Verdict | None = None
        self._told_at = self.now
        self._undone = self._keys_were_cut_off = False
        self._settled = len(game.referee.ledger.verdicts)

    @property
    def over(self) -> bool:
        return self.game.referee.over

    @property
    def stopped(self) -> bool:
        """Whether a pause has taken hold. What is on the table is first played out."""
        return self.paused and not self.sight.phase.is_live

    @property
    def missing(self) -> list[int]:
        """The hands that are still in the game, and that nobody can play."""
        return self._attendance.missing(self._in_play)

    @property
    def _in_play(self) -> tuple[int, ...]:
        """Nobody is waited for while the last verdict shows."""
        return () if self.ledger.over else self.ledger.playing

    @property
    def searching(self) -> bool:
        return self.stopped or bool(self._attendance.away)

    @property
    def can_undo(self) -> bool:
        """What was decided before the game was left is in the records by now, and stands."""
        before = self.ledger.before_verdict
        is_open = before is not None and len(before.verdicts) >= self._settled
        asked = must_agree(self.ledger, self.game.setup.seats)
        return self.undoable and is_open and not self._undone and asked not in self._attendance.away

    @property
    def doubted(self) -> frozenset[int]:
        """The hands whose grabs are timed by their arrival, as they are late only in duels."""
        return frozenset(hand for hand in self._stamps.doubted if not self.sight.seats[hand].bot)

    def begin_frame(self, now: float) -> None:
        super().begin_frame(now)
        self._stamps.begin_frame(now, self.now, self.sight)

    def hear(self, event: ControllerEvent) -> None:
        if isinstance(event, Sample | Alive | Button):
            event = self._stamps.believe(event)
        if isinstance(event, Button):
            self._hear_button(event)
        elif isinstance(event, Lost) or not self._asleep:
            super().hear(event)
        # A phone that reloads can be back within the frame, and is then never seen to be missing.
        if isinstance(event, Lost):
            for hand in self._in_play:
                if self.game.referee.seats[hand].controller == event.controller:
                    self._losses[hand] += not self.sight.halted
                    self._wait_for(hand)

    def update(self) -> None:
        for hand in self.missing:
            self._wait_for(hand)
        self._answer_the_verdict()
        phase = self.sight.phase
        decided = isinstance(phase, Judged) and phase.verdict.outcome is not Outcome.VOID
        if self.stopped or decided:
            for hand, seat in self._attendance.returns():
                if self.sight.seats[hand].controller in self._paused_for:
                    self._paused_for.add(seat.controller)
                self._seat(hand, seat)
        for hand, threshold in self.offers.take_accepted(self.now).items():
            self._seat(*self._attendance.lighten(hand, threshold))
        if not self._asleep:
            super().update()
            self._stamps.weigh(self.ledger)
            self.offers.watch(self.sight)

    # Pausing

    def pause(self, controller: str) -> bool:
        """Returns False if this player has had all their pauses."""
        if self.paused:
            return True
        if self._pauses[controller] >= MOST_PAUSES and not self._party.is_host(controller):
            return False
        self._pauses[controller] += 1
        self._pause(PauseAsked(self.now))
        self._paused_for.add(controller)
        return True

    def lose_focus(self) -> None:
        """Keys go unheard from now on. Other controllers still race for the newest card."""
        if not self.stopped:
            seats = self.game.referee.seats
            if at_keys := tuple(h for h, seat in enumerate(seats) if seat.device.needs_focus):
                phase = self.sight.phase
                until = phase.ends if isinstance(phase, ShortGame) else self.now + timing.TO_ANSWER
                self._tell(Unheard(self.now, until, at_keys))
                self._keys_were_cut_off = True
            self._pause(PauseAsked(self.now), Interruption.LOST_FOCUS)

    @property
    def keeps_the_keyboard(self) -> bool:
        """Nobody can tell who switched windows, so it may happen once. A pause frees the keys."""
        return self._keys_were_cut_off and not self.stopped

    def recover_from(self, freeze: Freeze) -> None:
        """Call it before hearing what came in meanwhile."""
        since = max(self.game_time(freeze.since), self.game.referee.start)
        if not self.stopped:
            self._tell(Unheard(since, self.now))
            if freeze.long:
                self._pause(Pause(since), Interruption.FREEZE)

    def may_end_pause(self, controller: str) -> bool:
        return controller in self._paused_for or self._party.is_host(controller)

    def play_on(self) -> None:
        if self.paused and not self.missing:
            self.paused, self.asked_to_undo = False, None
            self._tell(Resume(self.now))

    def undo(self) -> None:
        """It waits for `agree_to_undo`, if the verdict did a person any good."""
        self.asked_to_undo = must_agree(self.ledger, self.game.setup.seats)
        if self.asked_to_undo is None:
            self._undo()

    def agree_to_undo(self, controller: str) -> bool:
        """Returns whether it was this controller's word that the undo was waiting for."""
        if agrees := self.asked_to_undo in self.hands_of(controller):
            self._undo()
        return agrees

    def let_it_stand(self) -> None:
        self.asked_to_undo = None

    def _undo(self) -> None:
        self._undone, self.asked_to_undo = True, None
        self._tell(Undo(self.now))

    # Seats

    def stand_in(self, *hands: int) -> None:
        """Bots play these hands, or else the missing ones, until their owners return."""
        for hand in hands or self.missing:
            self._seat(*self._attendance.stand_in(hand))

    def lend(self, player: Player, controller: str) -> None:
        """The controller plays a hand of theirs that is missing."""
        self._attendance.lend(player, controller)

    def hands_of(self, controller: str) -> list[int]:
        """Those that it plays, or would but for a stand-in."""
        return self._attendance.hands_of(controller)

    def is_benched(self, hand: int) -> bool:
        """Whether a bot plays it until its owner presses a button."""
        return hand in self._attendance.benched

    def _hear_button(self, button: Button) -> None:
        # A host who has given their own seat to a bot still has the pause menu to close.
        if button.down and not (self.stopped and self._party.is_host(button.controller)):
            self._attendance.hear_from(button.controller)
        for hand, seat in enumerate(self.sight.seats):
            if seat.controller == button.controller:
                self.offers.hear(hand, button, self.now)
        if not (button.down and self.stopped):
            super().hear(button)

    def _wait_for(self, hand: int) -> None:
        if not self.paused and self._losses[hand] > MOST_LOSSES:
            self.stand_in(hand)
            return
        if not self.paused:
            self._pause(PauseAsked(self.now))
        self._paused_for.add(self.game.referee.seats[hand].controller)

    def _answer_the_verdict(self) -> None:
        verdicts = self.ledger.verdicts
        if not verdicts or verdicts[-1] is self._answered:
            return
        latest, hand = verdicts[-1], verdicts[-1].hand
        is_new = not self._answered or latest.t > self._answered.t  # An undo uncovers an old one.
        self._answered = latest
        void = is_new and latest.reason is Reason.SIGNAL_LOST
        if void and hand is not None and hand not in self.missing:
            own = [v.reason is Reason.SIGNAL_LOST and v.hand == hand for v in verdicts]
            if sum(own) >= MOST_VOIDS or own[-2:] == [True, True]:
                self.stand_in(hand)

    @property
    def _asleep(self) -> bool:
        """A pause may last all dinner, and need not fill the recording."""
        return self.paused and self.sight.halted and self.now > self._told_at + SETTLED

    def _pause(self, how: Pause | PauseAsked, why: Interruption | None = None) -> None:
        if not self.paused:
            self.paused, self._paused_for, self._undone = True, set(), False
            self.interruption = why
        self._tell(how)

    def _seat(self, hand: int, seat: Seat) -> None:
        self._tell(Seated(self.now, hand, seat))

    def _tell(self, event: GameEvent) -> None:
        self._told_at = self.now
        self.game.feed(event)
