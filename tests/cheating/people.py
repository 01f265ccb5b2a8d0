"""Honest people: a bot's mind, outside the game, with a controller in its hand.

They have the reflexes of games/cards/bots.py, which are our guesses. They go by the screen
alone, never tire or learn, and never feint, but can fall for one. A strategy is a subclass with
one trick, in a file of this folder that lists it in `CHEATS`.
"""

from bisect import insort
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import inf, pi, sin, tau
from random import Random
from typing import TYPE_CHECKING, ClassVar

from jungle_motion.devices import Device
from jungle_motion.events import Button, Control, HandEvent, Sample
from jungle_motion.gamekit.bots.arm import ACCELEROMETER, NOISE, PULL, PULL_SECONDS
from jungle_motion.gamekit.bots.mind import FASTEST, REFLEXES, Plan
from jungle_motion.gamekit.kind import game_named
from jungle_motion.gamekit.series import Scores
from jungle_motion.games.cards.board import Gathering
from jungle_motion.levels import Level
from jungle_motion.motion.strokes import SHAPES, STROKE_SECONDS, stroke
from jungle_motion.play.match.match import Match
from jungle_motion.play.party.players import Player
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.sight import Hidden, Playing, Sight
from jungle_motion.rules.rulings import Outcome
from jungle_motion.storage.profiles import Profile

if TYPE_CHECKING:
    from tests.cheating.table import Room

# The player's level comes first: the same as a rival's, slower, quicker, and in a mixed four.
TABLES = (
    "family quick quick",
    "family cub quick",
    "family expert easy",
    "family easy cub quick expert",
    "classic cub quick",
    "classic quick cub easy expert",
    "cup easy expert",
    "cup quick quick quick quick",
)
# For tricks that have nothing to do with levels, or that need raw samples, which are slow to play
FEW_TABLES = ("family quick quick", "classic easy cub quick expert", "cup cub quick")
SEES_AN_ARM = 0.2  # seconds from the start of a rival's grab to the answer


class Honest:
    swings: ClassVar[bool] = False
    rival_swings: ClassVar[bool] = True  # if this one does
    tables: ClassVar[tuple[str, ...]] = TABLES  # where the benchmark plays it
    evenings: ClassVar[int] = 2  # at each of them
    settings: ClassVar[Mapping[str, object]] = {}  # those that are not the defaults
    at_the_keys: ClassVar[bool] = False  # Everyone plays on the keyboard.
    keeps_files: ClassVar[bool] = False  # Recordings and records are written, which is slower.
    may_lead_for: ClassVar[int] = 0  # the first games of an evening, which are not counted
    period = 0.02  # between samples; the slowest sensor that the game takes is the cheapest to run

    room: "Room"
    player: Player

    def __init__(self, name: str, level: Level, swings: bool) -> None:
        sensor = ACCELEROMETER if swings else None
        self.device = Device(name, "test", accelerometer=sensor, swings=swings, lateness=swings / 2)
        self.level, self.reflexes = level, REFLEXES[level]
        self.frame = 0.2 if swings else 1.0  # the longest that the clock may jump
        self.plugged_in = True
        self.games = 0

    @classmethod
    def twin(cls) -> type["Honest"]:
        """Who plays the same seat and the same deals without the trick."""
        return Swinger if cls.swings else Honest

    def claims(self) -> Level:
        """The level that they give on joining."""
        return self.level

    def brings(self) -> list["Honest"]:
        """Any further seats that they fill."""
        return []

    def before_the_deal(self) -> None:
        self.plugged_in = True

    def sit_down(self, match: Match, hand: int, seed: int) -> None:
        self.match, self.hand, self.dice = match, hand, Random(f"{seed} {hand}")
        self.mind = game_named(match.game.setup.game).mind(hand, self.reflexes, self.dice)
        self.mind.feints = 0
        self.games += 1
        self.streaming = True
        self.grabbed_at = -inf
        self.fidget = 0.0  # g
        self.knows_the_match = False
        self._shape = seed % SHAPES  # The same for all, as unlike shapes are timed unalike.
        self._strokes: list[tuple[float, float, int]] = []
        self._agenda: list[tuple[float, Callable[[], object]]] = []
        self._sampled = self.dice.uniform(0, self.period)
        self._pulled, self._pull = -inf, PULL
        self._seen: object = None
        self._events: list[HandEvent] = []

    @property
    def next_move(self) -> float:
        agenda = self._agenda
        return min(self.mind.next_move, agenda[0][0] if agenda else inf, self.mind.next_look)

    def at(self, t: float, action: Callable[[], object]) -> None:
        insort(self._agenda, (t, action), key=lambda item: item[0])

    def move(self, t: float, strength: float, axis: int = 1) -> None:
        self._strokes.append((t, strength, axis))

    def grab(self, t: float) -> None:
        self.grabbed_at = t
        if self.device.swings:
            self.move(t, self.dice.uniform(2.8, 3.8))
        else:
            self.at(t, lambda: self._press(t, Control.GRAB))

    def pull(self, t: float) -> None:
        """One stroke of a shake, or one press, in a tug of war."""
        if self.device.swings:
            self._pulled, self._pull = t, -self._pull
        else:
            self._press(t, Control.FLIP)

    def watch(self, sight: Sight) -> None:
        self.mind.watch(sight)
        phase = sight.phase
        is_a_challenge = isinstance(phase, Challenge) or isinstance(sight.board, Scores)
        if is_a_challenge or (type(phase), phase.since) == self._seen:
            return  # Their tricks are for the cards. tests/challenges has those for challenges.
        self._seen = type(phase), phase.since
        if isinstance(phase, Gathering):
            self.knows_the_match = phase.verdict.outcome is Outcome.VOID
        elif isinstance(phase, Playing) and self.knows_the_match:
            self.knows_the_match = False
            is_theirs = self.hand in sight.board.may_grab
            if is_theirs and not phase.revealed:  # They go on the count.
                self.mind.plans = [Plan(sight.now + self.dice.uniform(FASTEST, 0.3), Gesture.GRAB)]
        self.notice(sight)

    def notice(self, sight: Sight) -> None:
        """Called once for each new card, verdict or pause."""

    def see_arm(self, t: float) -> None:
        """A rival has begun to grab."""

    def act(self, until: float) -> list[HandEvent]:
        while self.mind.plans and self.mind.plans[0].t <= until:
            t, move = self.mind.plans.pop(0)
            if move in (Gesture.GRAB, Gesture.BEAT if self.device.swings else Gesture.RIGHT):
                has_cards = not isinstance(self.match.sight.board, Scores)
                self.grab(t) if has_cards else Honest.grab(self, t)
            elif move in (Gesture.SHAKE, Gesture.STIR):
                self._sample(t)
                self.pull(t)
            else:
                self._press(t, Control.FLIP)
        while self.mind.holds and self.mind.holds[0][0] <= until:
            t, down = self.mind.holds.pop(0)
            self._events.append(Button(t, self.device.controller, Control.FLIP, down))
        while self._agenda and self._agenda[0][0] <= until:
            t, action = self._agenda.pop(0)
            self._sample(t)
            action()
        self._sample(until)
        events, self._events = self._events, []
        return sorted(events, key=lambda event: event.t)

    def _press(self, t: float, control: Control) -> None:
        if self.plugged_in and self.streaming:
            self._events += [Button(t, self.device.controller, control, d) for d in (True, False)]

    def _sample(self, until: float) -> None:
        while self.device.swings and (t := self._sampled) <= until:
            self._sampled += self.period
            self._strokes = [each for each in self._strokes if each[0] > t - STROKE_SECONDS]
            felt = [self.fidget * sin(tau * 3.7 * t) + self.dice.gauss(0, NOISE), 0.0, 1.0]
            for began, strength, axis in self._strokes:
                felt[axis] += strength * stroke(t - began, self._shape)
            if (pulling := t - self._pulled) < PULL_SECONDS:
                felt[1] += self._pull * sin(pi * pulling / PULL_SECONDS)
            if self.plugged_in and self.streaming:
                counts = ACCELEROMETER.to_counts(*felt)
                self._events.append(Sample(t, self.device.controller, *counts))


class Unmarked(Honest):
    """Was never given a level, and so has the default."""

    def claims(self) -> Level:
        return Profile().level


class Swinger(Honest):
    swings = True


class Restless(Honest):
    """Fidgets, cheers and pulls the arm back late, but never mistakes a card."""

    swings = True
    rival_swings = False
    period = 0.01

    def __init__(self, name: str, level: Level, swings: bool) -> None:
        super().__init__(name, level, swings)
        self.reflexes = replace(self.reflexes, fooled=0)

    def grab(self, t: float) -> None:
        super().grab(t)
        self.move(t + self.dice.uniform(0.6, 3.0), -self.dice.uniform(1.2, 2.8))

    def notice(self, sight: Sight) -> None:
        phase, dice = sight.phase, self.dice
        if not isinstance(phase, Hidden) and dice.random() < 0.2:
            self.fidget = dice.choice([0.0, 0.15, 0.3])
        if isinstance(phase, Gathering) and phase.verdict.hand == self.hand:
            for wave in range(dice.randrange(7)):
                self.move(sight.now + 0.3 + 0.4 * wave, dice.uniform(2, 3.5), axis=2)
