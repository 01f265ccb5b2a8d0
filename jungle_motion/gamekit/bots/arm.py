"""A bot's swinging arm, so that the demo exercises the detector as a person would."""

from math import cos, inf, pi, radians, sin, tau
from random import Random

from jungle_motion.devices import Accelerometer
from jungle_motion.drawing.easing import ease_in_out, progress
from jungle_motion.events import Sample
from jungle_motion.motion.strokes import SHAPES, stroke

ACCELEROMETER = Accelerometer((128, 128, 128), (154, 154, 154), range_g=4.9, rate_hz=100)
PERIOD = 1 / ACCELEROMETER.rate_hz
SWAY, NOISE = 0.03, 0.015  # g
PULL, PULL_SECONDS = 1.6, 0.12  # g, and how long one stroke of a shake lasts
BEAT = 0.7  # of the strength of its grabs
ROLL, ROLL_SECONDS = radians(20), 0.2  # how far it rolls either way, and how long that takes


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
        self._rolled, self._rolls = -inf, (0.0, 0.0)  # from and to

    def swing(self, t: float) -> None:
        self._began, self._strength = t, self._usual * self._dice.uniform(0.9, 1.15)

    def pull(self, t: float) -> None:
        """One stroke of a shake, the other way from the last."""
        self._pulled, self._pull = t, -self._pull

    def beat(self, t: float) -> None:
        self.swing(t)
        self._strength *= BEAT

    def roll_left(self, t: float) -> None:
        self._rolled, self._rolls = t, (self._roll_at(t), -ROLL)

    def roll_right(self, t: float) -> None:
        self._rolled, self._rolls = t, (self._roll_at(t), ROLL)

    def _roll_at(self, t: float) -> float:
        start, end = self._rolls
        return start + (end - start) * ease_in_out(progress(t - self._rolled, ROLL_SECONDS))

    def samples(self, until: float) -> list[Sample]:
        samples = []
        while (t := self._next) <= until:
            thrust = self._strength * stroke(t - self._began, self._shape)
            if (pulling := t - self._pulled) < PULL_SECONDS:
                thrust += self._pull * sin(pi * pulling / PULL_SECONDS)
            sway = SWAY * sin(self._sway_rate * t)
            noise = self._dice.gauss(0, NOISE)
            x, (y, z) = 0.0, self._gravity
            if self._rolled > -inf:
                roll = self._roll_at(t)
                x, z = -z * sin(roll), z * cos(roll)
            counts = ACCELEROMETER.to_counts(x + sway + noise, y + thrust - noise, z + sway)
            samples.append(Sample(t, self._controller, *counts))
            self._next += PERIOD
        return samples
