"""What pygame does not wrap, called through ctypes in the SDL that pygame has already loaded.

A pad is named by SDL's instance id. If it has been unplugged, SDL checks the null handle itself.
"""

import ctypes
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from ctypes import c_char_p, c_int, c_uint8, c_uint16, c_void_p
from functools import cache
from typing import NamedTuple

import pygame

SENSOR_UPDATE = 0x659  # SDL_CONTROLLERSENSORUPDATE
ACCELEROMETER = 1  # SDL_SENSOR_ACCEL
EVENT_SIZE = 56  # bytes
_READING = "8xi4x3fQ"  # This picks a `Reading` out of an SDL_ControllerSensorEvent.
_SENSOR_EVENT = struct.Struct(f"{_READING}{EVENT_SIZE - struct.calcsize(_READING)}x")
_BATCH = 128  # events
_GET_EVENT = 2  # SDL_GETEVENT

_SIGNATURES = {
    "SDL_JoystickGetDeviceInstanceID": (c_int, c_int),
    "SDL_JoystickFromInstanceID": (c_void_p, c_int),
    "SDL_JoystickGetVendor": (c_uint16, c_void_p),
    "SDL_JoystickGetProduct": (c_uint16, c_void_p),
    "SDL_JoystickGetSerial": (c_char_p, c_void_p),
    "SDL_JoystickPath": (c_char_p, c_void_p),
    "SDL_JoystickHasRumble": (c_int, c_void_p),
    "SDL_JoystickSetLED": (c_int, c_void_p, c_uint8, c_uint8, c_uint8),
    "SDL_JoystickSetPlayerIndex": (None, c_void_p, c_int),
    "SDL_GameControllerFromInstanceID": (c_void_p, c_int),
    "SDL_GameControllerGetType": (c_int, c_void_p),
    "SDL_GameControllerSetSensorEnabled": (c_int, c_void_p, c_int, c_int),
}

Reading = tuple[int, float, float, float, int]  # instance id; x, y and z in m/s²; microseconds


class Facts(NamedTuple):
    vendor: int
    product: int
    type: int  # an SDL_GameControllerType
    serial: str
    path: str
    rumbles: bool


@cache
def library() -> ctypes.CDLL:
    """Windows finds a loaded library by name. Elsewhere a module's symbols include its SDL's."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
    if sys.platform == "win32":
        with suppress(OSError):  # Wine's XInput crashes if SDL unloads it, so it is kept loaded.
            ctypes.CDLL("xinput1_4.dll")
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    return sdl


def instances() -> list[int]:
    """In the order of pygame's device indexes. Asking this opens nothing."""
    return list(map(library().SDL_JoystickGetDeviceInstanceID, range(pygame.joystick.get_count())))


def facts_of(instance: int) -> Facts:
    sdl = library()
    joystick = sdl.SDL_JoystickFromInstanceID(instance)
    return Facts(
        sdl.SDL_JoystickGetVendor(joystick),
        sdl.SDL_JoystickGetProduct(joystick),
        sdl.SDL_GameControllerGetType(sdl.SDL_GameControllerFromInstanceID(instance)),
        (sdl.SDL_JoystickGetSerial(joystick) or b"").decode(errors="replace"),
        (sdl.SDL_JoystickPath(joystick) or b"").decode(errors="replace"),
        bool(sdl.SDL_JoystickHasRumble(joystick)),
    )


def start_accelerometer(instance: int) -> bool:
    """It fails if the pad has none, or if SDL's driver for the pad cannot reach it."""
    sdl = library()
    pad = sdl.SDL_GameControllerFromInstanceID(instance)
    return bool(sdl.SDL_GameControllerSetSensorEnabled(pad, ACCELEROMETER, True) == 0)


def show_player(instance: int, number: int | None) -> None:
    sdl = library()
    joystick = sdl.SDL_JoystickFromInstanceID(instance)
    sdl.SDL_JoystickSetPlayerIndex(joystick, -1 if number is None else number)


def show_colour(instance: int, colour: tuple[int, int, int]) -> None:
    """A pad with no light bar ignores it."""
    sdl = library()
    sdl.SDL_JoystickSetLED(sdl.SDL_JoystickFromInstanceID(instance), *colour)


_events = ctypes.create_string_buffer(_BATCH * EVENT_SIZE)
_bytes_of_events = memoryview(_events).cast("B")


@cache
def _peep_events() -> Callable[..., int]:
    """It runs at every pump, so it is called the cheapest way: unchecked, and keeping the GIL."""
    return ctypes.PyDLL(library()._name, handle=library()._handle).SDL_PeepEvents


def take_readings() -> list[pygame.Event]:
    """Takes them out of SDL's queue, where pygame would drop them, still packed."""
    taken, count = [], _BATCH
    while count == _BATCH:
        count = _peep_events()(_events, _BATCH, _GET_EVENT, SENSOR_UPDATE, SENSOR_UPDATE)
        if count > 0:
            packed = _bytes_of_events[: count * EVENT_SIZE].tobytes()
            taken.append(pygame.Event(SENSOR_UPDATE, {"packed": packed}))
    return taken


def readings_in(event: pygame.Event) -> Iterator[Reading]:
    return _SENSOR_EVENT.iter_unpack(getattr(event, "packed", b""))
