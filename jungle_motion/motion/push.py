"""Finds the push that starts a swing, and from it the onset.

A swing is a push and then a brake. Every level here is a share of the swing's own size, so a
strong arm and a gentle one that move together get the same onset.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.linalg import norm
from numpy.typing import NDArray

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.track import STEP, Track, steps

# A push is timed at these shares of its height, where it is steep and noise matters least.
_LEVELS = np.linspace(0.3, 0.7, 9)
_LOBE = 0.4  # Anything under this share of the swing's peak is a wind-up or a twitch.
_STOPPED = 0.5  # A hand has stopped once it is under this share of its top speed.

# In seconds
_TREMBLE = 0.09  # the width of the smoothing that takes out noise and rumble
_POSE = (0.28, 0.08)  # the pose is read from this long before the push, until this long before
_AIM = 0.05  # the start of a push gives its direction, before the wrist has turned
_LONGEST_PUSH = 0.25
_PAUSE = 0.12  # no swing stops for so long between its push and its brake


@dataclass(frozen=True)
class Push:
    onset: float
    rest: Floats  # the reading before it: gravity, as the controller was held
    direction: Floats  # a unit vector
    height: float  # g


def find_push(track: Track, arm: Track, earliest: float) -> Push:
    """The push of the strongest movement since `earliest`.

    `arm` is the track without knocks, which says where to look. The timing is the track's own.
    """
    arm = arm.smoothed(_TREMBLE)
    _, sharpest = arm.between(earliest, np.inf).largest_change()
    first, anchor = np.searchsorted(arm.times, (earliest, sharpest)).tolist()
    start = max(first, anchor - steps(_LONGEST_PUSH))
    for _ in range(2):  # The pose and the start are each found from the other.
        rest = _pose(arm, start)
        size = norm(arm.points - rest, axis=1)
        start = _first_lobe(arm.points - rest, size >= _LOBE * size[anchor:].max(), first, anchor)

    points = track.smoothed(_TREMBLE).points
    direction = (points[start : start + steps(_AIM)] - rest).sum(axis=0)
    direction /= norm(direction) or 1.0
    onset = float(arm.times[start])
    for _ in range(2):
        rest = _pose(arm, int(np.searchsorted(arm.times, onset)))
        along = (points - rest) @ direction
        push = along[start : start + steps(_LONGEST_PUSH)]
        height = float(push[np.minimum.accumulate(push) > 0].max(initial=0))
        onset = _rise(arm.times, along, start, height * _LEVELS)
    return Push(onset, rest, direction, height)


def _pose(arm: Track, before: int) -> Floats:
    start, end = (max(0, before - steps(lead)) for lead in _POSE)
    return np.asarray(np.median(arm.points[start : end + 1], axis=0))


def _first_lobe(motion: Floats, large: NDArray[np.bool_], first: int, anchor: int) -> int:
    """Where the movement through `anchor` begins.

    An earlier lobe is its push only if the hand still carries that lobe's speed. After a twitch
    the hand has stopped again, so twitching at every card wins no time.
    """
    edges = first + np.flatnonzero(np.diff(large[first:], prepend=False, append=False))
    lobes = edges.reshape(-1, 2).tolist()
    start: int = lobes[0][0]
    for (_, end), (following, _) in pairwise(lobes):
        if end > anchor:
            break
        since = max(0, start - steps(_PAUSE))
        speeds = norm(motion[since:following].cumsum(axis=0), axis=1)
        if (following - end) * STEP > _PAUSE or speeds[-1] < _STOPPED * speeds.max():
            start = following
    return start


def _rise(times: Floats, along: Floats, start: int, levels: Floats) -> float:
    """The mean time, between samples, at which the slope through `start` passes the levels."""
    before = np.minimum.accumulate(along[start::-1])[:0:-1]
    slope = np.concatenate([before, np.maximum.accumulate(along[start:])])
    return float(np.interp(levels, slope, times).mean())
