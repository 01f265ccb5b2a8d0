"""The whole game, worked through SDL's own event queue, on a clock that a test can hurry."""

from collections import Counter
from contextlib import contextmanager

import pygame
from msgspec.structs import replace

from jungle_motion.controllers.gamepads.source import Gamepads
from jungle_motion.controllers.keyboard import SCANCODES
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from jungle_motion.events import Button, Control, now
from jungle_motion.play.match.lineup import line_up
from jungle_motion.referee.sight import Playing
from jungle_motion.storage.settings import DEFAULT_KEYS
from jungle_motion.ui.launch import opened
from jungle_motion.ui.lobby.scene import Lobby
from jungle_motion.ui.modes.start import show_match
from tests.ui.support import texts
from tests.virtual_wii.radio import VirtualRadio
from tests.waiting import wait_for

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
        self.loop, self.app, self.clock, self.radio = loop, loop.app, clock, radio
        self.evening, self.party, self.store = loop.evening, loop.evening.party, loop.evening.store
        self.inputs, self.hub, self.phones = loop.inputs, loop.inputs.hub, loop.inputs.phones
        self.heard = Counter()  # button changes, by controller
        poll = self.hub.poll

        def overhear():
            events = poll()
            self.heard.update(event.controller for event in events if isinstance(event, Button))
            return events

        self.hub.poll = overhear

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def scene_name(self):
        return type(self.scene).__name__ if self.app.scenes else None

    @property
    def screen(self):
        """All the text that can be read now."""
        self.frame()
        return " ".join(texts(self.loop.canvas))

    def frame(self, seconds=0.0):
        # Wine 8 cannot load `cryptography`, and the notice of that would cover the phones' page.
        notices = self.app.notices.waiting
        for notice in [notice for notice in list(notices) if "DLL load failed" in notice]:
            notices.remove(notice)
        self.clock.ahead += seconds
        self.loop.step()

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

    def live_until(self, condition):
        """In real time, for what remotes do."""
        wait_for(lambda: self.tick() or condition())

    def connect(self, *args):
        remote = self.radio.add(*args)
        hands = [remote.hand, remote.nunchuk][: max(1, len(args))]
        self.live_until(lambda: all(hand.controller in self.hub.connected for hand in hands))
        return remote

    def tap(self, hand, *controls):
        for control in controls:
            count = self.heard[hand.controller]
            hand.tap(control)
            self.live_until(lambda: self.heard[hand.controller] >= count + 2)  # noqa: B023

    def join(self, hand):
        """As a guest of the usual level, past the safety picture if it shows."""
        self.tap(hand, Control.FLIP)
        if self.scene_name == "SafetyScene":
            self.tick(3)
            self.tap(hand, Control.FLIP)
            self.clock.ahead -= 3  # remotes stamp real time
        self._ask_nothing()

    def sit(self, *flip_keys):
        """As guests of the usual level."""
        self.keys(*flip_keys)
        self._ask_nothing()

    def _ask_nothing(self):
        for player in self.party.players:
            self.evening.reception.stop_asking(player.controller)

    def deal(self, *piles):
        """A staged game for those who are seated."""
        app = self.app
        setup = line_up(self.party, self.party.playing, app.settings, seed=1)
        match = self.evening.dealer.begin(replace(setup, staged=piles))
        show_match(app, self.evening, self.inputs, match)

    @property
    def playing(self):
        return isinstance(self.scene.sight.phase, Playing)

    @property
    def verdicts(self):
        return self.scene.game.referee.ledger.verdicts

    def post(self, name, down):
        code = MENU_KEYS.get(name) or SCANCODES[name]
        pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=code))

    def keys(self, *names):
        for name in names:
            self.post(name, down=True)
            self.post(name, down=False)
            self.tick(0.02)

    def type(self, text):
        for letter in text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        self.tick(0.02)

    def choose(self, label, menu=None, hold=False):
        """With the arrows and Enter, and by way of More if the lobby's bar lacks it."""
        in_the_lobby = not menu and self.scene_name == "Lobby"
        if in_the_lobby and label not in [row.label for row in self.menu.rows()]:
            self.choose(self.menu.rows()[-1].label)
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
def couch(
    size=(960, 720), running=False, adapters=1, more_sources=(), new_evening=False, **settings
):
    clock = Clock(running)

    def sources(stored, sdl):
        return [Remotes(radio), Gamepads(stored, sdl), *more_sources]

    with VirtualRadio(adapters) as radio, opened(clock, sources) as loop:
        for name, value in ({"mode": "custom", "teach_newcomers": False} | settings).items():
            setattr(loop.app.settings, name, value)
        loop.app.apply_settings()
        loop.window.resize(size)
        pygame.event.clear()
        loop.evening.store.evening.ended |= new_evening
        loop.app.open(Lobby(loop.app, loop.evening, loop.inputs))
        seated = Couch(loop, clock, radio)
        seated.tick()
        yield seated
