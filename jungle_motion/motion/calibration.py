"""Fits the sensitivity to one player's arm: they hold still, and then grab three times."""

from collections.abc import Iterable
from enum import StrEnum
from statistics import median

from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD, presets

GRABS = 3
LOWEST_THRESHOLD = min(presets().values())  # The hand is read with this while it calibrates.
_STILL_SECONDS = 1.0
_STILL_LEVEL = 0.35  # A hand that is held still keeps the meter under this many g.
_SHARE = 0.6  # The threshold is this share of a usual grab, as hurried swings are uneven.


def fitting_threshold(strength: float) -> float:
    """For someone whose usual grab has this strength, in g."""
    return round(min(max(_SHARE * strength, LOWEST_THRESHOLD), DEFAULT_THRESHOLD), 2)


class Stage(StrEnum):
    STILL = "still"
    SWING = "swing"
    DONE = "done"


class Calibration:
    def __init__(self) -> None:
        self.stage = Stage.STILL
        self.strengths: list[float] = []
        self._still_since: float | None = None

    def follow(self, t: float, level: float, grabs: Iterable[float]) -> None:
        """Takes how hard the hand is moving, and the strength of any grab that it just made."""
        if self.stage is Stage.STILL:
            if self._still_since is None or level > _STILL_LEVEL:
                self._still_since = t
            if t - self._still_since >= _STILL_SECONDS:
                self.stage = Stage.SWING
        elif self.stage is Stage.SWING:
            self.strengths += grabs
            if len(self.strengths) >= GRABS:
                self.stage = Stage.DONE

    @property
    def usual_strength(self) -> float:
        return median(self.strengths)
