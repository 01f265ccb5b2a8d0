"""The whole game, worked through SDL's own event queue, on a clock that a test can hurry."""

from contextlib import contextmanager

import pygame

from jungle_motion.controllers.keyboard import SCANCODES
from jungle_motion.controllers.wiimote.virtual_radio import VirtualRadio
from jungle_motion.events import now
from jungle_motion.storage.settings import DEFAULT_KEYS
from jungle_motion.ui.launch import opened
from jungle_motion.ui.lobby.scene import Lobby
from tests.ui.support import texts

MENU_KEYS = {
    "up": pygame.KSCAN_UP,
    "down": pygame.KSCAN_DOWN,
    "left": pygame.KSCAN_LEFT,
    "right": pygame.KSCAN_RIGHT,
    "enter": pygame.KSCAN_RETURN,
    "backspace": pygame.KSCAN_BACKSPACE,
    "escape": pygame.KSCAN_ESCAPE,
}
FLIP_KEYS, GRAB_KEYS = zip(*DEFAULT_KEYS, strict=True)


class Clock:
    """Stands still between steps, unless it is `running` for remotes, which stamp real time."""

    def __init__(self, running):
        self.running, self.ahead = running, 0.0

    def __call__(self):
        return self.ahead + (now() if self.running else 1000)


class Couch:
    def __init__(self, loop, clock, radio):
        self.loop, self.room, self.clock, self.radio = loop, loop.room, clock, radio
        self.watchers = []  # called after each drawn frame

    @property
    def scene(self):
        return self.room.scenes[-1]

    @property
    def scene_name(self):
        return type(self.scene).__name__ if self.room.scenes else None

    @property
    def screen(self):
        """All the text that can be read now."""
        self.frame()
        return " ".join(texts(self.loop.canvas))

    def frame(self, seconds=0.0):
        self.clock.ahead += seconds
        self.loop.step()
        for watcher in self.watchers:
            watcher()

    def tick(self, seconds=0.0):
        """A frame without its drawing, which is most of its cost."""
        self.clock.ahead += seconds
        if scene := self.loop.update():
            scene.presented(self.clock())

    def wait(self, seconds, step=0.05):
        for _ in range(round(seconds / step)):
            self.tick(step)

    def until(self, condition, step=0.05, patience=600):
        deadline = self.clock() + patience
        while not condition():
            assert self.clock() < deadline, f"waited in vain, in {self.scene_name}"
            self.tick(step)

    def post(self, name, down):
        code = MENU_KEYS.get(name) or SCANCODES[name]
        pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=code))

    def keys(self, *names):
        for name in names:
            self.post(name, down=True)
            self.post(name, down=False)
            self.tick(0.02)

    def choose(self, label, menu=None, hold=False):
        """With the arrows and Enter."""
        menu = menu or self.menu
        for _ in menu.rows():
            if menu.row.label != label:
                self.keys("right" if menu.across else "down")
        assert menu.row.label == label
        self.post("enter", down=True)
        self.wait(1.5 if hold else 0.05)
        self.post("enter", down=False)
        self.tick()

    @property
    def menu(self):
        scene = self.scene
        return scene.pause.menu if hasattr(scene, "pause") else scene.menu


@contextmanager
def couch(size=(960, 720), running=False, adapters=1, **settings):
    clock = Clock(running)
    with VirtualRadio(adapters) as radio, opened(clock, radio) as loop:
        for name, value in settings.items():
            setattr(loop.room.settings, name, value)
        loop.room.apply_settings()
        pygame.display.set_mode(size)
        pygame.event.clear()
        loop.room.open(Lobby(loop.room))
        seated = Couch(loop, clock, radio)
        seated.tick()
        yield seated
