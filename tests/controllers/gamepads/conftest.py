import pygame
import pytest

from jungle_motion.controllers.gamepads.duplicates import TOGETHER
from jungle_motion.controllers.gamepads.source import Gamepads
from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.events import Button, Connected
from jungle_motion.storage.settings import Settings
from tests.virtual_gamepads import XBOX, virtual_gamepads


class Bench:
    """The source behind a hub, on a clock that moves only when it is told to."""

    def __init__(self):
        self.t, self.settings = 0.0, Settings()
        self.sdl = SdlEvents(lambda: self.t)
        self.gamepads = Gamepads(self.settings, self.sdl)
        self.hub = Hub([self.gamepads])

    def events(self, after=0.0):
        self.t += after
        self.sdl.pump()
        return self.hub.poll()

    def connect(self, make=XBOX, **facts):
        """The pad gets the `name` that the source gave it."""
        pad = self.plug(make, **facts)
        events = self.events()
        if make.moves:
            pad.feel()
        (connected,) = [e for e in events + self.events(0.11) if isinstance(e, Connected)]
        pad.name = connected.controller
        return pad

    def set(self, pad, part, value):
        pad.set(part, value)
        events = self.events() + self.events(TOGETHER + 0.001)
        return [(event.control, event.down) for event in events if isinstance(event, Button)]

    def tap(self, part, *pads):
        """Presses it on all of them at once, and gives who was heard to press what."""
        events = []
        for value in (1, 0):
            for pad in pads:
                pad.set(part, value)
            events += self.events() + self.events(TOGETHER + 0.001)
        return [(e.controller, e.control) for e in events if isinstance(e, Button) and e.down]


@pytest.fixture
def bench():
    pygame.display.init()
    bench = Bench()
    try:
        if pygame.joystick.get_count():
            pytest.skip("a real joystick is plugged in")
        pygame.event.clear()
        with virtual_gamepads() as bench.plug:
            yield bench
    finally:
        bench.hub.close()
