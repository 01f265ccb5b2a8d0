"""Turns SDL's button, axis and hat events into presses and releases of named inputs."""

from typing import NamedTuple

import pygame

from jungle_motion.controllers import stick
from jungle_motion.events import Control

_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
    *("misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger",
}
_AXIS_REACH = 32767
_PULLED, _LET_GO = 0.6, 0.45  # of a trigger's travel; a worn one does not spring all the way back
_WAYS = (Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT)
DIRECTIONS = {f"{part}{way}": way for part in ("dp", "stick") for way in _WAYS}


class Change(NamedTuple):
    t: float
    input: str  # SDL's name for a button, its number from 1 on an unmapped pad, or "stickup"
    down: bool

    @property
    def of_stick(self) -> bool:
        return self.input.startswith("stick")

    @property
    def analogue(self) -> bool:
        return self.of_stick or self.input in _TRIGGERS.values()


class Inputs:
    def __init__(self, mapped: bool, first_axis: int = 0) -> None:
        """`first_axis` is the horizontal one of the stick that works menus."""
        self._mapped, self._first_axis = mapped, first_axis
        self._stick = [0.0, 0.0]
        self._pointing: dict[str, Control | None] = {"stick": None, "dp": None}
        self._pulled: set[str] = set()

    def read(self, event: pygame.Event, t: float) -> list[Change]:
        """SDL reports a mapped pad twice, by name and by number."""
        match event.type, self._mapped:
            case (pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP, True):
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return [Change(t, _BUTTONS[event.button], down)]
            case (pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP, False):
                return [Change(t, str(event.button + 1), event.type == pygame.JOYBUTTONDOWN)]
            case (pygame.CONTROLLERAXISMOTION, True) if event.axis in _TRIGGERS:
                return self._pull(t, _TRIGGERS[event.axis], event.value / _AXIS_REACH)
            case (pygame.CONTROLLERAXISMOTION, True):
                return self._lean(t, event.axis - self._first_axis, event.value / _AXIS_REACH)
            case (pygame.JOYAXISMOTION, False):
                return self._lean(t, event.axis, event.value)
            case (pygame.JOYHATMOTION, False):
                return self._point(t, "dp", *event.value)
        return []

    def _pull(self, t: float, trigger: str, reach: float) -> list[Change]:
        was_down = trigger in self._pulled
        if (reach > (_LET_GO if was_down else _PULLED)) == was_down:
            return []
        self._pulled ^= {trigger}
        return [Change(t, trigger, not was_down)]

    def _lean(self, t: float, axis: int, reach: float) -> list[Change]:
        if axis not in (0, 1):
            return []
        self._stick[axis] = reach
        return self._point(t, "stick", self._stick[0], -self._stick[1])

    def _point(self, t: float, part: str, x: float, y: float) -> list[Change]:
        before = self._pointing[part]
        after = self._pointing[part] = stick.direction(x, y, before)
        if after is before:
            return []
        return [Change(t, f"{part}{way}", way is after) for way in (before, after) if way]
