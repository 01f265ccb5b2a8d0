"""A log's units, and the two facts that show when they are wrong: its rate, and gravity."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault

PER_SECOND = {"s": 1.0, "ms": 1e3, "us": 1e6, "ns": 1e9}
PER_G = {"g": 1.0, "m/s2": 9.80665, "mg": 1e3}
SLOWEST, FASTEST = 10, 2000  # samples a second

_POSSIBLE_GRAVITY, _USUAL_GRAVITY = (0.4, 2.5), (0.75, 1.3)
_STRETCH = 16  # samples, so that a bunch or a gap does not pass for the rate


@dataclass(frozen=True)
class Units:
    per_second: float = 1.0
    per_g: float = 1.0
    zero: float = 0.0  # the reading at 0 g
    rate: float | None = None  # samples a second, in place of a time column

    def convert(self, rows: Floats) -> Floats:
        """To rows of (t, x, y, z) in seconds and g."""
        times = np.arange(len(rows)) / self.rate if self.rate else rows[:, 0] / self.per_second
        return np.column_stack([times, (rows[:, -3:] - self.zero) / self.per_g])


def check_rate(path: Path, line: int, times: Floats, units: Units) -> None:
    stretch = min(_STRETCH, len(times) - 1)
    if not stretch:
        return
    interval = float(np.median(times[stretch:] - times[:-stretch])) / stretch
    if _plausible(interval):
        return
    remedy = "the time column is too coarse or is not the time; give --rate or --columns"
    for name, per_second in PER_SECOND.items():
        if _plausible(interval * units.per_second / per_second):
            remedy = f"if the times are in {name}, add --time {name}; otherwise give --rate"
    cause = f"samples are {interval:.3g} s apart, not {SLOWEST} to {FASTEST} a second"
    raise fault(path, line, f"{cause}; {remedy}")


def _plausible(interval: float) -> bool:
    return 0.99 / FASTEST <= interval <= 1.01 / SLOWEST


def check_gravity(
    path: Path, line: int, readings: Floats, units: Units, warn: Callable[[str], None]
) -> None:
    """Where a controller moves least, it feels gravity alone."""
    moves = np.linalg.norm(np.diff(readings, axis=0, prepend=readings[:1]), axis=1)
    calm = readings[moves <= np.median(moves)]
    gravity = float(np.median(np.linalg.norm(calm, axis=1)))
    cause = f"the units are in doubt: gravity reads {gravity:.3g} g, not about 1"
    if not _POSSIBLE_GRAVITY[0] <= gravity <= _POSSIBLE_GRAVITY[1]:
        raise fault(path, line, f"{cause}; {_remedy(gravity, units)}")
    if not _USUAL_GRAVITY[0] <= gravity <= _USUAL_GRAVITY[1]:
        warn(str(fault(path, None, f"{cause}; strengths will be off by as much")))


def _remedy(gravity: float, units: Units) -> str:
    for name, per_g in PER_G.items():
        if _USUAL_GRAVITY[0] <= gravity * units.per_g / per_g <= _USUAL_GRAVITY[1]:
            return f"if the log is in {name}, add --unit {name}"
    if gravity < 1:
        return "the log must include gravity; check --unit"
    return "for raw counts, give --counts (26 a g on a Wii Remote, 51 on a Nunchuk) and --zero"
