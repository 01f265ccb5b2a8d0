"""The mouse works what the last frame showed, with the host's rights. Its right button is Esc."""

from contextlib import suppress
from math import inf

import pygame

from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.devices import MENU_KEYS
from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import CREAM, GOLD
from jungle_motion.intents import Intent
from jungle_motion.ui.app import App, Scene

HIDES_AFTER = 3.0  # seconds without use
_GAP = 8


class Mouse:
    def __init__(self, app: App, sdl: SdlEvents) -> None:
        self._app, self._pumped = app, sdl.subscribe()
        self._position: Point = (-1, -1)  # in the canvas's units
        self._used_at = -inf
        self._scene: Scene | None = None
        self._areas: list[ClickArea] = []  # of that scene, the topmost first
        self._held: Intent | None = None
        self._shows_a_hand = False

    def listen(self, canvas: Canvas) -> None:
        for event, _t in self._pumped():
            if not self._app.scenes:
                return
            if self._app.scenes[-1] is not self._scene:
                self._areas = []
            if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._release()
            elif event.type == pygame.MOUSEWHEEL and event.y:
                self._scroll(-1 if event.y > 0 else 1)
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self._position = canvas.point_at(event.pos)
                self._click(event.button)
            # A window that opens under a resting pointer reports a move of no distance.
            elif event.type == pygame.MOUSEMOTION and any(event.rel):
                self._position = canvas.point_at(event.pos)
                self._hover()

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        in_use = self._app.now - self._used_at < HIDES_AFTER
        if in_use and not canvas.click_areas:
            self._draw_buttons(canvas, scene)
        self._scene, self._areas = scene, canvas.click_areas[::-1]
        area = self._under_the_pointer()
        if in_use and area and area.tip:
            widgets.pill(canvas, area.tip, area.rect.move(0, -12).midtop, 28, GOLD)
        if in_use != pygame.mouse.get_visible():
            pygame.mouse.set_visible(in_use)
        if bool(area) != self._shows_a_hand:
            self._shows_a_hand = bool(area)
            with suppress(pygame.error):  # Not every system has pointers to choose from.
                shape = pygame.SYSTEM_CURSOR_HAND if area else pygame.SYSTEM_CURSOR_ARROW
                pygame.mouse.set_cursor(shape)

    def _draw_buttons(self, canvas: Canvas, scene: Scene) -> None:
        """For a scene without a menu. They keep to the margin, where they cover no card."""
        corner: Point = canvas.rect.move(-_GAP, _GAP).topright
        for label, intent in reversed(scene.mouse_buttons()):
            rect = widgets.pill(canvas, label, corner, SMALLEST_TEXT + 2, CREAM, "topright")
            canvas.click_areas.append(ClickArea(rect.inflate(_GAP, 2 * _GAP), intent))
            corner = rect.move(-_GAP, 0).topleft

    def _under_the_pointer(self) -> ClickArea | None:
        return next(
            (a for a in self._areas if a.click and a.rect.collidepoint(self._position)), None
        )

    def _hover(self) -> ClickArea | None:
        self._used_at = self._app.now
        area = self._under_the_pointer()
        if area and area.hover:
            area.hover()
        elif not area:
            self._release()  # Sliding off a long press calls it off.
        return area

    def _click(self, button: int) -> None:
        scene = self._app.scenes[-1]
        if button == pygame.BUTTON_RIGHT:
            self._used_at = self._app.now
            scene.press(Intent.MENU, MENU_KEYS)
        elif button == pygame.BUTTON_LEFT and (area := self._hover()):
            self._areas = []  # They may be out of date now, until the next frame.
            if isinstance(area.click, Intent):
                self._held = area.click
                scene.press(area.click, MENU_KEYS)
            elif area.click:
                area.click()

    def _release(self) -> None:
        if self._held:
            self._app.scenes[-1].release(self._held, MENU_KEYS)
            self._held = None

    def _scroll(self, step: int) -> None:
        self._used_at = self._app.now
        for area in self._areas:
            if area.scroll and area.rect.collidepoint(self._position):
                area.scroll(step)
                return
