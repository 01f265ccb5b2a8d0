"""The last second or so of a controller's samples, mended and evenly spaced."""

from dataclasses import dataclass
from math import sqrt
from typing import Self

import numpy as np
from numpy.typing import NDArray

from jungle_motion.motion.clock import Floats, sample_times
from jungle_motion.motion.meter import QUIET, SMOOTHING, SPAN

# These times are in seconds.
STEP = 0.005  # Every sensor's samples are put on this grid, whatever its rate.
_LENGTH = 1.2  # A track holds the slowest swing and the pose before it.
KNOCK = 0.035  # A tap or a button's jolt is over in this time. An arm cannot be so brief.

_LOWEST_CLIP = 1.9  # No sensor clips below this many g.


def steps(seconds: float) -> int:
    return round(seconds / STEP)


def ahead_of(step: int, leads: tuple[float, float]) -> slice:
    """The steps from the first lead before `step` to the second. There is always one at least."""
    return slice(max(0, step - steps(leads[0])), max(0, step - steps(leads[1])) + 1)


@dataclass(frozen=True)
class Track:
    times: Floats
    points: Floats  # a row of x, y and z for each time, in g
    clipped: bool = False  # A clipped movement may be stronger than it reads, even mended.

    @classmethod
    def of(cls, samples: Floats) -> Self:
        """From rows of (arrival, x, y, z). A longer history gives a better clock."""
        times = sample_times(samples[:, 0])
        recent = times >= times[-1] - _LENGTH
        times, readings = times[recent], samples[recent, 1:]
        extreme = abs(readings).max()
        clipped = extreme >= _LOWEST_CLIP and (abs(readings) == extreme).sum() > 1
        if extreme >= _LOWEST_CLIP:
            readings = np.column_stack([_unclipped(times, axis) for axis in readings.T])
        fresh = ~_stale(readings)
        grid = times[-1] + STEP * np.arange(-steps(_LENGTH), 1)
        axes = [np.interp(grid, times[fresh], axis) for axis in readings[fresh].T]
        return cls(grid, np.column_stack(axes), bool(clipped))

    def without_knocks(self) -> "Track":
        """A running median drops a brief pulse, but moves no slope."""
        half = steps(KNOCK)
        return Track(self.times, np.sort(_windows(self.points, half, half), axis=1)[:, half])

    def smoothed(self, width: float) -> "Track":
        return Track(self.times, _averaged(self.points, np.hanning(steps(width) + 1)))

    def step_at(self, t: float) -> int:
        """The first step at or after `t`, or the last one if there is none."""
        return min(int(self.times.searchsorted(t)), len(self.times) - 1)

    def at(self, times: Floats) -> Floats:
        """The readings at these times, between steps. The first and last stand in beyond them."""
        return np.column_stack([np.interp(times, self.times, axis) for axis in self.points.T])

    def between(self, start: float, end: float) -> "Track":
        inside = slice(self.times.searchsorted(start), self.times.searchsorted(end, "right"))
        return Track(self.times[inside], self.points[inside])

    def strength(self) -> float:
        """As the meter measures it, in g."""
        if not len(self.times):
            return 0.0
        boxcar = np.array([0.5, *[1.0] * (steps(SMOOTHING) - 1), 0.5])
        return Track(self.times, _averaged(self.points, boxcar)).largest_change()[0]

    def largest_change(self) -> tuple[float, float]:
        """The largest change within SPAN, and the time that it starts from."""
        if not len(self.times):
            return 0.0, 0.0
        ahead = _windows(self.points, 0, steps(SPAN))
        changes = ahead - self.points[:, None]
        squares = np.einsum("ijk,ijk->ij", changes, changes).max(axis=1)
        return sqrt(squares.max()), float(self.times[squares.argmax()])


def _windows(points: Floats, before: int, after: int) -> Floats:
    """For each point, the rows around it. The first and last stand in for those beyond."""
    rows = np.arange(len(points))[:, None] + np.arange(-before, after + 1)
    return points.take(rows, axis=0, mode="clip")


def _averaged(points: Floats, weights: Floats) -> Floats:
    half = len(weights) // 2
    return np.asarray(weights @ _windows(points, half, half) / weights.sum())


def _unclipped(times: Floats, axis: Floats) -> Floats:
    """Arches each flat top over again, from the slopes on its two sides."""
    axis = axis.copy()
    for sign in (1, -1):
        limit = (sign * axis).max()
        if limit < _LOWEST_CLIP or np.count_nonzero(sign * axis == limit) < 2:
            continue
        edges = np.flatnonzero(np.diff(sign * axis == limit, prepend=False, append=False))
        for start, end in edges.reshape(-1, 2):
            sides = [start - 2, start - 1, end, end + 1]
            if end - start < 2 or sides[0] < 0 or sides[-1] >= len(axis):
                continue
            since = times - times[start]
            if np.diff(since[sides]).min() > STEP / 10:
                arch = np.polyval(np.polyfit(since[sides], sign * axis[sides], 3), since[start:end])
                axis[start:end] = sign * np.maximum(arch, limit)
    return axis


def _stale(readings: Floats) -> NDArray[np.bool_]:
    """Repeats of the reading before, where the controller is plainly on the move."""
    moves = np.linalg.norm(np.diff(readings, axis=0), axis=1)
    stale = np.zeros(len(readings), dtype=bool)
    stale[1:-1] = (moves[:-1] == 0) & (moves[1:] > QUIET / 2)
    return stale
