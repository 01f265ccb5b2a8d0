"""What a hand did, once its controller's buttons and samples have been made sense of."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Grab:
    t: float  # the onset
    hand: int
    last_still: float  # when the controller was last at rest
    fingers: int = 0  # buttons held
    pitch: float | None = None  # degrees above the horizon; None for a button
    strength: float = 0.0
    curve: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Press:
    """The flip button."""

    t: float
    hand: int
    mashed: bool


@dataclass(frozen=True, slots=True)
class Silent:
    """The hand's samples stopped GAP ago, or its controller is gone."""

    t: float
    hand: int


@dataclass(frozen=True, slots=True)
class Heard:
    t: float
    hand: int


HandAct = Grab | Press | Silent | Heard
