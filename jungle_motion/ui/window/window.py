"""The window or the TV. Each frame is drawn on a picture, which is then stretched to fill it."""

import os

import pygame
from pygame import Rect

from jungle_motion.animals import Animal
from jungle_motion.drawing.art.characters import Mood, animal_sprite
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.errors import UserError
from jungle_motion.storage.settings import Settings
from jungle_motion.ui.window.mac_displays import mac_displays
from jungle_motion.ui.window.renderer import Renderer, blank_picture
from jungle_motion.ui.window.resolution import HEIGHTS, Resolution

SMALLEST = (640, 480)
TALLEST_SHARE = 5 / 6  # of the desktop; the rest is for a title bar and a taskbar, at any scaling
BORDERS = 32  # pixels


def set_sdl_hints() -> None:
    """Call before SDL starts."""
    # Without this, SDL itself gives up a keyboard that the game has taken hold of.
    os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
    # Without this, a scaled Windows desktop stretches and blurs the game.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Without this, an input method's list of candidates is hidden.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")


def windowed_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest usual size that fits on the desktop, or else the largest of the same shape."""
    width, height = desktop
    room = min(int(height * TALLEST_SHARE), (width - BORDERS) * 9 // 16)
    rows = next((h for h in HEIGHTS if h <= room), room)
    return max(rows * 16 // 9, SMALLEST[0]), max(rows, SMALLEST[1])


class Window:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.resolution = Resolution()
        self._picture = blank_picture((1, 1))
        self._text_field: Rect | None = None
        self._open()

    def canvas(self, may_stall: bool = True) -> Canvas:
        """A new resolution or display takes a moment, so it waits until that does no harm."""
        if may_stall:
            self.resolution.review(self._picture.height)
            self._follow_displays()
        size = self.resolution.size_for(self._renderer.pixels)
        if size != self._picture.size:
            self._picture = blank_picture(size)
        return Canvas(self._picture)

    def show(self, canvas: Canvas) -> None:
        self._renderer.show(self._picture)
        field = canvas.text_field and self._in_points(canvas, canvas.text_field)
        if field and field != self._text_field:
            pygame.key.set_text_input_rect(field)
        self._text_field = field

    def keep_the_keyboard(self, keep: bool) -> None:
        """While it does, neither a shortcut nor a click can bring another window to the front."""
        if keep != self._window.grab_keyboard:
            self._window.grab_keyboard = self._window.grab_mouse = keep

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWDISPLAYCHANGED and not self._settings.full_screen:
            self._settings.display = event.display_index
            self._placed = self._wanted
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self._renderer.drop_texture()

    def close(self) -> None:
        self._renderer.close()
        self._window.destroy()

    @property
    def _wanted(self) -> tuple[bool, int]:
        """Whether to fill the screen, and which. A TV that is missing is used once it is back."""
        display = self._settings.display
        is_there = display < pygame.display.get_num_displays()
        return self._settings.full_screen, display if is_there else 0

    def _open(self) -> None:
        self._mac_displays = mac_displays()
        try:
            self._window = pygame.Window(
                "Jungle Motion", hidden=True, resizable=True, allow_high_dpi=True
            )
            self._renderer: Renderer = Renderer(self._window)
            self._window.minimum_size = SMALLEST
            self._window.set_icon(animal_sprite(Animal.MONKEY, Mood.WINNING, 64))
            self._place()
            self._window.show()
        except pygame.error as error:
            raise UserError(f"no window could be opened ({error}); check the display") from None
        pygame.mouse.set_visible(False)
        pygame.display.set_allow_screensaver(False)

    def _follow_displays(self) -> None:
        displays = mac_displays()
        if displays and displays != self._mac_displays:  # There are none while they sleep.
            self.close()
            pygame.display.quit()
            pygame.display.init()
            self._text_field = None
            self._open()
        elif self._wanted != self._placed:
            self._place()

    def _place(self) -> None:
        full_screen, display = self._placed = self._wanted
        desktop = pygame.display.get_desktop_sizes()[display]
        centred = pygame.WINDOWPOS_CENTERED | display
        self._window.set_windowed()
        self._window.size = desktop if full_screen else windowed_size(desktop)
        self._window.position = centred, centred
        if full_screen:
            self._window.set_fullscreen(desktop=True)

    def _in_points(self, canvas: Canvas, rect: pygame.FRect) -> Rect:
        """The system measures a window in points, which need not be the picture's pixels."""
        pixels = canvas.pixels(rect).move(canvas.surface.get_abs_offset())
        points = self._window.size[1] / self._picture.height
        return Rect([round(length * points) for length in pixels])
