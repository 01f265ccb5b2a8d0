"""Gamepads, through SDL's virtual joysticks."""

import ctypes
from ctypes import c_char_p, c_int, c_int16, c_uint16, c_uint32, c_void_p

import pygame
import pytest

from jungle_motion.controllers.gamepad import Gamepads
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.events import Battery, Button, Connected, Control, Lost

KNOWN_LAYOUT, ARCADE_STICK = 1, 3  # SDL_JoystickType
Rumble = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc"""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, c_uint16) for name in ("vendor", "product", "padding")),
        *((name, c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c_char_p),
        *((name, c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", Rumble),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class Bench:
    def __init__(self):
        self.sdl = ctypes.CDLL(pygame.joystick.__file__)  # finds the SDL that pygame itself uses
        self.sdl.SDL_JoystickFromInstanceID.restype = c_void_p
        self.gamepads = Gamepads(SdlEvents(lambda: 0.0))
        self.motors = []
        self._rumble = Rumble(lambda _, low, high: self.motors.append(bool(low or high)) or 0)

    def plug(self, name="Pad", kind=KNOWN_LAYOUT, ids=(0x1234, 1), buttons=15):
        hats = kind != KNOWN_LAYOUT
        description = Description(1, kind, 6, buttons, hats, *ids, name=name.encode())
        description.rumble = self._rumble
        index = self.sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0
        return self.sdl.SDL_JoystickGetDeviceInstanceID(index)

    def unplug(self, pad):
        listed = map(self.sdl.SDL_JoystickGetDeviceInstanceID, range(self.sdl.SDL_NumJoysticks()))
        self.sdl.SDL_JoystickDetachVirtual(list(listed).index(pad))

    def events(self, t=1.0):
        return [ours for event in pygame.event.get() for ours in self.gamepads.handle(event, t)]

    def set(self, pad, part, number, value):
        joystick = c_void_p(self.sdl.SDL_JoystickFromInstanceID(pad))
        getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(joystick, number, c_int16(value))
        return [(event.control, event.down) for event in self.events()]

    def connect(self, **description):
        pad = self.plug(**description)
        assert [type(event) for event in self.events()] == [Connected]
        return pad


@pytest.fixture
def bench():
    pygame.display.init()
    bench = Bench()
    if pygame.joystick.get_count():
        bench.gamepads.close()
        pytest.skip("a real joystick is plugged in")
    pygame.event.clear()
    yield bench
    bench.gamepads.close()


@pytest.mark.parametrize(
    ("button", "control"),
    [
        (pygame.CONTROLLER_BUTTON_A, Control.FLIP),
        (pygame.CONTROLLER_BUTTON_B, Control.GRAB),
        (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, Control.GRAB),
        (pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, Control.GRAB),
        (pygame.CONTROLLER_BUTTON_START, Control.PAUSE),
        (pygame.CONTROLLER_BUTTON_DPAD_UP, Control.UP),
        (pygame.CONTROLLER_BUTTON_DPAD_DOWN, Control.DOWN),
        (pygame.CONTROLLER_BUTTON_DPAD_LEFT, Control.LEFT),
        (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, Control.RIGHT),
    ],
)
def test_a_button_is_one_press_and_one_release(bench, button, control):
    pad = bench.connect()
    assert bench.set(pad, "Button", button, 1) == [(control, True)]
    assert bench.set(pad, "Button", button, 0) == [(control, False)]


def test_other_buttons_and_the_right_stick_do_nothing(bench):
    pad = bench.connect()
    assert bench.set(pad, "Button", pygame.CONTROLLER_BUTTON_Y, 1) == []
    assert bench.set(pad, "Button", pygame.CONTROLLER_BUTTON_BACK, 1) == []
    assert bench.set(pad, "Axis", pygame.CONTROLLER_AXIS_RIGHTX, 32767) == []


def test_a_finger_resting_on_a_shoulder_does_not_swallow_a_grab(bench):
    pad = bench.connect()
    bench.set(pad, "Button", pygame.CONTROLLER_BUTTON_LEFTSHOULDER, 1)
    assert bench.set(pad, "Button", 1, 1) == [(Control.GRAB, False), (Control.GRAB, True)]
    assert bench.set(pad, "Button", 1, 0) == []
    assert bench.set(pad, "Button", pygame.CONTROLLER_BUTTON_LEFTSHOULDER, 0) == [
        (Control.GRAB, False)
    ]


def test_a_trembling_stick_is_one_press(bench):
    pad = bench.connect()
    presses = [bench.set(pad, "Axis", 1, y) for y in (-9000, -21000, -18000, -22000, 30000, 0)]
    assert presses == [
        [],
        [(Control.UP, True)],
        [],
        [],
        [(Control.UP, False), (Control.DOWN, True)],
        [(Control.DOWN, False)],
    ]


def test_a_pad_of_unknown_layout_plays_too(bench):
    pad = bench.connect(kind=ARCADE_STICK)
    assert bench.set(pad, "Button", 0, 1) == [(Control.FLIP, True)]
    assert bench.set(pad, "Button", 1, 1) == [(Control.GRAB, True)]
    assert bench.set(pad, "Hat", 0, pygame.HAT_UP) == [(Control.UP, True)]
    assert bench.set(pad, "Axis", 0, -32768) == [(Control.LEFT, True)]


def test_each_pad_speaks_for_itself(bench):
    pads = [bench.plug(), bench.plug()]
    assert [event.controller for event in bench.events(2.0)] == ["gamepad-1", "gamepad-2"]
    second = c_void_p(bench.sdl.SDL_JoystickFromInstanceID(pads[1]))
    bench.sdl.SDL_JoystickSetVirtualButton(second, 0, 1)
    assert bench.events(3.0) == [Button(3.0, "gamepad-2", Control.FLIP, True)]


def test_a_pad_comes_back_by_the_same_name(bench):
    put_away, dropped = bench.connect(), bench.connect()
    bench.unplug(put_away)
    bench.unplug(dropped)
    assert bench.events() == [Lost(1.0, "gamepad-1"), Lost(1.0, "gamepad-2")]
    bench.plug(name="Another make", ids=(0x4321, 1))
    back = bench.plug()
    assert [event.controller for event in bench.events()] == ["gamepad-3", "gamepad-2"]
    assert bench.set(back, "Button", 0, 1) == [(Control.FLIP, True)]


def test_a_pad_replugged_between_two_frames_keeps_its_name(bench):
    pad, other = bench.connect(), bench.plug(name="Another make", ids=(0x4321, 1))
    bench.unplug(pad)
    bench.plug()
    names = [event.controller for event in bench.events() if isinstance(event, Connected)]
    assert sorted(names) == ["gamepad-1", "gamepad-2"]
    assert bench.set(other, "Button", 0, 1) == [(Control.FLIP, True)]


def test_a_pad_that_is_gone_before_it_is_seen_is_nothing(bench):
    bench.unplug(bench.plug())
    assert bench.events() == []


def test_a_wii_remote_or_a_tilt_sensor_is_no_gamepad(bench):
    bench.plug("Nintendo Wii Remote", ids=(0x057E, 0x0306))
    bench.plug("Nintendo Wii Remote Nunchuk", ARCADE_STICK, (0x057E, 0x0330))
    bench.plug("Accelerometer", ARCADE_STICK, buttons=0)
    assert bench.events() == []
    bench.connect(name="Nintendo Wii Remote Pro Controller", ids=(0x057E, 0x0330))


def test_closing_stops_a_rumble(bench):
    bench.connect()
    bench.gamepads.rumble("gamepad-2", 5)
    assert bench.motors == []
    bench.gamepads.rumble("gamepad-1", 5)
    assert bench.motors == [True]
    bench.gamepads.close()
    assert bench.motors == [True, False]


def test_the_battery_is_reported_when_it_changes(bench, monkeypatch):
    """A virtual joystick has no battery, so this one is given one."""
    level, real = ["full"], pygame.joystick.Joystick

    class Wireless:
        def __init__(self, index):
            self._joystick = real(index)

        def __getattr__(self, name):
            return (
                (lambda: level[0]) if name == "get_power_level" else getattr(self._joystick, name)
            )

    monkeypatch.setattr(pygame.joystick, "Joystick", Wireless)
    bench.plug()
    assert bench.events()[1:] == [Battery(1.0, "gamepad-1", 1.0)]
    anything = pygame.Event(pygame.USEREVENT)
    assert bench.gamepads.handle(anything, 10.0) == []
    level[0] = "low"
    assert bench.gamepads.handle(anything, 20.0) == [Battery(20.0, "gamepad-1", 0.15)]
