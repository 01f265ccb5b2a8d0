"""Takes the turn of the wrist out of a chop.

As the controller turns, so does gravity in its reading, by up to 2 g. That can dwarf a gentle
push, or cancel it. An accelerometer cannot follow the turn, but once the hand has come to rest it
shows both poses, and a wrist goes smoothly from one to the other.
"""

from math import acos, radians, sin

import numpy as np
from numpy.linalg import norm

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.meter import QUIET
from jungle_motion.motion.track import Track, steps

TILT_WEIGHT = 0.4  # A mere tilt changes the size of the acceleration by less than this many g.
_LEAST_TURN, _MOST_TURN = radians(60), radians(175)  # Half a circle could go round any way.

# These times are in seconds.
_RESTS_FOR = 0.08  # No brake is steady for so long.
_LONGEST = 0.6  # A slower turn is a sip, or a controller being picked up.
_UNSEEN = 0.03  # A turn begins and ends too gently to show for this long.


def turn_of_gravity(arm: Track, first: int) -> Floats | None:
    """What the turn added to each reading, if the movement since step `first` was a whole chop."""
    points = arm.points[first:]
    last = points[-steps(_RESTS_FOR) :]
    before, after = points[0], last.mean(axis=0)
    if norm(np.ptp(last, axis=0)) > QUIET or not (_is_gravity(before) and _is_gravity(after)):
        return None
    angle = acos(np.clip(before @ after / (norm(before) * norm(after)), -1, 1))
    if not _LEAST_TURN < angle < _MOST_TURN or np.ptp(norm(points, axis=1)) < TILT_WEIGHT:
        return None
    times = arm.times[first:]
    left = times[norm(points - before, axis=1) > QUIET][0]
    arrived = times[norm(points - after, axis=1) > QUIET][-1]
    if arrived - left > _LONGEST:
        return None
    share = np.interp(arm.times, (left - _UNSEEN, arrived + _UNSEEN), (0, 1))
    turned = angle * share**3 * (10 - 15 * share + 6 * share**2)  # with the least jerk
    arc = np.outer(np.sin(angle - turned), before) + np.outer(np.sin(turned), after)
    return np.asarray(arc / sin(angle) - before)


def _is_gravity(reading: Floats) -> bool:
    return bool(abs(norm(reading) - 1) < QUIET)
