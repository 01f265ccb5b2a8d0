"""Generated swings that begin at a known moment, for bots, virtual controllers and tests."""

from math import pi, sin

STROKE_SECONDS = 0.4  # Every shape is over after this long.


def _reach(t: float) -> float:
    """The smoothest way from one place to another (minimum jerk), which arms are known to take."""
    u = t / 0.3
    return u * (1 - u) * (1 - 2 * u) if u < 1 else 0.0


def _flick(t: float) -> float:
    """From the wrist: short and even."""
    return sin(2 * pi * t / 0.2) if t < 0.2 else 0.0


def _jab(t: float) -> float:
    """A sharp push, then a long, soft stop."""
    return _lobe(t, 0.12) - 0.5 * _lobe(t - 0.12, 0.24)


def _slap(t: float) -> float:
    """Gathers speed, then stops dead."""
    return _lobe(t, 0.2) - 2 * _lobe(t - 0.2, 0.1)


def _sweep(t: float) -> float:
    """From the shoulder: slow to start."""
    return _lobe(t, 0.2) - _lobe(t - 0.2, 0.2)


def _lobe(t: float, width: float) -> float:
    return sin(pi * t / width) ** 2 if 0 < t < width else 0.0


_SHAPES = (_reach, _flick, _jab, _slap, _sweep)
SHAPES = len(_SHAPES)


def _strength(shape: int) -> float:
    """The largest change within 150 ms, measured as the detector does."""
    raw = [_SHAPES[shape](n / 100) if n > 0 else 0.0 for n in range(-2, 43)]
    means = [sum(raw[n : n + 3]) / 3 for n in range(len(raw) - 2)]
    return max(max(means[n : n + 16]) - min(means[n : n + 16]) for n in range(len(means)))


_STRENGTHS = [_strength(shape) for shape in range(SHAPES)]


def stroke(elapsed: float, shape: int = 0) -> float:
    """Acceleration in g along a swing of strength 1 g, `elapsed` seconds after it began."""
    if not 0 < elapsed < STROKE_SECONDS:
        return 0.0
    return _SHAPES[shape](elapsed) / _STRENGTHS[shape]
