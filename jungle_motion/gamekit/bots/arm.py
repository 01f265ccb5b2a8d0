"""A bot's swinging arm, so that the demo exercises the detector as a person would."""

from math import cos, inf, pi, radians, sin, tau
from random import Random

from jungle_motion.devices import Accelerometer
from jungle_motion.events import Sample
from jungle_motion.motion.strokes import SHAPES, stroke

ACCELEROMETER = Accelerometer((128, 128, 128), (154, 154, 154), range_g=4.9, rate_hz=100)
PERIOD = 1 / ACCELEROMETER.rate_hz
SWAY, NOISE = 0.03, 0.015  # g
PULL, PULL_SECONDS = 1.6, 0.12  # g, and how long one stroke of a shake lasts


class Arm:
    def __init__(self, controller: str, dice: Random) -> None:
        self._controller, self._dice = controller, dice
        self._next = dice.uniform(0, PERIOD)  # each controller samples on its own clock
        pitch = radians(dice.uniform(-20, 40))
        self._gravity = (sin(pitch), cos(pitch))
        self._sway_rate = tau * dice.uniform(0.4, 1.2)
        self._usual = dice.uniform(2.6, 4.2)
        self._shape = dice.randrange(SHAPES)
        self._began, self._strength = -inf, 0.0
        self._pulled, self._pull = -inf, PULL

    def swing(self, t: float) -> None:
        self._began, self._strength = t, self._usual * self._dice.uniform(0.9, 1.15)

    def pull(self, t: float) -> None:
        """One stroke of a shake, the other way from the last."""
        self._pulled, self._pull = t, -self._pull

    def samples(self, until: float) -> list[Sample]:
        samples = []
        while (t := self._next) <= until:
            thrust = self._strength * stroke(t - self._began, self._shape)
            if (pulling := t - self._pulled) < PULL_SECONDS:
                thrust += self._pull * sin(pi * pulling / PULL_SECONDS)
            sway = SWAY * sin(self._sway_rate * t)
            noise = self._dice.gauss(0, NOISE)
            y, z = self._gravity
            counts = ACCELEROMETER.to_counts(sway + noise, y + thrust - noise, z + sway)
            samples.append(Sample(t, self._controller, *counts))
            self._next += PERIOD
        return samples
