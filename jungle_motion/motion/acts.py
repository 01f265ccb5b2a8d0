"""What a hand did, once its controller's buttons and samples have been made sense of."""

from dataclasses import dataclass
from enum import StrEnum

from jungle_motion.language import N_, Phrase


@dataclass(frozen=True, slots=True)
class Grab:
    t: float  # the onset
    hand: int
    last_still: float  # when the controller was last at rest
    fingers: int = 0  # buttons held
    pitch: float | None = None  # degrees above the horizon; None for a button
    strength: float = 0.0
    curve: tuple[float, ...] = ()
    downward: bool = False  # a slap
    key: str = ""  # as its button's event has it


class Why(StrEnum):
    """Why a swing or a press of grab neither wins nor fouls. The first four are the detector's."""

    ARM_BACK = "arm_back"
    TUG = "tug"
    TOO_SOFT = "too_soft"
    SIGNAL_LAG = "late"  # Its controller reported it after the referee had stopped waiting.
    NOT_STILL = "not_still"  # The hand has not been at rest since the last verdict.
    TOO_LATE = "too_late"  # The race was over, or its card had just been covered.
    NOT_NOW = "not_now"  # There is nothing to grab for.
    FOULING = "fouling"  # It keeps fouling, and sits out until someone wins a contest.
    RESTING = "resting"  # It has just feinted.
    UNHEARD = "unheard"  # It had no signal, and has voided as many contests as it may.

    @property
    def called(self) -> Phrase:
        """What the seat says."""
        return Phrase(_WORDS[self])


_WORDS = {
    Why.ARM_BACK: N_("Too soon"),
    Why.TUG: N_("Cable tug"),
    Why.TOO_SOFT: N_("Almost!"),
    Why.SIGNAL_LAG: N_("Signal lag"),
    Why.NOT_STILL: N_("Hold still"),
    Why.TOO_LATE: N_("Too late"),
    Why.NOT_NOW: N_("Not now"),
    Why.FOULING: N_("Time out"),
    Why.RESTING: N_("Paw resting"),
    Why.UNHEARD: N_("No signal"),
}


@dataclass(frozen=True, slots=True)
class SetAside:
    t: float  # the onset
    hand: int
    why: Why
    strength: float = 0.0


@dataclass(frozen=True, slots=True)
class Shake:
    """One stroke of a shaken controller."""

    t: float
    hand: int


@dataclass(frozen=True, slots=True)
class WristAct:
    """Only challenges ask for these."""

    t: float
    hand: int


class Stir(WristAct):
    """The hand is not still. This is said again and again while it moves."""


class Beat(WristAct):
    """A flick, as of a drumstick, dated to its onset."""


class RollLeft(WristAct): ...


class RollRight(WristAct): ...


@dataclass(frozen=True, slots=True)
class Press:
    """The flip button."""

    t: float
    hand: int
    mashed: bool
    key: str = ""  # as its button's event has it


@dataclass(frozen=True, slots=True)
class LetGo:
    """The flip button comes up."""

    t: float
    hand: int


@dataclass(frozen=True, slots=True)
class Silent:
    """From now until it is `Heard`, this hand may grab unseen."""

    t: float
    hand: int


@dataclass(frozen=True, slots=True)
class Heard:
    t: float
    hand: int


HandAct = Grab | SetAside | Shake | WristAct | Press | LetGo | Silent | Heard
