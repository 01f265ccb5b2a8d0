"""How each controller leans, so that a paw follows even a slow hand."""

import math

from pygame import Vector2

from jungle_motion.devices import Accelerometer
from jungle_motion.drawing.easing import Point
from jungle_motion.events import Sample

_FULL_TILT = 0.5  # g, which is a turn of 30 degrees
_STEADYING = 0.04  # Smoothing over this many seconds hides the sensor's noise.
_SETTLING = 3.0  # Any grip that is held for about this long becomes the paw's rest.


class Tilt:
    def __init__(self, accelerometer: Accelerometer, first: Sample) -> None:
        self._accelerometer = accelerometer
        self.latest = self._followed = first
        self._lean = self._rest = self._reading()

    def follow(self) -> Point:
        """Call once a frame. Gives the lean across and down, each from -1 to 1."""
        elapsed, self._followed = max(0, self.latest.t - self._followed.t), self.latest
        reading = self._reading()
        self._lean = self._lean.lerp(reading, 1 - math.exp(-elapsed / _STEADYING))
        self._rest = self._rest.lerp(reading, 1 - math.exp(-elapsed / _SETTLING))
        across, down = (self._lean - self._rest) / _FULL_TILT
        return math.tanh(across), math.tanh(down)

    def _reading(self) -> Vector2:
        x, y, _z = self._accelerometer.to_g(self.latest.x, self.latest.y, self.latest.z)
        return Vector2(x, -y)
