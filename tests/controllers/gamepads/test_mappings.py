"""A left Joy-Con as Linux's own driver shows it, under the mapping that the real SDL picks."""

import ctypes
import os

import pygame
import pytest

from jungle_motion.controllers.gamepads import mappings, sdl_library
from jungle_motion.controllers.gamepads.models import SIDEWAYS_JOY_CON
from jungle_motion.events import Control
from tests.virtual_gamepads import Make

# They are in the order of hid-nintendo's key codes, which is how SDL numbers them.
BUTTONS = ("capture", "L", "SL", "ZL", "SR", "minus", "stick", "up", "down", "left", "right")
JOY_CON = Make("Joy-Con (L)", (0x057E, 0x2006), " ".join(map(str, range(len(BUTTONS)))), "x y")
GUID = "050067007e0500000620000001800000"  # SDL puts a checksum of the name into a real pad's.


class Guid(ctypes.Structure):
    _fields_ = (("data", ctypes.c_uint8 * 16),)


@pytest.fixture
def joy_con(bench):
    """A virtual pad has a GUID of its own, so it is given the mapping that SDL has for the real."""
    sdl = sdl_library.library()
    sdl.SDL_GameControllerMappingForGUID.restype = ctypes.c_char_p
    mapping = sdl.SDL_GameControllerMappingForGUID(Guid.from_buffer_copy(bytes.fromhex(GUID)))
    first = bench.plug(JOY_CON)
    guid = pygame.joystick.Joystick(0).get_guid()
    first.unplug()
    parts = [part for part in mapping.split(b",")[1:] if not part.startswith(b"crc:")]
    assert sdl.SDL_GameControllerAddMapping(b",".join([guid.encode(), *parts])) >= 0
    return bench.connect(JOY_CON)


def test_a_left_joy_con_on_its_side_flips_grabs_and_pauses(bench, joy_con):
    assert bench.gamepads.pads[0].model is SIDEWAYS_JOY_CON
    does = {name: bench.tap(str(number), joy_con) for number, name in enumerate(BUTTONS)}
    assert {name: heard[0][1] for name, heard in does.items() if heard} == {
        "left": Control.FLIP,  # On its side, this is the bottom one.
        "down": Control.GRAB,
        "SL": Control.GRAB,
        "SR": Control.GRAB,
        "minus": Control.PAUSE,
        "up": Control.SPARE_1,
        "right": Control.SPARE_2,
    }


def test_a_sideways_joy_cons_stick_is_turned_with_it(bench, joy_con):
    assert bench.set(joy_con, "x", 1) == [(Control.UP, True)]
    bench.set(joy_con, "x", 0)
    assert bench.set(joy_con, "y", 1) == [(Control.RIGHT, True)]


def test_a_players_own_mappings_are_kept_and_have_the_last_word(monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", "their own")
    mappings.correct_mappings()
    mappings.correct_mappings()
    assert os.environ["SDL_GAMECONTROLLERCONFIG"].splitlines()[1:] == ["their own"]
