"""How hard a swing must be to count, and how kinds of controller compare, from calibration/."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated

from msgspec import Meta

from jungle_motion.motion.calibration_files import read_calibration

DETECTOR_VERSION = 3  # Recordings name it. Raise it with any change that could move an onset.

_Threshold = Annotated[float, Meta(gt=0, le=20)]
_Offset = Annotated[float, Meta(ge=-1, le=1)]


@cache
def presets() -> Mapping[str, float]:
    """Thresholds in g by name, the most sensitive first."""
    needed = dict.fromkeys(("feather", "light", "normal", "firm", "heavy"), _Threshold)
    return read_calibration("sensitivity", needed, _Threshold)


@cache
def input_offsets() -> Mapping[str, float]:
    """Seconds added to an onset when grabs are ordered, by kind of controller."""
    return read_calibration("offsets", {}, _Offset)


DEFAULT_THRESHOLD = presets()["normal"]
