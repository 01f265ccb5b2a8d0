"""The two facts that show whether a log has been understood: its rate, and gravity."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.linalg import norm

from jungle_motion.motion.clock import Floats

SLOWEST, FASTEST = 10, 2000  # samples a second

_STRETCH = 16  # samples, so that a bunch or a gap does not pass for the rate
_MOST_WINDOWS = 500


def interval_of(times: Floats) -> float:
    """The usual time from one sample to the next. NaN if there is only one."""
    steps = _steps(times)
    return float(np.median(steps)) if len(steps) else np.nan


def plausible_interval(seconds: float) -> bool:
    return 0.99 / FASTEST <= seconds <= 1.01 / SLOWEST


def ticks_like_a_clock(values: Floats) -> bool:
    """A clock or a counter climbs at one pace for the whole log, which an axis seldom does."""
    steps, pace = _steps(values), interval_of(values)
    return len(steps) >= _STRETCH and bool(np.mean(abs(steps - pace) < 0.3 * pace) > 0.7)


def _steps(values: Floats) -> Floats:
    values = values[np.isfinite(values)]
    stretch = max(1, min(_STRETCH, len(values) // 2))
    return (values[stretch:] - values[:-stretch]) / stretch


@dataclass(frozen=True)
class Pull:
    """What is left of a log's readings once movement is averaged out. It may be gravity."""

    size: float  # g
    steady: bool  # in size and in direction, as gravity is and other readings are not
    one_way: bool  # Readings lean its way, as they lean to gravity even during a stroke.

    @classmethod
    def of(cls, readings: Floats, interval: float) -> Self:
        if not len(readings) or not plausible_interval(interval):
            return cls(0, steady=False, one_way=False)
        means, wobbles = _windows(readings, 0.3 / interval)
        sizes = norm(means, axis=1)
        if (still := wobbles < 0.08 * sizes).any():
            size = float(np.median(sizes[still]))
            resting = still & (abs(sizes - size) < 0.1 * size)
            # A slow gyroscope lingers at its peaks too, but then it fades, as gravity never does.
            fading = (wobbles < 0.25 * size) & (sizes < 0.85 * size)
            if resting.mean() > max(0.15, 1.25 * fading.mean()):
                return cls(size, steady=True, one_way=True)
        # A walker never rests, but gravity outweighs the steps, and is the same each second.
        means, wobbles = _windows(readings, 1 / interval)
        size = float(np.median(norm(means, axis=1)))
        drift = float(np.quantile(norm(means - means.mean(axis=0), axis=1), 0.75))
        wobble, long = float(np.median(wobbles)), len(readings) * interval > 3
        steady = long and drift < 0.15 * size and wobble < 0.55 * size
        return cls(size, steady, one_way=wobble < 3 * size)

    @property
    def is_gravity(self) -> bool:
        return self.steady and 0.75 <= self.size <= 1.3

    @property
    def could_be_gravity(self) -> bool:
        """A busy hand or a badly calibrated sensor could read so. It is no proof."""
        return 0.6 <= self.size <= 1.6


def _windows(readings: Floats, samples: float) -> tuple[Floats, Floats]:
    """For overlapping stretches of the log, the mean reading and how far readings stray from it."""
    length = min(len(readings), max(4, round(samples)))
    count = min(_MOST_WINDOWS, 4 * len(readings) // length)
    starts = np.linspace(0, len(readings) - length, count).astype(int)
    windows = readings[starts[:, None] + np.arange(length)]
    return windows.mean(axis=1), np.sqrt(windows.var(axis=1).sum(axis=1))
