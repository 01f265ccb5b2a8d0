"""How hard a swing must be to count, and how kinds of controller compare, from calibration/."""

import tomllib
from functools import cache
from typing import Any

from jungle_motion.resources import CALIBRATION

DETECTOR_VERSION = 2  # Recordings name it. Raise it with any change that could move an onset.


@cache
def read_calibration(name: str) -> dict[str, Any]:
    # People edit these by hand, and Notepad adds a byte order mark.
    return tomllib.loads((CALIBRATION / f"{name}.toml").read_text(encoding="utf-8-sig"))


def presets() -> dict[str, float]:
    """Thresholds in g by name, the most sensitive first."""
    return {name: float(g) for name, g in read_calibration("sensitivity").items()}


def input_offsets() -> dict[str, float]:
    """Seconds added to an onset when grabs are ordered, by kind of controller."""
    return {kind: float(seconds) for kind, seconds in read_calibration("offsets").items()}


DEFAULT_THRESHOLD = presets()["normal"]
