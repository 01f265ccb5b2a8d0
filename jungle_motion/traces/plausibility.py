"""The two facts that show whether a log has been understood: its rate, and gravity."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.linalg import norm

from jungle_motion.motion.clock import Floats

SLOWEST, FASTEST = 10, 2000  # samples a second

_STRETCH = 16  # samples, so that a bunch or a gap does not pass for the rate
_ENOUGH = 20_000  # samples to judge gravity by


def interval_of(times: Floats) -> float | None:
    """The usual time from one sample to the next, or None if there is only one."""
    steps = _steps(times)
    return float(np.median(steps)) if len(steps) else None


def plausible_interval(seconds: float | None) -> bool:
    return seconds is None or 0.99 / FASTEST <= seconds <= 1.01 / SLOWEST


def ticks_like_a_clock(values: Floats) -> bool:
    """A clock or a counter climbs at one pace for the whole log, and no axis does."""
    steps = _steps(values)
    if len(steps) < _STRETCH:
        return False
    pace = np.median(steps)
    return bool(pace > 0 and np.mean(abs(steps - pace) < 0.3 * pace) > 0.7)


def _steps(values: Floats) -> Floats:
    values = values[np.isfinite(values)]
    stretch = max(1, min(_STRETCH, len(values) // 2))
    return (values[stretch:] - values[:-stretch]) / stretch


def calm_readings(readings: Floats) -> Floats:
    """Where a controller moves least, it feels gravity alone."""
    moves = norm(np.diff(readings, axis=0, prepend=readings[:1]), axis=1)
    calm: Floats = readings[moves <= np.median(moves)]
    return calm[:: 1 + len(calm) // _ENOUGH]


@dataclass(frozen=True)
class Gravity:
    """What a log reads while it is calm."""

    size: float  # g
    spread: float  # as a share of the size

    @classmethod
    def of(cls, calm: Floats) -> Self:
        sizes = norm(calm, axis=1)
        size = float(np.median(sizes))
        return cls(size, float(np.median(abs(sizes - size))) / size if size else 1.0)

    @property
    def possible(self) -> bool:
        """A hand that never rests, or a badly calibrated sensor, can read this far from 1 g."""
        return 0.4 <= self.size <= 2.5

    @property
    def usual(self) -> bool:
        return 0.75 <= self.size <= 1.3

    @property
    def steady(self) -> bool:
        return self.usual and self.spread < 0.05

    @property
    def mere_noise(self) -> bool:
        """Gravity keeps its size in any unit. The size of noise spreads by about 0.3."""
        return self.spread > 0.2
