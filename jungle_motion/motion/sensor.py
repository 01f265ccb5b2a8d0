"""The usual accelerometer of a kind of controller, for when its own calibration is corrupt."""

from functools import cache

import msgspec

from jungle_motion.devices import Accelerometer, Counts
from jungle_motion.motion.calibration_files import read_calibration

_ZERO_TOLERANCE = 24  # A real part's zero is within this many counts of the usual one.
_GAIN_TOLERANCE = 0.3  # A real part's gain is within this share of the usual one.


@cache
def usual_accelerometer(kind: str) -> Accelerometer:
    usual: Accelerometer = read_calibration("sensors", {kind: Accelerometer})[kind]
    return usual


def calibrated(usual: Accelerometer, zero: Counts | None, one: Counts | None) -> Accelerometer:
    """With the factory's readings at 0 g and 1 g, if they are plausible."""
    if zero is None or one is None:
        return usual
    plausible = all(
        abs(low - usual_low) <= _ZERO_TOLERANCE
        and abs((high - low) / (usual_high - usual_low) - 1) <= _GAIN_TOLERANCE
        for low, high, usual_low, usual_high in zip(zero, one, usual.zero, usual.one, strict=True)
    )
    return msgspec.structs.replace(usual, zero=zero, one=one) if plausible else usual
