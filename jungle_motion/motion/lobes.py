"""Finds which lobe of a movement is its push: the one from which the swing is timed.

A lobe is a spell in which the reading is well away from rest. A swing has a push and a brake, and
may have a twitch, a tilt or a wind-up before them, which must earn it no time.
"""

from itertools import pairwise

import numpy as np
from numpy.linalg import norm
from numpy.typing import NDArray

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.track import Track, ahead_of, steps

# These are shares of the movement's peak.
_FAINTEST = 0.3  # Anything smaller is a wind-up or a twitch.
_CLEAR = 0.4  # Anything larger need not stand out from fidgeting, but only exceed it.
_LARGEST = 0.8  # Anything larger is the swing, however hard the hand was wagging.

_STANDS_OUT = 2.5  # A faint lobe is this many times larger than the fidgeting before it.
_EXCEEDS = 1.25  # Every lobe is this many times larger than the wagging before it.
_STOPPED = 0.5  # A hand has stopped once it is under this share of its top speed.
_STEADY = 0.08  # The weight of a controller that is only tilted varies by less than this many g.

# These times are in seconds.
AIM = 0.05  # The start of a push gives its direction, before the wrist has turned.
_POSE = (0.28, 0.08)  # The pose is read from this long before a push until this long before it.
_FIDGETING = (0.45, 0.15)  # Fidgeting and wagging are read between these times before a push.
_LEAD = 0.1  # A push from rest is under way this long after the horizon.
_STEADY_FOR = 0.25  # No push leaves the weight alone for so long.
_UNFELT = 0.2  # A level push can go on for this long before the weight changes.
_PAUSE = 0.15  # No swing stops for so long between its push and its brake.


def push_start(arm: Track, first: int) -> int:
    """The step at which the push of the sharpest movement since step `first` is under way."""
    _, sharpest = Track(arm.times[first:], arm.points[first:]).largest_change()
    anchor = int(arm.times.searchsorted(sharpest))
    tilted_to = _only_tilted_to(arm.points[: anchor + 1])
    start = min(anchor, max(first + steps(_LEAD), tilted_to))
    first = max(first, tilted_to - steps(_UNFELT))
    for _ in range(2):  # The pose and the start are each found from the other.
        poses = np.sort(arm.points[ahead_of(start, _POSE)], axis=0)
        motion = arm.points - poses[len(poses) // 2]
        size = norm(motion, axis=1)
        peak = size[anchor:].max()
        fidgeting = size[ahead_of(start, _FIDGETING)].max()
        large = size >= min(max(_FAINTEST * peak, _STANDS_OUT * fidgeting), _CLEAR * peak)
        start = _first_carried(motion, large, first, anchor)
    # A push whose brake was over before the sharpest change was not the start of this swing.
    while start < (end := _braked_by(motion, start)) <= anchor:
        start = _first_carried(motion, large, end, anchor)
    # One more stroke of a hand that was already wagging or stirring is not a push either.
    before = ahead_of(start, _FIDGETING)
    wagging = size[max(before.start, tilted_to) : before.stop].max(initial=0)
    large &= size >= min(_EXCEEDS * wagging, _LARGEST * peak)
    return _first_carried(motion, large, start, anchor)


def _only_tilted_to(points: Floats) -> int:
    """The last step up to which the weight had kept steady, or 0."""
    width = steps(_STEADY_FOR)
    if len(points) < width:
        return 0
    weights = norm(points, axis=1)
    ranges = np.ptp(weights[np.arange(width)[:, None] + np.arange(len(points) - width + 1)], axis=0)
    steady = np.flatnonzero(ranges < _STEADY)
    return int(steady[-1]) + width if len(steady) else 0


def _first_carried(motion: Floats, large: NDArray[np.bool_], first: int, anchor: int) -> int:
    """Where the first lobe begins whose speed the hand carries into the lobe at `anchor`.

    After a twitch the hand has stopped again, so twitching at every card wins no time.
    """
    padded = np.concatenate([[False], large[first:], [False]])
    edges = first + np.flatnonzero(padded[1:] != padded[:-1])
    lobes = edges.reshape(-1, 2).tolist()
    if not lobes:
        return first
    start: int = lobes[0][0]
    for (_, end), (following, _) in pairwise(lobes):
        if end > anchor:
            break
        since = max(0, start - steps(_PAUSE))
        speeds = norm(motion[since:following].cumsum(axis=0), axis=1)
        if following - end > steps(_PAUSE) or speeds[-1] < _STOPPED * speeds.max():
            start = following
    return start


def _braked_by(motion: Floats, start: int) -> int:
    """The step at which the brake of a push from `start` has ended, or `start` if it has not."""
    along = motion[start:] @ motion[start : start + steps(AIM)].sum(axis=0)
    return start + int(np.argmax(np.logical_or.accumulate(along < 0) & (along > along[0])))
