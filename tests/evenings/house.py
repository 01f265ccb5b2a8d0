"""The whole game with short deals, and phones and pads that need no sockets and no radio."""

import shutil
from contextlib import ExitStack
from math import pi, sin

from msgspec.structs import replace

from jungle_motion.controllers.phones.session import phone_device
from jungle_motion.controllers.source import SeatStatus
from jungle_motion.devices import MENU_KEYS, ButtonNames, Device
from jungle_motion.events import Alive, Button, Connected, Lost, Sample
from jungle_motion.play.dealer import Dealer
from tests.play.living_room import Buttons
from tests.ui.couch import couch

RATE, STROKE = 50, 0.3  # of a swinging phone's samples; and the seconds that its swing takes
PAIRS = 3  # in a drill
_SYMBOLS = (1, 4, 7, 10, 13, 16, 19, 22)
_begin = Dealer.begin


def begin_a_short_game(dealer, setup, history=()):
    """Neighbours match with their first cards, and again with their second.

    Half of the games that have challenges begin with one.
    """
    if history:
        return _begin(dealer, setup, history)
    if setup.game == "challenges":
        piles = setup.staged[:1]
    elif setup.game == "drill":
        piles = tuple(" ".join(pile.split()[: PAIRS + 1]) for pile in setup.staged)
    else:
        piles = tuple(
            f"{_SYMBOLS[hand // 2]}{'yo'[hand % 2]} {_SYMBOLS[4 + hand // 2]}{'gp'[hand % 2]}"
            for hand in range(len(setup.seats))
        )
        if setup.challenges and setup.seed % 2:
            piles = (f"challenge {piles[0]}", *piles[1:])
    return _begin(dealer, replace(setup, staged=piles))


class Controllers(Buttons):
    """As a source, it keeps every phone reporting."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.devices, self._reported, self._swung = clock, {}, {}, {}

    def connect(self, device):
        self.lose(device.controller)
        self.devices[device.controller], self._reported[device.controller] = device, self.clock()
        self.events.append(Connected(self.clock(), device))

    def lose(self, name):
        if self.devices.pop(name, None):
            self.events.append(Lost(self.clock(), name))

    def swing(self, name):
        self._swung[name] = self.clock()

    def poll(self):
        reports, now = [], self.clock()
        for name, device in self.devices.items():
            step = 1 / RATE if device.accelerometer else 0.07
            while device.lateness and self._reported[name] + step <= now:
                t = self._reported[name] = self._reported[name] + step
                reports.append(self._sample(name, t) if device.accelerometer else Alive(t, name))
        return sorted(super().poll() + reports, key=lambda event: event.t)

    def _sample(self, name, t):
        through = (t - self._swung.get(name, 0)) / STROKE
        push = 3000 * sin(2 * pi * through) if 0 < through < 1 else 0
        return Sample(t, name, 0, round(push), 1000)


class House:
    def __init__(self, home, mode):
        self._home, self._open = home, ExitStack()
        self.controllers = Controllers(lambda: self.sofa.clock())
        self._launch(mode=mode)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        return self._open.__exit__(*error)

    def _launch(self, **settings):
        self.sofa = self._open.enter_context(couch((320, 240), **settings))
        self.sofa.hub.add(self.controllers)
        self.evening, self.party, self.store = self.sofa.evening, self.sofa.party, self.sofa.store

    def restart(self, killed):
        """A kill leaves the files as they are at this moment. Every controller comes back."""
        mode, kept = self.store.settings.mode, self._home.with_name("at-the-kill")
        devices = list(self.controllers.devices.values())
        if killed:
            if self.evening.match:
                self.evening.match.game.close()  # It is what a quarter of a second would write.
            self.store.wait()
            self._home.mkdir(exist_ok=True)
            shutil.copytree(self._home, kept, ignore=shutil.ignore_patterns(".*"))
        self._open.close()
        if killed:
            shutil.rmtree(self._home)
            kept.rename(self._home)
        self.controllers = Controllers(lambda: self.sofa.clock())
        self._launch(mode=mode)
        for device in devices:
            self.controllers.connect(device)
        self.sofa.tick()

    def switch_on(self, name, swinging=False):
        if name.startswith("phone"):
            self.controllers.connect(phone_device(name, RATE if swinging else None))
        elif name.startswith("pad"):
            self.controllers.connect(Device(name, "pad", ButtonNames("A", "B", "+"), arrows=True))

    def button(self, name, control, down):
        """Keys come this way too, since the hub does not ask where an event is from."""
        assert name == MENU_KEYS or name in self.party.connected
        self.controllers.events.append(Button(self.sofa.clock(), name, control, down))

    def page(self, name):
        """What that phone shows."""
        return self.controllers.shown.get(name, SeatStatus())
