"""What the detector reports: a swing that is a grab, or a movement that it set aside."""

from dataclasses import dataclass
from enum import StrEnum

# A swing's curve is for the photo finish. These times are in seconds.
CURVE_STEP = 0.01
CURVE_LEAD = 0.1
CURVE_LENGTH = 0.355


@dataclass(frozen=True, slots=True)
class Swing:
    onset: float  # when the hand left rest
    decided: float  # the time of the last sample seen
    strength: float  # the largest change of acceleration within 150 ms, in g
    pitch: float  # degrees above the horizon, before the onset
    last_still: float  # when the controller was last at rest; the onset at the latest
    curve: tuple[float, ...]  # g from rest, every CURVE_STEP from CURVE_LEAD before the onset
    downward: bool  # The swing is a slap: its push goes mostly with gravity.


class Dismissal(StrEnum):
    ARM_BACK = "arm_back"  # the arm coming back from a grab, or rebounding
    TUG = "tug"  # a pull from the other end of the cable
    TOO_SOFT = "too_soft"  # a swing of at least half the threshold
    SIGNAL_LAG = "late"  # a swing whose samples came too late to report it


@dataclass(frozen=True, slots=True)
class Dismissed:
    t: float  # its onset, which may lie before the detector's horizon
    why: Dismissal
    strength: float
