"""Gamepads made of SDL's virtual joysticks.

Those have no serial and no accelerometer, so the two calls that ask for them are answered here.
Readings go through SDL's own queue. tests/radio has pads that SDL's real drivers read.
"""

import ctypes
import struct
from contextlib import contextmanager
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p
from typing import NamedTuple
from unittest.mock import patch

import pygame

from jungle_motion.controllers.gamepads import sdl_library

GRAVITY = 9.80665
_Rumble = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)
_SetPlayer = ctypes.CFUNCTYPE(None, c_void_p, c_int)
_SetColour = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint8, c_uint8, c_uint8)
BUTTONS = (
    "a b x y back guide start leftstick rightstick leftshoulder rightshoulder"
    " dpup dpdown dpleft dpright"
)
AXES = "leftx lefty rightx righty lefttrigger righttrigger"


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc"""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        *((name, c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("userdata", "update")),
        ("set_player", _SetPlayer),
        ("rumble", _Rumble),
        ("rumble_triggers", c_void_p),
        ("set_colour", _SetColour),
        ("send_effect", c_void_p),
    )


class Make(NamedTuple):
    name: str
    ids: tuple[int, int]
    buttons: str = BUTTONS  # Numbers in place of names leave the pad without a mapping.
    axes: str = AXES
    moves: bool = False


XBOX = Make("Xbox 360 Controller", (0x045E, 0x028E))
DUALSHOCK = Make("PS4 Controller", (0x054C, 0x09CC), moves=True)
DUALSENSE = Make("DualSense", (0x054C, 0x0CE6), moves=True)
SWITCH_PRO = Make("Switch Pro Controller", (0x057E, 0x2009), moves=True)
LEFT_JOY_CON = Make(
    "Joy-Con (L)",
    (0x057E, 0x2006),
    "back leftstick leftshoulder dpup dpdown dpleft dpright",
    "leftx lefty lefttrigger",
    moves=True,
)
RIGHT_JOY_CON = Make(
    "Joy-Con (R)",
    (0x057E, 0x2007),
    "a b x y guide start rightstick rightshoulder",
    "rightx righty righttrigger",
    moves=True,
)
ARCADE_STICK = Make("Arcade stick", (0x1234, 1), "1 2 3 4 5 6 7 8 9 10", "leftx lefty")


class VirtualPad:
    def __init__(self, make, serial, port):
        self.make, self.serial, self.port = make, serial, port
        self.motors, self.player, self.colour = [], None, None
        self._sdl, self._microseconds = sdl_library.library(), 0
        self._buttons, self._axes = make.buttons.split(), make.axes.split()
        mapped = bool(self._buttons) and not self._buttons[0].isdigit()
        self._description = description = _Description(
            *(1, 1 if mapped else 3, len(self._axes), len(self._buttons), not mapped, *make.ids),
            name=make.name.encode(),
            set_player=_SetPlayer(lambda _, number: setattr(self, "player", number)),
            rumble=_Rumble(lambda _, low, high: self.motors.append(bool(low or high)) or 0),
            set_colour=_SetColour(lambda _, *colour: setattr(self, "colour", colour) or 0),
        )
        if mapped:
            description.button_mask = sum(1 << BUTTONS.split().index(b) for b in self._buttons)
            description.axis_mask = sum(1 << AXES.split().index(axis) for axis in self._axes)
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.instance = sdl_library.instances()[index]

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(sdl_library.instances().index(self.instance))

    def set(self, part, value):
        """A button to 0 or 1, an axis or a trigger from -1 to 1, or "hat" to one of pygame's."""
        joystick = c_void_p(self._sdl.SDL_JoystickFromInstanceID(self.instance))
        if part == "hat":
            self._sdl.SDL_JoystickSetVirtualHat(joystick, 0, value)
        elif part in self._axes:
            reach = c_int16(round(value * 32767))
            self._sdl.SDL_JoystickSetVirtualAxis(joystick, self._axes.index(part), reach)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(joystick, self._buttons.index(part), value)

    def feel(self, forward=0.0, up=1.0, after=5000):
        """Sends one reading in g, `after` so many microseconds on the pad's own clock."""
        self._microseconds += after
        head = sdl_library.SENSOR_UPDATE, 0, self.instance, sdl_library.ACCELEROMETER
        event = struct.pack(
            "IIii3fQ", *head, 0, up * GRAVITY, -forward * GRAVITY, self._microseconds
        )
        assert self._sdl.SDL_PushEvent(event.ljust(sdl_library.EVENT_SIZE, b"\0")) == 1


@contextmanager
def virtual_gamepads():
    """Gives the function that plugs one in."""
    pads, facts_of = {}, sdl_library.facts_of

    def plug(make=XBOX, serial="", port=""):
        pad = VirtualPad(make, serial, port)
        pads[pad.instance] = pad
        return pad

    def told_facts(instance):
        return facts_of(instance)._replace(serial=pads[instance].serial, path=pads[instance].port)

    with (
        patch.object(sdl_library, "facts_of", told_facts),
        patch.object(sdl_library, "start_accelerometer", lambda n: pads[n].make.moves),
    ):
        try:
            yield plug
        finally:
            for pad in pads.values():  # SDL must not call back into a pad that Python has freed.
                if pygame.joystick.get_init() and pad.instance in sdl_library.instances():
                    pad.unplug()
