"""Generated movements, each as three sensors feel it."""

from dataclasses import dataclass

import numpy as np
from numpy.linalg import norm

from tests.tools.logs.support import G


@dataclass
class Movement:
    rate: int
    times: np.ndarray
    linear: np.ndarray  # g, without gravity
    felt: np.ndarray  # g, with gravity
    spin: np.ndarray  # rad/s


def walk(dice):
    """A phone in a pocket or a swinging hand, which may stand still first."""
    rate, times = _clock(dice, 4, 12)
    pace, vigour = dice.uniform(1.4, 2.2), np.exp(dice.uniform(np.log(0.04), np.log(0.5)))
    going = np.clip(times - dice.choice([-1, dice.uniform(0.5, 2)]), 0, 1)[:, None]
    steps = sum(_wave(dice, times, n * pace / 2) * vigour / abs(n - 1.9) ** 0.3 for n in (1, 3, 4))
    angles = _wave(dice, times, pace / 2) * dice.uniform(0.05, 0.4)
    return _movement(
        dice, rate, times, going * (steps / 2 + vigour * _wave(dice, times, pace)), going * angles
    )


def wave_about(dice):
    """Slow turns of the wrist, in which a gyroscope reads about 1 for a second at a time."""
    rate, times = _clock(dice, 4, 12)
    hertz = dice.uniform(0.15, 0.8, 2)
    angles = sum(_wave(dice, times, f) * dice.uniform(0.3, 1.6) / (2 * np.pi * f) for f in hertz)
    return _movement(dice, rate, times, 0.1 * _wave(dice, times, dice.uniform(0.3, 2)), angles)


def grab(dice):
    """Rest, one stroke in which the wrist turns, and rest."""
    rate, times = _clock(dice, 2, 5)
    done = np.clip((times - dice.uniform(0.6, 1.2)) / dice.uniform(0.25, 0.5), 0, 1)
    push = np.outer(np.sin(2 * np.pi * done), dice.uniform(2.5, 6) * _direction(dice))
    turn = np.outer(1 - np.cos(np.pi * done), dice.uniform(0, 0.8) * _direction(dice))
    return _movement(dice, rate, times, push, turn)


def _movement(dice, rate, times, linear, angles):
    """A sensor at the end of a limb is also pulled towards the joint, always the same way."""
    spin, down = np.gradient(angles, times, axis=0), _direction(dice)
    limb = dice.uniform(0, 0.6) * _direction(dice)
    linear = linear + np.cross(spin, np.cross(spin, limb)) / G
    linear += dice.normal(dice.normal(0, 0.005, 3), dice.uniform(0.002, 0.02), linear.shape)
    spin += dice.normal(dice.normal(0, 0.01, 3), 0.01, spin.shape)
    return Movement(rate, times, linear, linear + _turned(down, angles), spin)


def _turned(vector, angles):
    size = norm(angles, axis=1, keepdims=True)
    axis = angles / np.maximum(size, 1e-9)
    along = axis * (axis @ vector)[:, None]
    return along + (vector - along) * np.cos(size) - np.cross(axis, vector) * np.sin(size)


def _clock(dice, shortest, longest):
    rate = int(dice.choice([20, 50, 100, 200]))
    return rate, np.arange(int(rate * dice.uniform(shortest, longest))) / rate


def _wave(dice, times, hertz):
    return np.outer(np.sin(2 * np.pi * hertz * times + dice.uniform(0, 7)), _direction(dice))


def _direction(dice):
    direction = dice.normal(size=3)
    return direction / norm(direction)
