"""For tests that run the real libcwiid against virtual remotes."""

import sys
from contextlib import closing, contextmanager

import pytest

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.wiimote.libcwiid import cwiid
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from jungle_motion.events import Button, Connected, Lost, Sample, now
from tests.virtual_wii.radio import VirtualRadio
from tests.waiting import wait_for

needs_libcwiid = pytest.mark.skipif(
    sys.platform != "linux" or not cwiid.installed(),
    reason="about Linux: it needs libcwiid, from `sudo apt install libcwiid1`",
)


class Listener:
    """Searches as the lobby does, and keeps every event."""

    def __init__(self, radio, remotes):
        self.radio, self.remotes = radio, remotes
        self.events = []
        self.hub = Hub([remotes])
        remotes.search(True)

    def until(self, condition):
        def look():
            self.events += self.hub.poll()
            return condition()

        return wait_for(look)

    @property
    def tallies(self):
        return list(self.hub.tallies.values())

    def of(self, hand, kind):
        return [e for e in self.events if e.controller == hand.controller and isinstance(e, kind)]

    def is_up(self, hand):
        return len(self.of(hand, Connected)) > len(self.of(hand, Lost))

    def up(self, *hands):
        self.until(lambda: all(map(self.is_up, hands)))

    def down(self, *hands):
        self.until(lambda: not any(map(self.is_up, hands)))

    def streams(self, hand, samples=5):
        """Waits for samples made from now on."""
        since = now()
        self.until(lambda: sum(e.t > since for e in self.of(hand, Sample)) >= samples)

    def presses(self, hand):
        return [(event.control, event.down) for event in self.of(hand, Button)]


@contextmanager
def listening(adapters=1, plain_open=False):
    with VirtualRadio(adapters) as radio, closing(Remotes(radio, plain_open)) as remotes:
        yield Listener(radio, remotes)
