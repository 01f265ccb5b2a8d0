"""Finds when a swing truly began, by the speed that its push gave the hand.

Half-way up the push is easy to find, but a sharp flick gets there sooner after its start than a
slow sweep does. Studies of reaching time a start at a small share of the hand's top speed.
"""

from math import sqrt

import numpy as np
from numpy.linalg import norm

from jungle_motion.motion.push import TREMBLE, Push
from jungle_motion.motion.track import STEP, Track

_UNDER_WAY = 0.06  # A swing is under way at this share of its top speed. Less is too noisy.
_RESTLESS = 0.08  # The speed says nothing if earlier movement could give this share of it.

# These times are in seconds.
_BEFORE, _AFTER = 0.05, 0.15  # The speed is summed over these times around half-way up the push.
_UNREST = (0.3, 0.07)  # Earlier movement is read between these times before half-way.
_SMOOTHING = 0.03  # This evens out a lost sample, and the gaps of a slow sensor.
_FIRST_STIR = 0.01  # Even the sharpest flick has left rest this long before it is under way.


def find_onset(track: Track, push: Push) -> float:
    """The start of the swing. Moving beforehand earns nothing, as it draws this to half-way."""
    times = push.halfway + np.arange(-_BEFORE, _AFTER, STEP)
    velocities = STEP * (track.smoothed(_SMOOTHING).at(times) - push.rest).cumsum(axis=0)
    speeds = np.maximum.accumulate(norm(velocities, axis=1))
    top = speeds[-1]
    under_way = np.interp(_UNDER_WAY * top, speeds, times + STEP / 2)
    stray = _stray_speed(track, push)
    return float(np.interp(stray, (0, _RESTLESS * top), (under_way, push.halfway))) - _FIRST_STIR


def _stray_speed(track: Track, push: Push) -> float:
    """What the hand's earlier movement would add to the sum, if it went on."""
    times = push.halfway - np.arange(_UNREST[1], _UNREST[0], STEP)
    unrest = track.smoothed(TREMBLE).at(times) - push.rest
    return _BEFORE * float(norm(unrest)) / sqrt(len(times))
