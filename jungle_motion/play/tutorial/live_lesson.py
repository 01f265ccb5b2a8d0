"""The tutorial in progress: which lesson is on the table, and how far it has got."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from jungle_motion.animals import Animal
from jungle_motion.events import Button, ControllerEvent, Sample
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.games.cards.board import Gathering, TableSight
from jungle_motion.host.lines import Line
from jungle_motion.levels import Level
from jungle_motion.motion.hand_reader import flips
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import seat_for
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.party.players import Party
from jungle_motion.play.tutorial.lessons import Step, lessons
from jungle_motion.referee.setup import Flipping, HouseRules, Seat, Setup
from jungle_motion.referee.sight import Dealing, Playing
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome

COACH = Reflexes(reaction=600, per_card=0, spread=0, fooled=0, overlooks=0, flip=0.9)
_ACTORS = {0: replace(COACH, reaction=0.7, flip=1.2), 1: replace(COACH, reaction=1.0, flip=1.2)}
HOLD_STILL = 5.0  # seconds, in front of the look-alikes
MOST_TRIES = 3  # at one lesson, so that a child who always grabs cannot hold up the others
_LANDED = 0.35  # The clock may stop this long after a card has come up.


def pupils(party: Party) -> list[Seat]:
    """The people of the party; someone alone gets a bot that lets them win."""
    seats = [seat_for(player, player.device) for player in party.people]
    if len(seats) == 1:
        animal = next(animal for animal in reversed(Animal) if animal is not seats[0].animal)
        seats.append(Seat(animal, bot_device("coach"), bot=Level.CUB))
    return seats


def ways_to_grab(seats: Sequence[Seat]) -> list[Line]:
    ways = (Line.RULE_SWING if seat.swings else Line.RULE_BUTTON for seat in seats if not seat.bot)
    return list(dict.fromkeys(ways))


class LiveLesson(LiveGame):
    """It waits for its pupils for as long as they need, and for the totem to finish explaining."""

    sight: TableSight

    def __init__(
        self, seats: Sequence[Seat], screen_lag: float, now: float, number: int = 0, tries: int = 1
    ) -> None:
        self._seats, self._screen_lag, self._tries = tuple(seats), screen_lag, tries
        self.lessons, self.number = lessons(len(seats)), number
        lesson = self.lessons[number]
        self.is_watched = lesson.is_watched
        house = HouseRules(screen_lag=screen_lag, flipping=Flipping.BY_HAND)
        dealt = _actors(seats) if self.is_watched else self._seats
        setup = Setup(0, dealt, house=house, staged=lesson.piles)
        super().__init__(Game(setup, reflexes=_ACTORS if self.is_watched else {1: COACH}), now)
        self.is_spoken_over = False  # The scene sets this while the totem speaks.
        self.is_held = False  # The clock stands still.
        self._steps = list(lesson.steps)
        self._came_at = inf  # the step's moment
        self._ends = inf  # the step
        self._last_word: Line | None = None
        self._spoilt = False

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
    def lines(self) -> tuple[Line, ...]:
        """What the totem has to say at this point."""
        if self._last_word or self.at_the_moment:
            return (self._last_word or self.step.during,)
        if self.step.special and self._shows_a_special:
            return (self.step.special,)
        if self._tries > 1:
            return (Line.TEACH_AGAIN,)
        return (*self.step.before, *(ways_to_grab(self._seats) if self.number == 1 else ()))

    @property
    def _shows_a_special(self) -> bool:
        board = self.sight.board
        return board.showing.by_colour or Special.OUT in board.awaiting

    def following(self, now: float, skipping: bool = False) -> "LiveLesson | None":
        """A lesson that a foul spoilt is given again."""
        again = self._spoilt and self._tries < MOST_TRIES and not skipping
        number, tries = (self.number, self._tries + 1) if again else (self.number + 1, 1)
        if number == len(self.lessons):
            return None
        return LiveLesson(self._seats, self._screen_lag, now, number, tries)

    def hear(self, event: ControllerEvent) -> None:
        is_a_move = isinstance(event, Sample) or (isinstance(event, Button) and event.down)
        if not (self.is_held and is_a_move) and not self._would_cover_the_card(event):
            super().hear(event)

    def _would_cover_the_card(self, event: ControllerEvent) -> bool:
        if not isinstance(event, Button) or not event.down or self._came_at == inf:
            return False
        swings = any(seat.swings for seat in self.game.seats_at(event.controller))
        return flips(event.control, swings)

    def begin_frame(self, now: float) -> None:
        stop = max(self.now, self._stops_at) if self.is_spoken_over else inf
        self.is_held = self.game_time(now) > stop
        if self.is_held:
            self._began = now - stop
        super().begin_frame(now)
        if self.over and len(self._steps) > 1:
            del self._steps[0]
            self._came_at, self._ends, self._last_word = inf, inf, None

    @property
    def _stops_at(self) -> float:
        """The clock waits for the totem before the first card, and at one that it explains."""
        phase = self.sight.phase
        if isinstance(phase, Dealing):
            return phase.until - 0.01
        explains = self.is_watched if self.at_the_moment else self.lines == (self.step.special,)
        return phase.since + _LANDED if isinstance(phase, Playing) and explains else inf

    def present(self, now: float) -> None:
        if not self.is_held:
            super().present(now)

    def update(self) -> None:
        if self.over:
            return
        super().update()
        phase, board = self.sight.phase, self.sight.board
        if isinstance(phase, Gathering):
            self._judged(phase)
        elif isinstance(phase, Playing):
            if self._came_at < inf or self.step.has_come(board):
                self._wait_for_a_grab()
            if self._came_at < inf or self.is_held:  # It is nobody's turn, and a match is lit.
                lit = replace(phase, nudge=False, prompt=bool(board.showing.may_grab))
                self.sight = replace(self.sight, board=replace(board, turn=None), phase=lit)

    def _judged(self, phase: Gathering) -> None:
        outcome = phase.verdict.outcome
        if outcome is not Outcome.WIN:
            # A grab at the look-alikes teaches what that lesson is there to teach.
            self._spoilt = not (self.step.holds_still_at and self._came_at < inf)
            del self._steps[1:]
        self._ends = phase.until
        words = {Outcome.WIN: self.step.after, Outcome.FOUL: Line.TEACH_FOUL}
        self._last_word = words.get(outcome, Line.TEACH_AGAIN)

    def _wait_for_a_grab(self) -> None:
        self._came_at = min(self._came_at, self.now)
        if self.step.holds_still_at and self.now > self._came_at + HOLD_STILL:
            self._ends, self._last_word = self.now, self.step.after


def _actors(pupils: Sequence[Seat]) -> tuple[Seat, ...]:
    """Two animals that are not the pupils', unless every animal is."""
    animals = sorted(Animal, key=[seat.animal for seat in pupils].__contains__)[:2]
    return tuple(Seat(animal, bot_device(f"actor-{animal}"), bot=Level.EASY) for animal in animals)
