"""What each of a pad's inputs does in the game."""

from jungle_motion.controllers.gamepads.inputs import DIRECTIONS, Change
from jungle_motion.controllers.gamepads.models import Binding
from jungle_motion.controllers.held_flip import HeldFlips
from jungle_motion.events import Button, Control

_SPARES = {
    "x": Control.SPARE_1,
    "y": Control.SPARE_2,
    "lefttrigger": Control.SPARE_3,
    "righttrigger": Control.SPARE_4,
}


class Buttons:
    def __init__(self, controller: str) -> None:
        self._controller = controller
        self._controls: dict[str, Control] = {}
        self._others: set[str] = set()  # the inputs that do what another does too
        self._held: dict[str, Control] = {}  # by input
        self._held_flips = HeldFlips()
        self._hold_pauses = False

    def bind(self, binding: Binding, hold_pauses: bool) -> None:
        self._controls = (
            _SPARES
            | DIRECTIONS
            | dict.fromkeys(binding.pause, Control.PAUSE)
            | dict.fromkeys(binding.grab, Control.GRAB)
            | dict.fromkeys(binding.flip, Control.FLIP)
        )
        self._others = {*binding.flip[1:], *binding.grab[1:]}
        self._hold_pauses = hold_pauses

    def let_go(self) -> None:
        self._held, self._held_flips = {}, HeldFlips()

    def read(self, change: Change) -> list[Button]:
        """Every press counts, even while a finger rests on another button of the same meaning."""
        control = self._controls.get(change.input) if change.down else None
        released = self._held.pop(change.input, None)
        states = []
        if released and released not in self._held.values():
            states.append((released, False))
        if control:
            if control in self._held.values():
                states.append((control, False))
            states.append((control, True))
            self._held[change.input] = control
        key = change.input if change.input in self._others else ""
        events = [Button(change.t, self._controller, *state, key) for state in states]
        for event in events:
            self._held_flips.note(event)
        return events

    def pauses(self, t: float) -> list[Button]:
        pauses = self._held_flips.pauses(t)
        return pauses if self._hold_pauses else []
