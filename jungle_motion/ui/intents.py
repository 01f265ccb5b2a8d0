"""What a button means in a menu."""

from enum import Enum, auto

from jungle_motion.events import Control, Kind


class Intent(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()  # a grab key: with the flip key, it is enough to work any menu
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()


_INTENTS = {
    Control.UP: Intent.UP,
    Control.DOWN: Intent.DOWN,
    Control.LEFT: Intent.LEFT,
    Control.RIGHT: Intent.RIGHT,
    Control.A: Intent.CONFIRM,
    Control.C: Intent.CONFIRM,
    Control.Z: Intent.CONFIRM,
    Control.B: Intent.BACK,
    Control.HOME: Intent.MENU,
}


def intent_of(control: Control, kind: Kind | None) -> Intent | None:
    return Intent.NEXT if control is Control.B and kind is Kind.KEYS else _INTENTS.get(control)
