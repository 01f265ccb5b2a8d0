"""A bot's swinging arm, so that the demo exercises the detector as a person would."""

from math import cos, inf, radians, sin, tau
from random import Random

from jungle_motion.devices import Accelerometer
from jungle_motion.events import Sample
from jungle_motion.motion.strokes import SHAPES, stroke

ACCELEROMETER = Accelerometer((128, 128, 128), (154, 154, 154), range_g=4.9, rate_hz=100)
PERIOD = 1 / ACCELEROMETER.rate_hz
SWAY, NOISE = 0.03, 0.015  # g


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

    def swing(self, t: float) -> None:
        self._began, self._strength = t, self._usual * self._dice.uniform(0.9, 1.15)

    def samples(self, until: float) -> list[Sample]:
        samples = []
        while (t := self._next) <= until:
            thrust = self._strength * stroke(t - self._began, self._shape)
            sway = SWAY * sin(self._sway_rate * t)
            noise = self._dice.gauss(0, NOISE)
            y, z = self._gravity
            counts = ACCELEROMETER.to_counts(sway + noise, y + thrust - noise, z + sway)
            samples.append(Sample(t, self._controller, *counts))
            self._next += PERIOD
        return samples
