"""Turns SDL's accelerometer readings into samples."""

from jungle_motion.controllers.gamepads.models import Sensor
from jungle_motion.devices import Accelerometer
from jungle_motion.events import Sample

COUNTS_A_G = 256  # This is finer than the sensors' noise, and keeps recordings small.
_SCALE = COUNTS_A_G / 9.80665  # from m/s²
_LEAST_GAP = 3500  # microseconds; it leaves 250 samples a second of a DualSense's 1000
_MOST_SKIPPED = 3  # in a row, in case a pad's own clock crawls


def accelerometer_of(sensor: Sensor) -> Accelerometer:
    """SDL has already applied the factory calibration."""
    return Accelerometer((0, 0, 0), (COUNTS_A_G,) * 3, sensor.range_g, sensor.rate_hz)


class Sampler:
    """Thins a fast stream by skipping readings, because averaging them would delay a swing."""

    def __init__(self, controller: str) -> None:
        self._controller = controller
        self._kept_at = 0
        self._skipped = _MOST_SKIPPED

    def sample(self, t: float, x: float, y: float, z: float, microseconds: int) -> Sample | None:
        """`t` is when it arrived. The pad's own clock means something else in each driver."""
        if 0 < microseconds - self._kept_at < _LEAST_GAP and self._skipped < _MOST_SKIPPED:
            self._skipped += 1
            return None
        self._kept_at, self._skipped = microseconds, 0
        # SDL's y is up and its z points at the player. A remote's y points away and its z is up.
        return Sample(t, self._controller, round(x * _SCALE), round(-z * _SCALE), round(y * _SCALE))
