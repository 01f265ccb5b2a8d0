"""Every controller in the room, behind one queue of events."""

from collections.abc import Sequence

import pygame

from jungle_motion.controllers.gamepad import Gamepads
from jungle_motion.controllers.keyboard import Keyboard
from jungle_motion.controllers.wiimote.remotes import Remotes
from jungle_motion.events import Battery, Connected, ControllerEvent, Kind, Lost


class Hub:
    def __init__(self, keyboard: Keyboard, remotes: Remotes) -> None:
        self.keyboard, self.remotes = keyboard, remotes
        self._gamepads = Gamepads()
        self._pumped: list[ControllerEvent] = [*keyboard.controllers(0.0)]
        self.connected: dict[str, Connected] = {}
        self._batteries: dict[str, float] = {}
        self._seated: Sequence[str] = ()

    def handle(self, event: pygame.Event, t: float) -> None:
        self._pumped += self.keyboard.handle(event, t)
        self._pumped += self._gamepads.handle(event, t)

    def poll(self) -> list[ControllerEvent]:
        events, self._pumped = self._pumped + self.remotes.poll(), []
        for event in events:
            if isinstance(event, Connected):
                self.connected[event.controller] = event
            elif isinstance(event, Lost):
                self.connected.pop(event.controller, None)
            elif isinstance(event, Battery):
                self._batteries[event.controller] = event.level
        return events

    def kind(self, controller: str) -> Kind | None:
        device = self.connected.get(controller)
        return device.kind if device else None

    def battery(self, controller: str) -> float | None:
        """A Nunchuk lives on its remote's."""
        device = self.connected.get(controller)
        return self._batteries.get(device.cabled_to or controller) if device else None

    def show_seats(self, seated: Sequence[str]) -> None:
        """Lights each remote's place in this list."""
        if seated != self._seated:
            for controller in {*seated, *self._seated}:
                seat = seated.index(controller) if controller in seated else None
                self.remotes.show_seat(controller, seat)
            self._seated = seated

    def rumble(self, controller: str, seconds: float) -> None:
        if self.kind(controller) is Kind.REMOTE:
            self.remotes.rumble(controller, seconds)
        elif self.kind(controller) is Kind.GAMEPAD:
            self._gamepads.rumble(controller, seconds)

    def close(self) -> None:
        self._gamepads.close()
        self.remotes.close()
