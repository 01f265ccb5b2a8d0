"""Notices when the whole program has stood still, or the computer has slept."""

import time
from collections.abc import Callable
from typing import NamedTuple

# Seconds between two frames
HITCH = 0.35  # A press may have been stamped late enough to lose a race.
FREEZE = 1.0  # The players have lost track of the game.


class Freeze(NamedTuple):
    since: float
    long: bool


def _wall_clock() -> float:
    return time.time_ns() / 1e9


class FreezeWatch:
    def __init__(self, wall_clock: Callable[[], float] = _wall_clock) -> None:
        """The game's own clock stops while the computer sleeps, and the wall clock does not."""
        self._wall_clock = wall_clock
        self._last: tuple[float, float] | None = None

    def check(self, now: float) -> Freeze | None:
        """Call it at each frame."""
        wall = self._wall_clock()
        (then, wall_then), self._last = self._last or (now, wall), (now, wall)
        elapsed = max(now - then, wall - wall_then)
        return Freeze(then, long=elapsed > FREEZE) if elapsed > HITCH else None
