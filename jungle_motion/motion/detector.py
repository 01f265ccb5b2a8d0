"""The grab detector: samples in, swings out."""

from collections import deque
from dataclasses import dataclass
from math import atan2, degrees, dist, hypot, inf

import numpy as np

from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD

CURVE_STEP = 0.01
CURVE_LEAD = 0.1


@dataclass(frozen=True, slots=True)
class Swing:
    onset: float
    decided: float
    strength: float
    pitch: float
    last_still: float
    curve: tuple[float, ...]


class GrabDetector:
    def __init__(self, threshold: float = DEFAULT_THRESHOLD) -> None:
        self.threshold = threshold
        self.horizon = -inf
        self.level = 0.0
        self._rows: deque[tuple[float, float, float, float, float]] = deque(maxlen=100)
        self._triggered: float | None = None
        self._resting_until = -inf
        self._moved = -inf
        self._still = -inf
        self._partner: GrabDetector | None = None

    def cable_to(self, other: "GrabDetector") -> None:
        self._partner, other._partner = other, self

    def feed(self, t: float, x: float, y: float, z: float) -> Swing | None:
        rows = self._rows
        if not rows or t - rows[-1][0] > 0.15:
            rows.clear()
            self._triggered, self._moved = None, t
            self.horizon = max(self.horizon, t)
        change = max(
            (dist((x, y, z), rows[-n][1:4]) for n in (5, 10, 15) if n < len(rows)), default=0
        )
        self.level += 0.3 * (change - self.level)
        if change > 0.5:
            self._moved = t
        elif t - self._moved > 0.2:
            self._still = t
        rows.append((t, x, y, z, self._still))
        if self._triggered is None:
            if change > 0.9 * self.threshold and t > self._resting_until:
                self._triggered = t
            else:
                self.horizon = max(self.horizon, t - 0.28)
        elif t - self._triggered > 0.12:
            return self._decide(t)
        return None

    def _decide(self, t: float) -> Swing:
        self._triggered, self._resting_until = None, t + 0.6
        rows = np.array([row for row in self._rows if row[0] >= self.horizon - 0.1])
        rest = rows[:8, 1:4].mean(0)
        size = np.linalg.norm(rows[:, 1:4] - rest, axis=1)
        n = max(1, int(np.argmax(size > 0.3 * size.max())))
        crossing = np.interp(0.3 * size.max(), size[n - 1 : n + 1], rows[n - 1 : n + 1, 0])
        onset = max(self.horizon, float(crossing))
        curve = np.interp(np.arange(onset - CURVE_LEAD, t, CURVE_STEP)[:36], rows[:, 0], size)
        strength = float(np.linalg.norm(np.ptp(rows[:, 1:4], axis=0)))
        pitch = degrees(atan2(rest[1], hypot(rest[0], rest[2])))
        still = min(onset, float(rows[n, 4]))
        return Swing(onset, t, strength, pitch, still, tuple(curve.round(2).tolist()))
