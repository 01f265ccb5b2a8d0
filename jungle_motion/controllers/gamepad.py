"""Ordinary gamepads, through SDL: the bottom button flips, the right one or a shoulder grabs."""

import contextlib
import os

import pygame
from pygame._sdl2 import controller as known_pads

from jungle_motion.controllers import stick
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.controllers.source import Feedback, Rumble, Source
from jungle_motion.devices import ButtonNames, Device
from jungle_motion.events import Battery, Button, Connected, Control, ControllerEvent, Lost
from jungle_motion.language import N_

_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # by place, since Nintendo's A is on the right
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # or a release is missed while out of focus
}
_KNOWN_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Control.FLIP,
    pygame.CONTROLLER_BUTTON_B: Control.GRAB,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Control.GRAB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Control.GRAB,
    pygame.CONTROLLER_BUTTON_START: Control.PAUSE,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Control.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Control.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Control.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Control.RIGHT,
}
# For a pad whose layout SDL does not know: the commonest numbering.
_GUESSED_BUTTONS = {
    0: Control.FLIP,
    1: Control.GRAB,
    4: Control.GRAB,
    5: Control.GRAB,
    9: Control.PAUSE,
}
_AXIS_REACH = 32767
_BATTERY = {"empty": 0.05, "low": 0.15, "medium": 0.5, "full": 1.0}  # all that SDL tells
_BATTERY_EVERY = 5.0  # seconds
_WII_REMOTES = (("7e05", "0603"), ("7e05", "3003"))  # vendor and product, as a GUID spells them


class Gamepads(Source):
    def __init__(self, sdl: SdlEvents) -> None:
        self._pumped = sdl.subscribe()
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        self._pads: dict[int, _Pad] = {}  # by SDL's instance id
        self._gone: list[_Pad] = []  # the latest first
        self._battery_due = 0.0
        with contextlib.suppress(pygame.error):  # a system without joysticks still has keys
            pygame.joystick.init()
            known_pads.init()

    def poll(self) -> list[ControllerEvent]:
        return [ours for event, t in self._pumped() for ours in self.handle(event, t)]

    def handle(self, event: pygame.Event, t: float) -> list[ControllerEvent]:
        events: list[ControllerEvent] = []
        if event.type == pygame.JOYDEVICEADDED:
            events += self._adopt(t)
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            if event.type == pygame.JOYDEVICEREMOVED:
                self._gone.insert(0, self._pads.pop(event.instance_id))
                pad.close()
                return [Lost(t, pad.name)]
            events += pad.handle(event, t)
        if t >= self._battery_due:  # pygame has no event for it
            self._battery_due = t + _BATTERY_EVERY
            events += [news for pad in self._pads.values() for news in pad.battery_news(t)]
        return events

    def give(self, controller: str, feedback: Feedback) -> None:
        if isinstance(feedback, Rumble):
            self.rumble(controller, feedback.seconds)

    def rumble(self, controller: str, seconds: float) -> None:
        for pad in self._pads.values():
            if pad.name == controller:
                pad.joystick.rumble(0.7, 0.7, max(1, round(seconds * 1000)))  # 0 is for ever

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()
        known_pads.quit()
        pygame.joystick.quit()

    def _adopt(self, t: float) -> list[Connected]:
        """Looks at every device, because an event's index is stale once another is unplugged."""
        fresh = []
        for index in range(pygame.joystick.get_count()):
            with contextlib.suppress(pygame.error):  # gone again, or not ours to open
                joystick = pygame.joystick.Joystick(index)
                if not _can_play(joystick):
                    joystick.quit()
                elif (instance := joystick.get_instance_id()) not in self._pads:
                    layout = (
                        known_pads.Controller(index) if known_pads.is_controller(index) else None
                    )
                    pad = self._pads[instance] = _Pad(self._name(joystick), joystick, layout)
                    fresh.append(Connected(t, _device(pad.name)))
                    self._battery_due = t
        return fresh

    def _name(self, joystick: pygame.joystick.JoystickType) -> str:
        """SDL tells only the model, so a pad is taken for the last of its model to leave."""
        for pad in self._gone:
            if pad.model == joystick.get_guid():
                self._gone.remove(pad)
                return pad.name
        return f"gamepad-{len(self._pads) + len(self._gone) + 1}"


class _Pad:
    def __init__(
        self,
        name: str,
        joystick: pygame.joystick.JoystickType,
        layout: known_pads.Controller | None,
    ) -> None:
        self.name, self.joystick, self.model = name, joystick, joystick.get_guid()
        self._layout = layout
        self._axes = [0.0, 0.0]
        self._held: dict[int | str, Control] = {}  # by button number, "stick" or "hat"
        self._battery: float | None = None

    def handle(self, event: pygame.Event, t: float) -> list[Button]:
        """SDL reports a known pad twice, by layout and by number."""
        match event.type, bool(self._layout):
            case (pygame.CONTROLLERBUTTONDOWN, True):
                return self._hold(t, event.button, _KNOWN_BUTTONS.get(event.button))
            case (pygame.JOYBUTTONDOWN, False):
                return self._hold(t, event.button, _GUESSED_BUTTONS.get(event.button))
            case (pygame.CONTROLLERBUTTONUP, True) | (pygame.JOYBUTTONUP, False):
                return self._hold(t, event.button, None)
            case (pygame.CONTROLLERAXISMOTION, True) | (pygame.JOYAXISMOTION, False) if (
                event.axis < 2
            ):
                self._axes[event.axis] = event.value / (_AXIS_REACH if self._layout else 1)
                return self._point(t, "stick", self._axes[0], -self._axes[1])
            case (pygame.JOYHATMOTION, False):
                return self._point(t, "hat", *event.value)
        return []

    def battery_news(self, t: float) -> list[Battery]:
        before, self._battery = self._battery, _BATTERY.get(self.joystick.get_power_level())
        if self._battery == before:
            return []
        return [
            Battery(t, self.name, self._battery or 1.0)
        ]  # no level any more: it is on its cable

    def close(self) -> None:
        self.joystick.stop_rumble()
        if self._layout:
            self._layout.quit()
        self.joystick.quit()

    def _point(self, t: float, part: str, x: float, y: float) -> list[Button]:
        return self._hold(t, part, stick.direction(x, y, self._held.get(part)))

    def _hold(self, t: float, part: int | str, control: Control | None) -> list[Button]:
        """Every press counts, even while a finger rests on another button of the same meaning."""
        if self._held.get(part) is control:
            return []
        released = self._held.pop(part, None)
        events = []
        if released and released not in self._held.values():
            events.append(Button(t, self.name, released, False))
        if control:
            if control in self._held.values():
                events.append(Button(t, self.name, control, False))
            events.append(Button(t, self.name, control, True))
            self._held[part] = control
        return events


def _device(name: str) -> Device:
    buttons, remedy = ButtonNames("A", "B", "Start"), N_("Connect the gamepad again.")
    return Device(name, "gamepad", buttons, arrows=True, rumbles=True, remedy=remedy)


def _can_play(joystick: pygame.joystick.JoystickType) -> bool:
    """A laptop's tilt sensor is a joystick too, and so is a Wii Remote paired to the desktop."""
    guid = joystick.get_guid()
    # The Wii U's gamepad has the Remote Plus's numbers.
    remote = (guid[8:12], guid[16:20]) in _WII_REMOTES and "Pro" not in joystick.get_name()
    return joystick.get_numbuttons() >= 2 and not remote
