"""The window or the TV, and how many pixels the machine can afford to fill."""

import os
from collections import deque

import pygame

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.storage.settings import Settings
from jungle_motion.ui.art.characters import Mood, animal_sprite
from jungle_motion.ui.canvas import Canvas

FRAME = 1 / 60
HEIGHTS = (1440, 1080, 720)  # to fall back on
WATCHED = 120  # frames; if most of them run late, the resolution goes down
SMALLEST = (640, 480)
TALLEST_SHARE = 5 / 6  # of the desktop; the rest is for a title bar and a taskbar, at any scaling
BORDERS = 32  # pixels


def use_real_pixels() -> None:
    """Call before SDL starts, or Windows stretches and blurs the game on a scaled desktop."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")


def windowed_size(desktop: tuple[int, int], tallest: int | None = None) -> tuple[int, int]:
    """The largest usual size that fits on the desktop, or else the largest of the same shape."""
    width, height = desktop
    room = min(tallest or height, int(height * TALLEST_SHARE), (width - BORDERS) * 9 // 16)
    rows = next((h for h in HEIGHTS if h <= room), room)
    return max(rows * 16 // 9, SMALLEST[0]), max(rows, SMALLEST[1])


class Window:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._tallest: int | None = None
        self._late: deque[bool] = deque(maxlen=WATCHED)
        pygame.display.set_caption("Jungle Motion")
        pygame.display.set_icon(animal_sprite(Animal.MONKEY, Mood.WINNING, 64))
        self._open()

    def canvas(self) -> Canvas:
        if self._wanted != self._opened:
            self._open()
        surface = pygame.display.get_surface()
        assert surface
        return Canvas(surface)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWDISPLAYCHANGED and not self._settings.full_screen:
            self._settings.display = event.display_index
            self._opened = self._wanted
        elif event.type == pygame.VIDEORESIZE and not self._settings.full_screen:
            size = (max(event.w, SMALLEST[0]), max(event.h, SMALLEST[1]))
            if size != event.size:
                pygame.display.set_mode(size, pygame.RESIZABLE)

    def note_frame(self, seconds: float) -> None:
        """How long a frame took to make."""
        self._late.append(seconds > FRAME)
        if sum(self._late) > 0.75 * WATCHED:
            height = self.canvas().surface.get_height()
            self._tallest = next((h for h in HEIGHTS if h < height), self._tallest)
            self._late.clear()

    @property
    def _wanted(self) -> tuple[bool, int, int | None]:
        return self._settings.full_screen, self._settings.display, self._tallest

    def _open(self) -> None:
        desktops = pygame.display.get_desktop_sizes()
        display = self._settings.display if self._settings.display < len(desktops) else 0
        width, height = desktops[display]
        if self._settings.full_screen:
            rows = min(height, self._tallest or height)
            size = (width * rows // height, rows)
            flags = pygame.FULLSCREEN | (pygame.SCALED if rows < height else 0)
        else:
            size, flags = windowed_size((width, height), self._tallest), pygame.RESIZABLE
        try:
            if pygame.display.get_surface() and pygame.display.is_fullscreen():
                # A window keeps the screen's size as it leaves full screen, whatever is asked.
                pygame.display.set_mode(pygame.display.get_window_size(), display=display)
            # No vsync: waiting for it would stop key presses from being stamped on time.
            pygame.display.set_mode(size, flags, display=display)
        except pygame.error as error:
            raise UserError(f"no window could be opened ({error}); check the display") from None
        pygame.mouse.set_visible(False)
        pygame.display.set_allow_screensaver(False)
        pygame.key.stop_text_input()  # or an input method would swallow accent keys
        self._opened = self._wanted
