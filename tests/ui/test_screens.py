"""Large screens, slow machines, and displays that come and go, on SDL's own software renderer."""

import ctypes
import sys
from types import SimpleNamespace

import pygame
import pytest

from jungle_motion.controllers.gamepads import sdl_library
from jungle_motion.ui.window import mac_displays
from jungle_motion.ui.window.renderer import Renderer
from jungle_motion.ui.window.resolution import FRAME, WATCHED, Resolution
from tests.ui.couch import couch

UHD = (3840, 2160)
ALLOW_HIGHDPI = 0x2000  # one of SDL's flags for a window


def run_frames(resolution, one_late_in, count=WATCHED):
    for frame in range(count):
        resolution.note_frame(FRAME * (0.5 if frame % one_late_in else 1.2))


def sdl_window(sofa):
    return ctypes.c_void_p(sdl_library.library().SDL_GetWindowFromID(sofa.loop.window._window.id))


def test_a_4k_screen_is_drawn_at_1296_rows_from_the_first_frame():
    with couch(UHD) as sofa:
        assert sofa.loop.window.canvas().surface.size == (2304, 1296)


@pytest.mark.parametrize(("one_late_in", "rows"), [(1, 1080), (6, 1080), (30, 1296)])
def test_the_resolution_goes_down_when_a_sixth_of_the_frames_are_late(one_late_in, rows):
    resolution = Resolution()
    run_frames(resolution, one_late_in, count=5 * WATCHED)
    resolution.review(1296)
    assert resolution.size_for(UHD) == (rows * 16 // 9, rows)


def test_the_resolution_stays_while_cards_count():
    with couch((1200, 900)) as sofa:
        sofa.keys("z", "i")
        sofa.deal("1y", "4y")
        sofa.until(lambda: sofa.playing)
        run_frames(sofa.loop.window.resolution, one_late_in=1)
        sofa.frame()
        assert sofa.loop.canvas.surface.size == (1200, 900)
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause)
        sofa.frame()
        assert sofa.loop.canvas.surface.size == (960, 720)


@pytest.mark.parametrize(("slow_part", "rows"), [("draw", 720), ("show", 780)])
def test_slow_drawing_costs_resolution_and_a_slow_display_does_not(slow_part, rows, monkeypatch):
    monkeypatch.setattr("jungle_motion.ui.window.resolution.MOST_LATE", 2)
    with couch((1040, 780)) as sofa:
        end = sofa.clock() + 0.2

        def take_long(_canvas):
            sofa.clock.ahead += 2 * FRAME
            sofa.loop.stopping = sofa.clock() > end

        monkeypatch.setattr(
            sofa.scene if slow_part == "draw" else sofa.loop.window, slow_part, take_long
        )
        sofa.loop.run()
        assert sofa.loop.canvas.surface.height == rows


def test_a_smaller_picture_is_stretched_smoothly_over_the_whole_window():
    with couch((1440, 1080)) as sofa:
        window = sofa.loop.window
        window.canvas()
        run_frames(window.resolution, one_late_in=1)
        canvas = window.canvas()
        canvas.surface.fill("white")
        canvas.surface.fill("black", (0, 0, 101, 720))
        window.show(canvas)
        sdl, row = sdl_library.library(), (ctypes.c_uint8 * (3 * 1440))()
        sdl.SDL_GetRenderer.restype = ctypes.c_void_p
        renderer = ctypes.c_void_p(sdl.SDL_GetRenderer(sdl_window(sofa)))
        rgb24, last_row = 0x17101803, (ctypes.c_int * 4)(0, 1079, 1440, 1)
        assert sdl.SDL_RenderReadPixels(renderer, last_row, rgb24, row, len(row)) == 0
    reds = row[::3]
    assert (reds[148], reds[155], reds[-1]) == (0, 255, 255)
    assert any(40 < red < 215 for red in reds[148:155])


def test_a_retina_screen_is_drawn_in_its_own_pixels(monkeypatch):
    """As on macOS, a window has two pixels to the point only if it asked for them."""
    with couch((800, 600)) as sofa:
        asked = sdl_library.library().SDL_GetWindowFlags(sdl_window(sofa)) & ALLOW_HIGHDPI
        monkeypatch.setattr(Renderer, "pixels", (1600, 1200) if asked else (800, 600))
        assert sofa.loop.window.canvas().surface.size == (1600, 1200)


@pytest.fixture
def mac(monkeypatch):
    """The ids of a Mac's displays. As on a Mac, SDL learns of them only as it starts."""
    displays, listed, start_sdl = [1], [], pygame.display.init

    def active_displays(_most, ids, count):
        ids[: len(displays)], count[0] = displays, len(displays)

    def start_and_list():
        if not pygame.display.get_init():
            listed[:] = [(1024, 768)] * len(displays)
        start_sdl()

    system = SimpleNamespace(CGGetActiveDisplayList=active_displays)
    monkeypatch.setattr(mac_displays, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))
    monkeypatch.setattr(mac_displays, "core_graphics", lambda: system)
    monkeypatch.setattr(pygame.display, "init", start_and_list)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: listed)
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(listed))
    pygame.display.quit()
    return displays


def test_a_tv_that_is_plugged_into_a_mac_later_is_listed_and_the_keys_still_work(mac):
    with couch() as sofa:
        mac.append(2)
        sofa.frame()
        assert pygame.display.get_num_displays() == 2
        sofa.keys("z")
        assert sofa.party.holding("keys-1")


def test_a_mac_whose_displays_sleep_keeps_its_window(mac):
    with couch() as sofa:
        mac.clear()
        sofa.frame()
        assert sofa.loop.canvas.surface.size == (960, 720)


def test_typing_goes_on_after_the_window_has_been_opened_again(mac):
    is_typing = sdl_library.library().SDL_IsTextInputActive
    with couch() as sofa:
        for typist in (None, print):
            if typist:
                sofa.inputs.keyboard.start_typing(typist)
            sofa.app.settings.full_screen = bool(typist)
            mac.append(len(mac) + 1)
            sofa.frame()
            sofa.frame()
            assert bool(is_typing()) == bool(typist)
