"""The tutorial in progress: which lesson is on the table, and how far it has got."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from jungle_motion.animals import Animal
from jungle_motion.events import Button, ControllerEvent
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.games.cards.board import Gathering, TableSight
from jungle_motion.language import N_
from jungle_motion.levels import Level
from jungle_motion.motion.hand_reader import flips
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import seat_for
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.party.players import Party
from jungle_motion.play.tutorial.lessons import Step, lessons
from jungle_motion.referee.setup import HouseRules, Seat, Setup
from jungle_motion.referee.sight import Dealing, Playing
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome

COACH = Reflexes(reaction=4.0, per_card=0, spread=0, fooled=0, overlooks=0, flip=0.9)
# Seconds that the cards wait for a grab. It is less than the referee's wait for a flip.
PATIENCE, HOLD_STILL = 7.0, 4.0
LAST_WORD = 2.5  # seconds for a lesson's last caption, when no verdict holds the screen
MOST_TRIES = 3  # at one lesson, so that a child who always grabs cannot hold up the others

_FOUL = N_("A wrong grab takes every card")


def pupils(party: Party) -> list[Seat]:
    """The people of the party; someone alone gets a slow bot to beat."""
    seats = [seat_for(player, player.device) for player in party.people]
    if len(seats) == 1:
        animal = next(animal for animal in reversed(Animal) if animal is not seats[0].animal)
        seats.append(Seat(animal, bot_device("coach"), bot=Level.CUB))
    return seats


class LiveLesson(LiveGame):
    sight: TableSight

    def __init__(
        self, seats: Sequence[Seat], screen_lag: float, now: float, number: int = 0, tries: int = 1
    ) -> None:
        self._seats, self._screen_lag, self._tries = tuple(seats), screen_lag, tries
        self.lessons, self.number = lessons(len(seats)), number
        piles, house = self.lessons[number].piles, HouseRules(screen_lag=screen_lag)
        game = Game(Setup(0, self._seats, house=house, staged=piles), reflexes={1: COACH})
        super().__init__(game, now)
        self._steps = list(self.lessons[number].steps)
        self._came_at = inf  # the step's moment
        self._ends = inf  # the step
        self._last_word: str | None = None
        self._spoilt = False
        self._carried_over: str | None = None  # A verdict is too short to read its caption in.

    @property
    def step(self) -> Step:
        return self._steps[0]

    @property
    def at_the_moment(self) -> bool:
        """It is time to grab, or to hold still."""
        return self._came_at < inf and not self._last_word

    @property
    def over(self) -> bool:
        return self.now >= self._ends

    @property
    def caption(self) -> str:
        """In English, and marked for translation."""
        if self._last_word or self.at_the_moment:
            return self._last_word or self.step.during
        if self._carried_over and isinstance(self.sight.phase, Dealing):
            return self._carried_over
        board = self.sight.board
        is_special = board.showing.by_colour or Special.OUT in board.awaiting
        return self.step.special if is_special else self.step.before

    def following(self, now: float, skipping: bool = False) -> "LiveLesson | None":
        """A lesson that a foul spoilt is given again."""
        again = self._spoilt and self._tries < MOST_TRIES and not skipping
        number, tries = (self.number, self._tries + 1) if again else (self.number + 1, 1)
        if number == len(self.lessons):
            return None
        lesson = LiveLesson(self._seats, self._screen_lag, now, number, tries)
        lesson._carried_over = self._last_word
        return lesson

    def hear(self, event: ControllerEvent) -> None:
        if not self._would_cover_the_card(event):
            super().hear(event)

    def _would_cover_the_card(self, event: ControllerEvent) -> bool:
        if not isinstance(event, Button) or not event.down or self._came_at == inf:
            return False
        swings = any(seat.swings for seat in self.game.seats_at(event.controller))
        return flips(event.control, swings)

    def begin_frame(self, now: float) -> None:
        super().begin_frame(now)
        if self.over and len(self._steps) > 1:
            del self._steps[0]
            self._came_at, self._ends, self._last_word = inf, inf, None

    def update(self) -> None:
        if self.over:
            return
        super().update()
        phase, board = self.sight.phase, self.sight.board
        if isinstance(phase, Gathering):
            self._judged(phase)
        elif isinstance(phase, Playing) and (self._came_at < inf or self.step.has_come(board)):
            self._wait_for_a_grab()
            quiet = replace(phase, nudge=False, prompt=False)
            self.sight = replace(self.sight, board=replace(board, turn=None), phase=quiet)

    def _judged(self, phase: Gathering) -> None:
        outcome = phase.verdict.outcome
        if outcome is not Outcome.WIN:
            # A grab at the look-alikes teaches what that lesson is there to teach.
            self._spoilt = not (self.step.holds_still_at and self._came_at < inf)
            del self._steps[1:]
        self._ends = phase.until
        self._last_word = {Outcome.WIN: self.step.after, Outcome.FOUL: _FOUL}.get(
            outcome, self.step.before
        )

    def _wait_for_a_grab(self) -> None:
        self._came_at = min(self._came_at, self.now)
        patience = HOLD_STILL if self.step.holds_still_at else PATIENCE
        if self.now > self._came_at + patience and not self._last_word:
            self._ends, self._last_word = self.now + LAST_WORD, self.step.after
            del self._steps[1:]
