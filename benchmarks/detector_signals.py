"""Generated hands and radio links, for the detector's benchmarks and tests."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import inf

import numpy as np
from numpy.random import Generator

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.detector import GrabDetector, Swing
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.strokes import STROKE_SECONDS, stroke
from jungle_motion.motion.track import STEP, Track

SWAY = 0.03  # g on each axis

Motion = Callable[[Floats], Floats]  # times to rows of g


@dataclass(frozen=True)
class Sensor:
    counts_per_g: float
    bits: int
    noise: float  # g
    rate: float = 100
    per_report: int = 1  # The samples of one report arrive together, after the last is taken.
    age: float = 0.0  # A browser polls the sensor, so a reading is up to this old when stamped.


SENSORS = {
    "remote": Sensor(26, 8, 0.5 / 26),
    "nunchuk": Sensor(51, 8, 0.5 / 51),
    "joy-con": Sensor(4096, 16, 0.01, rate=200, per_report=3),
    "dualshock": Sensor(8192, 16, 0.01, rate=250),
    "phone": Sensor(2048, 16, 0.01, rate=60, age=0.01),
}


@dataclass(frozen=True)
class Link:
    rate: float | None = None  # in place of the sensor's own
    jitter: float = 0.0  # each sample is up to this late; they stay in order, and so bunch
    loss: float = 0.0


CLEAN, POOR = Link(), Link(jitter=0.015, loss=0.02)


class Chop(StrEnum):
    """How the arm pushes while the wrist turns."""

    ARC = "round an arc"  # The turn itself carries the controller round the wrist or the elbow.
    CARRIED = "pushed along the controller"
    STRAIGHT = "pushed straight through the room"


class Hand:
    """Holds a controller in a random grip, and sways a little."""

    def __init__(self, dice: Generator, kind: str = "remote") -> None:
        self._dice, self._sensor = dice, SENSORS[kind]
        self.gravity = self.any_direction()
        self._motions: list[tuple[float, float, Motion]] = []
        self._tilts: list[tuple[float, float, float]] = []

    def any_direction(self) -> Floats:
        return _unit(self._dice.normal(size=3))

    def swing(
        self,
        at: float,
        strength: float,
        shape: int = 0,
        direction: Floats | None = None,
        pace: float = 1,
    ) -> "Hand":
        along = strength * (self.any_direction() if direction is None else direction)
        return self._add(
            at,
            STROKE_SECONDS / pace,
            lambda t: np.outer(np.interp(t * pace, *_outline(shape)), along),
        )

    def chop(
        self, at: float, strength: float, kind: Chop, degrees: float, seconds: float, shape: int = 0
    ) -> "Hand":
        """The wrist turns and stays turned. `strength` is the arm's alone: gravity only turns."""
        times = np.arange(-STEP, max(seconds, STROKE_SECONDS) + 2 * STEP, STEP)
        angles = np.radians(degrees) * _smoothly(np.clip(times / seconds, 0, 1))
        axis = _unit(np.cross(self.gravity, self.any_direction()))
        way = self.any_direction()
        if kind is Chop.ARC:
            outwards = _unit(np.cross(axis, way))
            spin = np.gradient(angles, STEP)
            arm = np.outer(np.gradient(spin, STEP), np.cross(axis, outwards))
            arm -= np.outer(spin**2, outwards)
            arm /= Track(times, arm).strength()
        else:
            turn = angles * (kind is Chop.STRAIGHT)
            arm = np.interp(times, *_outline(shape))[:, None] * _seen_turning(way, axis, turn)
        felt = strength * arm + _seen_turning(self.gravity, axis, angles) - self.gravity
        return self._add(at, inf, Track(times, felt).at)

    def lobe(self, at: float, peak: Floats, seconds: float) -> "Hand":
        """One smooth push or brake."""
        return self._add(at, seconds, lambda t: np.outer(np.sin(np.pi * t / seconds), peak))

    def knock(self, at: float, g: float, seconds: float) -> "Hand":
        """Square, which is the worst that a tap or a button's jolt could be."""
        along = g * self.any_direction()
        return self._add(at, seconds, lambda t: np.tile(along, (len(t), 1)))

    def rumble(self, at: float, g: float, seconds: float) -> "Hand":
        """A weight going round. Sampling folds its frequency down to anything at all."""
        return self.stir(at, g, seconds, self._dice.uniform(60, 200))

    def stir(self, at: float, g: float, seconds: float, hertz: float) -> "Hand":
        """Goes round in a circle."""
        speed = 2 * np.pi * hertz
        plane = g * np.linalg.qr(self._dice.normal(size=(3, 2)))[0].T
        return self._add(
            at, seconds, lambda t: np.column_stack([np.sin(speed * t), np.cos(speed * t)]) @ plane
        )

    def fidget(self, at: float, g: float, seconds: float) -> "Hand":
        """Wags to and fro by `g` either way, a few times a second."""
        return self.shake(at, g, seconds, self._dice.uniform(2, 6))

    def shake(self, at: float, g: float, seconds: float, hertz: float) -> "Hand":
        speed, along = 2 * np.pi * hertz, g * self.any_direction()
        return self._add(at, seconds, lambda t: np.outer(np.sin(speed * t), along))

    def tilt(self, at: float, degrees: float, seconds: float) -> "Hand":
        self._tilts.append((at, seconds, np.radians(degrees)))
        return self

    def record(self, seconds: float, link: Link = CLEAN) -> Floats:
        """Rows of (arrival, x, y, z), from a sensor whose clock is up to 0.5% off."""
        dice, sensor = self._dice, self._sensor
        period = dice.uniform(0.995, 1.005) / (link.rate or sensor.rate)
        times = np.arange(dice.uniform(0, period * sensor.per_report), seconds, period)
        times = times[: len(times) - len(times) % sensor.per_report]
        taken = times - dice.uniform(0, sensor.age, len(times)) if sensor.age else times
        felt = self._turned_gravity(taken)
        felt += SWAY * np.sin(
            2 * np.pi * np.outer(times, dice.uniform(0.5, 3, 3)) + dice.uniform(0, 7, 3)
        )
        for at, length, motion in self._motions:
            during = slice(*np.searchsorted(taken, (at, at + length)))
            felt[during] += motion(taken[during] - at)
        gain, most = sensor.counts_per_g, 2 ** (sensor.bits - 1)
        counts = np.round(gain * dice.normal(felt, sensor.noise)).clip(-most, most - 1)
        sent = times[sensor.per_report - 1 :: sensor.per_report]
        arrivals = np.maximum.accumulate(sent + dice.uniform(0, link.jitter, len(sent)))
        kept = dice.random(len(sent)) >= link.loss
        rows = np.column_stack([arrivals.repeat(sensor.per_report), counts / gain])
        return rows[kept.repeat(sensor.per_report)]

    def _add(self, at: float, seconds: float, motion: Motion) -> "Hand":
        self._motions.append((at, seconds, motion))
        return self

    def _turned_gravity(self, times: Floats) -> Floats:
        turns = np.zeros(len(times))
        for at, seconds, angle in self._tilts:
            during = slice(*np.searchsorted(times, (at, at + seconds)))
            u = (times[during] - at) / seconds
            turns[during] += angle * np.diff(_smoothly(u), prepend=0)
        side = _unit(np.cross(self.gravity, self.any_direction()))
        angles = turns.cumsum()
        return np.asarray(np.outer(np.cos(angles), self.gravity) + np.outer(np.sin(angles), side))


def _unit(vector: Floats) -> Floats:
    return vector / float(np.linalg.norm(vector))


def _smoothly(share: Floats) -> Floats:
    """From 0 to 1 with the least jerk."""
    return share**3 * (10 - 15 * share + 6 * share**2)


def _seen_turning(vector: Floats, axis: Floats, angles: Floats) -> Floats:
    """A vector of the room, as a controller reads it that has turned by each angle."""
    fixed = (vector @ axis) * axis
    across = np.outer(np.sin(angles), np.cross(vector, axis))
    return np.asarray(fixed + np.outer(np.cos(angles), vector - fixed) + across)


@cache
def _outline(shape: int) -> tuple[Floats, Floats]:
    times = np.linspace(0, STROKE_SECONDS, 801)
    return times, np.array([stroke(t, shape) for t in times])


def swings_in(samples: Floats, threshold: float = DEFAULT_THRESHOLD) -> list[Swing]:
    detector = GrabDetector(threshold)
    return [swing for row in samples.tolist() if (swing := detector.feed(*row))]


def cabled_swings(
    pair: Iterable[Floats], threshold: float = DEFAULT_THRESHOLD, lag: float = 0
) -> tuple[list[Swing], list[Swing]]:
    """The swings of two controllers on one cable, with the second fed `lag` seconds behind."""
    detectors = GrabDetector(threshold), GrabDetector(threshold)
    detectors[0].cable_to(detectors[1])
    rows = [(row[0] + n * lag, n, row) for n, rows in enumerate(pair) for row in rows.tolist()]
    swings: tuple[list[Swing], list[Swing]] = ([], [])
    for _, n, row in sorted(rows, key=lambda entry: entry[0]):
        if swing := detectors[n].feed(*row):
            swings[n].append(swing)
    return swings
