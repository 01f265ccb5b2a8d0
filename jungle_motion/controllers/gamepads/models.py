"""What differs from one model of pad to the next: its buttons, its accelerometer and its lights.

Buttons go by SDL's names, which are places: "a" is the bottom one, whatever is printed on it.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple


class Binding(NamedTuple):
    """The buttons that do each thing. Prompts show the first of each."""

    flip: tuple[str, ...]
    grab: tuple[str, ...]
    pause: tuple[str, ...]


class Sensor(NamedTuple):
    range_g: float
    rate_hz: float  # The DualSense's rate is the one that is left after thinning.


_USUAL = Binding(("a",), ("b", "leftshoulder", "rightshoulder"), ("start",))
_ARROWS = {"dpup": "▲", "dpdown": "▼", "dpleft": "◀", "dpright": "▶"}


@dataclass(frozen=True)
class Model:
    printed: Mapping[str, str] = field(default_factory=dict)
    binding: Binding = _USUAL
    sensor: Sensor | None = None
    one_handed: bool = False  # It has a strap and fits a fist, so it swings by default.
    lights: tuple[int, ...] = ()

    def label(self, button: str) -> str:
        return self.printed.get(button) or _ARROWS.get(button) or button.capitalize()


def _printed(labels: str) -> dict[str, str]:
    buttons = (
        "a b x y leftshoulder rightshoulder lefttrigger righttrigger leftstick rightstick"
        " back start guide"
    )
    return dict(zip(buttons.split(), labels.split(), strict=True))


_NINTENDO = _printed("B A Y X L R ZL ZR LS RS − + Home")
_SWITCH_SENSOR, _SONY_SENSOR = Sensor(8, 200), Sensor(4, 250)
_SWITCH_LIGHTS = (0b0001, 0b0010, 0b0100, 0b1000) * 2  # SDL lights only one of the four.


def _joy_con(printed: Mapping[str, str], binding: Binding) -> Model:
    return Model(printed, binding, _SWITCH_SENSOR, one_handed=True, lights=_SWITCH_LIGHTS)


# Held upright like a Wii Remote, the thumb flips with any of its four buttons.
LEFT_JOY_CON = _joy_con(
    _NINTENDO | {"paddle2": "SL", "paddle4": "SR", "misc1": "●"},
    Binding(("dpright", "dpdown", "dpup", "dpleft"), ("lefttrigger", "leftshoulder"), ("back",)),
)
RIGHT_JOY_CON = _joy_con(
    _NINTENDO | {"paddle1": "SR", "paddle3": "SL"},
    Binding(("b", "a", "x", "y"), ("righttrigger", "rightshoulder"), ("start",)),
)
# Drivers other than SDL's own turn a Joy-Con on its side, where its letters would mislead.
SIDEWAYS_JOY_CON = _joy_con(_printed("▼ ▶ ◀ ▲ SL SR ZL ZR LS RS − +/− Home"), _USUAL)
XBOX = Model(_printed("A B X Y LB RB LT RT LS RS Back Start Home"))
UNMAPPED = Model(binding=Binding(("1",), (), ()))


class SdlType(IntEnum):
    """The members of SDL_GameControllerType that are not laid out like an Xbox 360 pad."""

    XBOX_ONE = 2
    DUALSHOCK_3 = 3
    DUALSHOCK_4 = 4
    SWITCH_PRO = 5
    DUALSENSE = 7
    LEFT_JOY_CON = 11
    RIGHT_JOY_CON = 12
    JOINED_JOY_CONS = 13


_MODELS: dict[int, Model] = {
    SdlType.XBOX_ONE: Model(_printed("A B X Y LB RB LT RT LS RS View Menu Home")),
    SdlType.DUALSHOCK_3: Model(_printed("✕ ○ □ △ L1 R1 L2 R2 L3 R3 Select Start PS")),
    SdlType.DUALSHOCK_4: Model(
        _printed("✕ ○ □ △ L1 R1 L2 R2 L3 R3 Share Options PS"), sensor=_SONY_SENSOR
    ),
    SdlType.DUALSENSE: Model(
        _printed("✕ ○ □ △ L1 R1 L2 R2 L3 R3 Create Options PS"), sensor=_SONY_SENSOR
    ),
    SdlType.SWITCH_PRO: Model(_NINTENDO, sensor=_SWITCH_SENSOR, lights=_SWITCH_LIGHTS),
    SdlType.LEFT_JOY_CON: LEFT_JOY_CON,
    SdlType.RIGHT_JOY_CON: RIGHT_JOY_CON,
    SdlType.JOINED_JOY_CONS: Model(_NINTENDO),
}


def model_of(sdl_type: int, mapped: Collection[str]) -> Model:
    """`mapped` holds the buttons and axes that SDL's mapping gives the pad."""
    if not mapped:
        return UNMAPPED
    model = _MODELS.get(sdl_type, XBOX)
    sideways = model.one_handed and "a" in mapped and "leftx" in mapped
    return SIDEWAYS_JOY_CON if sideways else model
