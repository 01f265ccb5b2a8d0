"""libcwiid stamps reports with the wall clock, which steps. Events need one that does not."""

import time
from collections.abc import Callable

from jungle_motion.events import now

SLACK = 0.0005  # Two readings of the offset may differ by this many seconds without a step.


def _wall() -> float:
    return time.time_ns() / 1e9


class LinkClock:
    """Turns one link's stamps into `events.now()` times that never decrease."""

    def __init__(self, wall: Callable[[], float] = _wall) -> None:
        self._wall = wall
        self._offset = self._measure()
        self._former: float | None = None  # This is the offset from before a recent step.
        self._stepped = False
        self._read_at = self._latest = now()

    def look(self) -> None:
        """Call after taking a batch of reports, and before converting their stamps."""
        before, wall, after = now(), self._wall(), now()
        # A stall between the three readings only widens the bracket, so it never looks like a step.
        if not wall - after - SLACK <= self._offset <= wall - before + SLACK:
            self._former, self._offset, self._stepped = self._offset, self._measure(), True
        elif self._stepped:
            self._stepped = False  # One more batch may hold a stamp from before the step.
        else:
            self._former = None
        self._read_at = after

    def convert(self, stamp: float) -> float:
        t = stamp - self._offset
        if self._former is not None:
            # The stamp is from either side of the step: take the reading that continues the stream.
            readings = (t, stamp - self._former)
            t = min((r for r in readings if r >= self._latest - SLACK), default=t)
        self._latest = max(self._latest, min(t, self._read_at))
        return self._latest

    def present(self) -> float:
        """A time for an event that has no stamp."""
        self._latest = now()
        return self._latest

    def _measure(self) -> float:
        readings = [(now(), self._wall(), now()) for _ in range(5)]
        before, wall, after = min(readings, key=lambda reading: reading[2] - reading[0])
        return wall - (before + after) / 2
