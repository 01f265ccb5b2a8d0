"""One connected pad: what it says of itself, and whether it is still being heard."""

import logging
from collections.abc import Callable
from enum import Enum, auto

from jungle_motion.controllers.gamepads.buttons import Buttons
from jungle_motion.controllers.gamepads.hardware import Hardware
from jungle_motion.controllers.gamepads.inputs import Change, Inputs
from jungle_motion.controllers.gamepads.models import RIGHT_JOY_CON, Binding
from jungle_motion.controllers.gamepads.motion import Sampler, accelerometer_of
from jungle_motion.devices import ButtonNames, Device
from jungle_motion.events import Battery, Connected, ControllerEvent, Lost
from jungle_motion.language import N_

KIND = "gamepad"
FIRST_SAMPLE = 1.5  # seconds to wait for one, before the pad joins with its buttons alone
SILENCE = 0.7  # seconds without a sample, after which it is lost. SDL would wait for three.
_LATENESS = 0.5

log = logging.getLogger(__name__)


class State(Enum):
    STARTING = auto()  # Its accelerometer is switched on, and has not been heard yet.
    BUTTONS_ONLY = auto()
    STREAMING = auto()
    SILENT = auto()  # It has stopped streaming, as it does out of range.


class Pad:
    def __init__(self, name: str, hardware: Hardware, t: float, battery: float | None) -> None:
        """`battery` is the level that it last reported, if it has been here before."""
        self.name, self.hardware, self.model = name, hardware, hardware.model
        self.state = State.STARTING if hardware.start_accelerometer() else State.BUTTONS_ONLY
        self.inputs = Inputs(bool(hardware.mapping), 2 if self.model is RIGHT_JOY_CON else 0)
        self.capture: Callable[[str], object] | None = None  # It takes presses from the game.
        self.battery = battery
        self.opened_at = self._heard_at = self._checked_at = t
        self._buttons, self._sampler = Buttons(name), Sampler(name)
        self._binding = self.model.binding
        self._announced: Device | None = None
        self._stale = True  # What was announced may be out of date.

    @property
    def is_connected(self) -> bool:
        return self._announced is not None

    @property
    def button_names(self) -> ButtonNames:
        return ButtonNames(*(self.model.label(each[0]) if each else "" for each in self._binding))

    def bind(self, binding: Binding, hold_pauses: bool) -> None:
        self._binding, self._stale = binding, True
        self._buttons.bind(binding, hold_pauses)

    def read_sensor(
        self, t: float, x: float, y: float, z: float, microseconds: int
    ) -> list[ControllerEvent]:
        self._heard_at = t
        events = [] if self.state is State.STREAMING else self._become(State.STREAMING, t)
        if sample := self._sampler.sample(t, x, y, z, microseconds):
            events.append(sample)
        return events

    def read_change(self, change: Change) -> list[ControllerEvent]:
        if self.state is State.SILENT and change.down:  # Only its accelerometer has stopped.
            return self._become(State.BUTTONS_ONLY, change.t)
        if self.state in (State.STARTING, State.SILENT):
            return []
        if self.capture and change.down:
            if not change.of_stick:
                self.capture(change.input)
            return []
        return [*self._announce(change.t), *self._buttons.read(change)]

    def check(self, t: float) -> list[ControllerEvent]:
        """Call it once everything up to `t` has been read."""
        # SDL can stall after it has read the pad, so a silence counts only up to the last check.
        quiet_for, self._checked_at = self._checked_at - self._heard_at, t
        if self.state is State.STREAMING and quiet_for > SILENCE:
            return self._become(State.SILENT, t)
        if self.state is State.STARTING and quiet_for > FIRST_SAMPLE:
            return self._become(State.BUTTONS_ONLY, t)
        if self.state in (State.STARTING, State.SILENT):
            return []
        return [*self._announce(t), *self._buttons.pauses(t), *self._battery_news(t)]

    def _become(self, state: State, t: float) -> list[ControllerEvent]:
        log.info("%s: %s, then %s", self.name, self.state.name, state.name)
        self.state, self._stale = state, True
        if state is not State.SILENT:
            return self._announce(t)
        self._announced = None
        self._buttons.let_go()
        return [Lost(t, self.name)]

    def _announce(self, t: float) -> list[ControllerEvent]:
        if not self._stale:
            return []
        before, device = self._announced, self._device()
        self._announced, self._stale = device, False
        return [] if device == before else [Connected(t, device, self.hardware.title)]

    def _device(self) -> Device:
        sensor = self.model.sensor if self.state is State.STREAMING else None
        return Device(
            self.name,
            KIND,
            self.button_names,
            accelerometer_of(sensor) if sensor else None,
            swings=bool(sensor) and self.model.one_handed,
            lateness=_LATENESS if sensor else 0.0,
            arrows=self.hardware.has_arrows,
            rumbles=self.hardware.facts.rumbles,
            lights=self.model.lights,
            remedy=N_("Connect the gamepad again."),
        )

    def _battery_news(self, t: float) -> list[Battery]:
        before, self.battery = self.battery, self.hardware.battery
        if self.battery == before:
            return []
        return [Battery(t, self.name, self.battery or 1.0)]  # With no level, it is on its cable.
