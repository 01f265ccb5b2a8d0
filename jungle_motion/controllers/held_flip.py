"""Pausing for a controller that has no button to spare: its flip button is held down."""

from jungle_motion.events import Button, Control

HOLD = 2.0  # seconds; far longer than a flip, and longer than a menu's long press


class HeldFlips:
    def __init__(self) -> None:
        self._since: dict[str, float] = {}  # by controller

    def note(self, button: Button) -> None:
        if button.control is Control.FLIP and button.down:
            self._since[button.controller] = button.t
        elif button.control is Control.FLIP:
            self._since.pop(button.controller, None)

    def pauses(self, t: float) -> list[Button]:
        """One press and release of pause for each hold, however long it goes on."""
        due = [controller for controller, since in self._since.items() if t >= since + HOLD]
        for controller in due:
            del self._since[controller]
        return [Button(t, name, Control.PAUSE, down) for name in due for down in (True, False)]
