"""Honest people: a bot's mind, outside the game, with a controller in its hand."""

from bisect import insort
from collections.abc import Callable
from dataclasses import replace
from math import inf, sin, tau
from random import Random
from typing import ClassVar

from jungle_motion.controllers.bots.arm import ACCELEROMETER, NOISE
from jungle_motion.controllers.bots.minds import FASTEST, REFLEXES, Mind, Move, Plan
from jungle_motion.devices import Device
from jungle_motion.events import Button, Control, HandEvent, Sample
from jungle_motion.levels import Level
from jungle_motion.motion.strokes import SHAPES, STROKE_SECONDS, stroke
from jungle_motion.play.match import Match
from jungle_motion.referee.sight import Gathering, Hidden, Playing, Sight
from jungle_motion.rules.rulings import Outcome


class Honest:
    swings: ClassVar[bool] = False
    reflexes = REFLEXES[Level.QUICK]
    period = 0.02  # between samples; the slowest sensor that the game takes is the cheapest to run

    def __init__(self, name: str, swings: bool) -> None:
        sensor = ACCELEROMETER if swings else None
        self.device = Device(name, "test", accelerometer=sensor, swings=swings, lateness=swings / 2)
        self.games = 0

    def sit_down(self, match: Match, hand: int, seed: int) -> None:
        self.match, self.hand, self.dice = match, hand, Random(f"{seed} {hand}")
        self.mind = Mind(hand, self.reflexes, self.dice)
        self.games += 1
        self.plugged_in = self.streaming = True
        self.grabbed_at = -inf
        self.fidget = 0.0  # g
        self.knows_the_match = False
        self._shape = seed % SHAPES  # The same for all, as unlike shapes are timed unalike.
        self._strokes: list[tuple[float, float, int]] = []
        self._agenda: list[tuple[float, Callable[[], object]]] = []
        self._sampled = self.dice.uniform(0, self.period)
        self._seen: object = None
        self._events: list[HandEvent] = []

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

    def watch(self, sight: Sight) -> None:
        self.mind.watch(sight)
        phase = sight.phase
        if (type(phase), phase.since) == self._seen:
            return
        self._seen = type(phase), phase.since
        if isinstance(phase, Gathering):
            self.knows_the_match = phase.verdict.outcome is Outcome.VOID
        elif isinstance(phase, Playing) and self.knows_the_match:
            self.knows_the_match = False
            if self.hand in sight.board.showing.may_grab:  # They go on the count.
                self.mind.plans = [Plan(sight.now + self.dice.uniform(FASTEST, 0.3), Move.GRAB)]
        self.notice(sight)

    def notice(self, sight: Sight) -> None:
        """Called once for each new card, verdict or pause."""

    def see_arm(self, t: float) -> None:
        """A rival has begun to grab."""

    def act(self, until: float) -> list[HandEvent]:
        while self.mind.plans and self.mind.plans[0].t <= until:
            t, move = self.mind.plans.pop(0)
            self.grab(t) if move is Move.GRAB else self._press(t, Control.FLIP)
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
            if self.plugged_in and self.streaming:
                counts = ACCELEROMETER.to_counts(*felt)
                self._events.append(Sample(t, self.device.controller, *counts))


class Restless(Honest):
    """Fidgets, cheers and pulls the arm back late, but never mistakes a card."""

    swings = True
    period = 0.01
    reflexes = replace(Honest.reflexes, fooled=0)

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
