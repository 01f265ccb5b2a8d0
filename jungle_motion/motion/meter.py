"""The little that is done for every sample: how hard is the controller moving just now?"""

from bisect import bisect_left, bisect_right
from collections import deque
from itertools import chain, islice, repeat
from math import dist, exp, hypot, inf
from operator import itemgetter

import numpy as np

from jungle_motion.motion.clock import Floats

# A movement's strength is the largest change, within SPAN, of the acceleration averaged over
# SMOOTHING. A change needs no knowledge of the grip, of the direction, or of where gravity points.
SPAN = 0.15
SMOOTHING = 0.03
GAP = 0.15  # Samples further apart than this are not one movement.
QUIET = 0.2  # A held hand and the sensor's own noise stay below this many g.

_KEPT = 1024  # This many samples are kept, which is four seconds at 250 Hz.
_RETUNE = 16  # The rate is measured again after this many samples.
_SHORTEST_PERIOD = 0.001
_CATCH_UP = 1.2  # The samples of a bunch were taken at most this many periods apart.

Vector = tuple[float, float, float]


class Meter:
    def __init__(self) -> None:
        self.level = 0.0  # the strength of the last SPAN, in g; under QUIET, it may read low
        self._ceiling = 0.0  # The strength is no more than this.
        self.weight = 1.0  # the size of the acceleration, which is 1 g at rest in any pose
        self.arrived = -inf  # when the latest sample arrived
        self.taken = -inf  # roughly when the latest sample was taken
        self._samples: deque[tuple[float, float, float, float]] = deque(maxlen=_KEPT)
        self._period = 0.01
        self._count = 0  # samples since the last gap
        self._readings: deque[Vector] = deque()
        self._means: deque[Vector] = deque()
        self._fit_windows()

    def add(self, t: float, x: float, y: float, z: float) -> None:
        sample = (t, x, y, z)
        if t - self.arrived > GAP:
            self._readings.clear()
            self._means.clear()
            self._count, self.taken = 0, t
        elif self.level > QUIET and sample == self._samples[-1]:
            return  # A sample came twice. Only at rest can two of one bunch be alike.
        self._samples.append(sample)
        self.arrived = t
        self.taken += _CATCH_UP * self._period
        if self.taken > t:
            self.taken = t
        self._count += 1
        if self._count % _RETUNE == 0:
            intervals = min(self._count, 4 * _RETUNE) - 1
            self._period = max(_SHORTEST_PERIOD, (t - self._samples[-1 - intervals][0]) / intervals)
            self._fit_windows()

        self._readings.append((x, y, z))
        x = y = z = 0.0
        for one_x, one_y, one_z in self._readings:
            x += one_x
            y += one_y
            z += one_z
        count = len(self._readings)
        mean = (x / count, y / count, z / count)
        self.weight = hypot(x, y, z) / count
        # The strength grows by no more than the mean moves, so a quiet hand needs no search.
        means = self._means
        self._ceiling += dist(mean, means[-1]) if means else 0.0
        means.append(mean)
        if self._ceiling < QUIET:
            self.level = dist(mean, means[0])
        else:
            self.level = self._ceiling = max(map(dist, repeat(mean), means))

    def samples(self, start: float, end: float) -> Floats:
        """Rows of (arrival, x, y, z), for what arrived from `start` to `end`."""
        first = bisect_left(self._samples, start, key=itemgetter(0))
        last = bisect_right(self._samples, end, key=itemgetter(0))
        rows = islice(self._samples, first, last)
        return np.fromiter(chain.from_iterable(rows), float).reshape(-1, 4)

    def _fit_windows(self) -> None:
        """The windows go by count, so that bunching does not stretch them."""
        self._readings = deque(self._readings, max(1, round(SMOOTHING / self._period - 0.1)))
        self._means = deque(self._means, round(SPAN / self._period) + 1)


def towards(old: Vector, new: Vector, time_constants: float) -> Vector:
    """Smooths by time, so that it is the same at any rate of samples."""
    share = 1 - exp(-time_constants)
    (x, y, z), (to_x, to_y, to_z) = old, new
    return x + share * (to_x - x), y + share * (to_y - y), z + share * (to_z - z)
