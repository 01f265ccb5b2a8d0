"""Which buttons a pad plays with: its player's choice, its model's, or a guess."""

from jungle_motion.controllers.gamepads.inputs import Change
from jungle_motion.controllers.gamepads.models import Binding
from jungle_motion.controllers.gamepads.pad import Pad
from jungle_motion.storage.settings import Settings

_USUAL_START = "10"  # Most unmapped pads that have so many buttons give this number to Start.
_ALREADY_DOWN = 0.1  # seconds after a pad is opened, in which SDL reports its stuck switches
_HAT = {"dpup", "dpdown", "dpleft", "dpright"}


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.lacking: dict[str, str] = {}  # by pad, a button in the settings that it does not have
        self._first_pressed: dict[str, str] = {}  # by the name of an unmapped pad

    def apply(self, pad: Pad) -> None:
        if chosen := self._chosen(pad):
            pad.bind(chosen, hold_pauses=not chosen.pause)
        elif pad.hardware.mapping:
            pad.bind(
                pad.model.binding,
                hold_pauses=pad.model.binding.pause[0] not in pad.hardware.mapping,
            )
        else:
            pad.bind(self._guessed(pad), hold_pauses=True)

    def learn(self, pad: Pad, change: Change) -> None:
        """An unmapped pad flips with the button that its player first tried."""
        pressed = change.down and change.t > pad.opened_at + _ALREADY_DOWN
        if pressed and change.input.isdigit() and pad.name not in self._first_pressed:
            self._first_pressed[pad.name] = change.input
            self.apply(pad)

    def choose(self, pad: Pad, buttons: tuple[str, str, str] | None) -> None:
        """Flip, grab and pause, or None for the usual ones. `apply` puts it into effect."""
        key = _key_of(pad)
        others = tuple(row for row in self._settings.gamepad_buttons if row[0] != key)
        self._settings.gamepad_buttons = (*others, (key, *buttons)) if buttons else others
        self._first_pressed.pop(pad.name, None)

    def _chosen(self, pad: Pad) -> Binding | None:
        self.lacking.pop(pad.name, None)
        for key, flip, grab, pause in self._settings.gamepad_buttons:
            if key == _key_of(pad):
                has = pad.hardware.mapping or {*_numbers(pad), *_HAT}
                if flip in has and grab in has:
                    return Binding((flip,), (grab,), (pause,) if pause in has else ())
                self.lacking[pad.name] = grab if flip in has else flip
        return None

    def _guessed(self, pad: Pad) -> Binding:
        flip = self._first_pressed.get(pad.name, "1")
        others = [button for button in _numbers(pad) if button != flip]
        grab = tuple(button for button in others if button != _USUAL_START)
        return Binding((flip,), grab, (_USUAL_START,) if _USUAL_START in others else ())


def _numbers(pad: Pad) -> list[str]:
    return [str(number + 1) for number in range(pad.hardware.buttons)]


def _key_of(pad: Pad) -> str:
    """A pad with no serial cannot be known again next time, so it shares with its model."""
    facts = pad.hardware.facts
    return pad.hardware.identity.serial.lower() or f"{facts.vendor:04x}:{facts.product:04x}"
