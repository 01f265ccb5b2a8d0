"""Curves for motion. Each takes a progress from 0 to 1."""

import math

Point = tuple[float, float]


def progress(elapsed: float, duration: float) -> float:
    return min(1.0, max(0.0, elapsed / duration))


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Goes a tenth too far, then settles."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hop(t: float) -> float:
    """Up to 1 and back to 0, like a thrown ball."""
    return 4 * t * (1 - t)


def sway(time: float, hertz: float) -> float:
    """Between -1 and 1, for ever."""
    return math.sin(math.tau * hertz * time)


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t
