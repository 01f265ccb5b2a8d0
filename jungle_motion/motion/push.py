"""Measures the push that starts a swing: its direction, its height, and when it was half-way up.

Every level here is a share of the push's own height, so a strong arm and a gentle one that move
together get the same time.
"""

from dataclasses import dataclass

import numpy as np
from numpy.linalg import norm

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.lobes import AIM, push_start
from jungle_motion.motion.track import Track, ahead_of, steps

# A push is timed at these shares of its height, where it is steep and noise matters least.
_LEVELS = np.linspace(0.3, 0.7, 9)
TREMBLE = 0.09  # Smoothing over this many seconds takes out noise and rumble.
_REST = (0.2, 0.06)  # Rest is read between these seconds before the push, as a hand sways.
_LONGEST_PUSH = 0.25  # A push has reached its height this many seconds after it is half-way up.


@dataclass(frozen=True)
class Push:
    halfway: float  # when it was half-way up
    rest: Floats  # the reading before it: gravity, as the controller was held
    direction: Floats  # a unit vector
    height: float  # in g


def find_push(track: Track, arm: Track, earliest: float) -> Push:
    """The push of the strongest movement since `earliest`.

    `arm` is the track without knocks, which says where to look. The timing is the track's own.
    """
    arm, points = arm.smoothed(TREMBLE), track.smoothed(TREMBLE).points
    first = track.step_at(earliest)
    start = push_start(arm, first)
    # Each round starts from the last one's time, so that the size of the brake no longer matters.
    for _ in range(3):
        rest = arm.points[ahead_of(start, _REST)].mean(axis=0)
        motion = points - rest
        direction = motion[start : start + steps(AIM)].sum(axis=0)
        direction /= norm(direction) or 1.0
        along = motion @ direction
        push = along[start : start + steps(_LONGEST_PUSH)]
        height = float(push[np.minimum.accumulate(push) > 0].max(initial=0))
        halfway = _rise(track.times, along, start, height * _LEVELS)
        start = max(first, track.step_at(halfway))
    return Push(halfway, rest, direction, height)


def _rise(times: Floats, along: Floats, start: int, levels: Floats) -> float:
    """The mean time, between samples, at which the slope through `start` passes the levels."""
    before = np.minimum.accumulate(along[start::-1])[:0:-1]
    slope = np.concatenate([before, np.maximum.accumulate(along[start:])])
    return float(np.interp(levels, slope, times).mean())
