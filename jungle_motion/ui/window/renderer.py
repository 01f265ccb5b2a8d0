"""SDL's renderer, which copies a picture to a window and stretches it on the graphics card.

It is called through ctypes because pygame's wrapper keeps the GIL. The threads that stamp swings
would then wait for the display.
"""

import ctypes
from ctypes import byref, c_char_p, c_int, c_uint32, c_void_p
from functools import cache

import pygame
from pygame import Surface

from jungle_motion.controllers.gamepads import sdl_library

_XRGB8888, _MASKS = 0x16161804, (0xFF0000, 0xFF00, 0xFF, 0)  # SDL's and pygame's for one format
_STREAMING = 1  # SDL_TEXTUREACCESS_STREAMING
_LINEAR = 1  # SDL_ScaleModeLinear
_ANY_DRIVER = -1

_SIGNATURES = {
    "SDL_GetError": (c_char_p,),
    "SDL_GetWindowFromID": (c_void_p, c_uint32),
    "SDL_CreateRenderer": (c_void_p, c_void_p, c_int, c_uint32),
    "SDL_DestroyRenderer": (None, c_void_p),
    "SDL_GetRendererOutputSize": (c_int, c_void_p, c_void_p, c_void_p),
    "SDL_RenderSetLogicalSize": (c_int, c_void_p, c_int, c_int),
    "SDL_RenderClear": (c_int, c_void_p),
    "SDL_RenderCopy": (c_int, c_void_p, c_void_p, c_void_p, c_void_p),
    "SDL_RenderPresent": (None, c_void_p),
    "SDL_CreateTexture": (c_void_p, c_void_p, c_uint32, c_int, c_int, c_int),
    "SDL_DestroyTexture": (None, c_void_p),
    "SDL_SetTextureScaleMode": (c_int, c_void_p, c_int),
    "SDL_UpdateTexture": (c_int, c_void_p, c_void_p, c_void_p, c_int),
}


@cache
def _sdl() -> ctypes.CDLL:
    sdl = sdl_library.library()
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    return sdl


def _created(pointer: int | None) -> int:
    if not pointer:
        raise pygame.error(_sdl().SDL_GetError().decode(errors="replace"))
    return pointer


def blank_picture(size: tuple[int, int]) -> Surface:
    """A surface in the format that `Renderer.show` takes."""
    return Surface(size, 0, 32, _MASKS)


class Renderer:
    def __init__(self, window: pygame.Window) -> None:
        sdl = _sdl()
        # No vsync: waiting for it would stop key presses from being stamped on time.
        self._renderer = _created(
            sdl.SDL_CreateRenderer(sdl.SDL_GetWindowFromID(window.id), _ANY_DRIVER, 0)
        )
        self._texture: int | None = None
        self._texture_size = (0, 0)

    @property
    def pixels(self) -> tuple[int, int]:
        """The window's size. On a Retina screen, it is twice what the window says."""
        width, height = c_int(), c_int()
        _sdl().SDL_GetRendererOutputSize(self._renderer, byref(width), byref(height))
        return max(1, width.value), max(1, height.value)

    def show(self, picture: Surface) -> None:
        """From now on, SDL also gives the mouse's position in this picture's pixels."""
        sdl, renderer = _sdl(), self._renderer
        if not self._texture or picture.size != self._texture_size:
            self.drop_texture()
            texture = sdl.SDL_CreateTexture(renderer, _XRGB8888, _STREAMING, *picture.size)
            self._texture, self._texture_size = _created(texture), picture.size
            sdl.SDL_SetTextureScaleMode(texture, _LINEAR)
            sdl.SDL_RenderSetLogicalSize(renderer, *picture.size)
        sdl.SDL_UpdateTexture(self._texture, None, picture._pixels_address, picture.get_pitch())
        sdl.SDL_RenderClear(renderer)
        sdl.SDL_RenderCopy(renderer, self._texture, None, None)
        sdl.SDL_RenderPresent(renderer)

    def drop_texture(self) -> None:
        if self._texture:
            _sdl().SDL_DestroyTexture(self._texture)
        self._texture = None

    def close(self) -> None:
        self.drop_texture()
        _sdl().SDL_DestroyRenderer(self._renderer)
