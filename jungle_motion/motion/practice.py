"""One player's calibration in the lobby: hold still, then three practice grabs."""

from enum import StrEnum
from statistics import median

from jungle_motion.motion.detector import GrabDetector
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD, presets

GRABS = 3
_STILL_SECONDS = 1.0
_STILL_LEVEL = 0.35  # g
_SHARE = 0.6  # of the usual practice grab: in a hurry people swing less evenly


class Stage(StrEnum):
    STILL = "still"
    SWING = "swing"
    DONE = "done"


class Practice:
    def __init__(self) -> None:
        self.stage = Stage.STILL
        self.still_progress = 0.0
        self.strengths: list[float] = []
        self._lowest = min(presets().values())
        self._detector = GrabDetector(self._lowest)
        self._still_since: float | None = None

    def cable_to(self, other: "Practice") -> None:
        self._detector.cable_to(other._detector)

    def feed(self, t: float, x: float, y: float, z: float) -> None:
        swing = self._detector.feed(t, x, y, z)
        if self.stage is Stage.STILL:
            if self._still_since is None or self.level > _STILL_LEVEL:
                self._still_since = t
            self.still_progress = min(1.0, (t - self._still_since) / _STILL_SECONDS)
            if self.still_progress == 1:
                self.stage = Stage.SWING
        elif self.stage is Stage.SWING and swing:
            self.strengths.append(swing.strength)
            if len(self.strengths) == GRABS:
                self.stage = Stage.DONE

    @property
    def level(self) -> float:
        return self._detector.level

    @property
    def usual_strength(self) -> float:
        return median(self.strengths)

    @property
    def threshold(self) -> float:
        return min(max(_SHARE * self.usual_strength, self._lowest), DEFAULT_THRESHOLD)
