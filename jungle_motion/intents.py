"""What a button means in a menu."""

from enum import Enum, auto

from jungle_motion.devices import Device
from jungle_motion.events import Control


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
    Control.FLIP: Intent.CONFIRM,
    Control.FLIP_OR_GRAB: Intent.CONFIRM,
    Control.GRAB: Intent.BACK,
    Control.PAUSE: Intent.MENU,
}


def intent_of(control: Control, device: Device | None) -> Intent | None:
    steps = control is Control.GRAB and device and not device.arrows
    return Intent.NEXT if steps else _INTENTS.get(control)
