"""Remotes tried without the game: what `doctor` and `capture` share."""

import signal
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from jungle_motion.controllers.wiimote.faults import Fault, Problem, describe
from jungle_motion.controllers.wiimote.radio import Power, Radio
from jungle_motion.controllers.wiimote.remotes import SEAT_LIGHTS, Remotes
from jungle_motion.events import Connected, ControllerEvent, Kind, Lost, Sample, now
from jungle_motion.motion.detector import GrabDetector
from jungle_motion.motion.sensor import Sensor
from jungle_motion.storage.store import Store

POLL_EVERY = 0.02
GREETING = 0.2  # seconds of rumble
REMEMBERED = 1000  # samples


class Hand:
    """One connection of one controller."""

    def __init__(self, connected: Connected) -> None:
        self.kind = connected.kind
        self.remote = connected.cabled_to or connected.controller
        self.sensor = Sensor.for_controller(connected.kind, connected.zero, connected.one)
        self.detector = GrabDetector()
        self.recent: deque[tuple[float, float, float, float]] = deque(maxlen=REMEMBERED)


class Trial:
    """Connects remotes as the lobby does, and tells what happens on standard error."""

    def __init__(self, remotes: Remotes) -> None:
        self.remotes = remotes
        self.hands: dict[str, Hand] = {}
        self.grabs: Counter[str] = Counter()
        self.stopped_by: int | None = None  # a signal
        self._seats: dict[str, int] = {}
        while (status := remotes.status()).supported and not status.surveyed:
            time.sleep(0.005)

    def faults(self) -> list[Fault]:
        status = self.remotes.status()
        return status.faults if status.supported else [describe(Problem.NOT_LINUX)]

    def can_listen(self) -> bool:
        powered = any(adapter.power is Power.UP for adapter in self.remotes.status().adapters)
        return powered and all(fault.problem is not Problem.NO_LIBCWIID for fault in self.faults())

    def listen(self, seconds: float) -> Iterator[ControllerEvent]:
        self.remotes.search(True)
        deadline = now() + seconds
        while now() < deadline and not self.stopped_by:
            time.sleep(POLL_EVERY)
            for event in self.remotes.poll():
                self._follow(event)
                yield event

    def _follow(self, event: ControllerEvent) -> None:
        controller = event.controller
        if isinstance(event, Sample):
            hand = self.hands[controller]
            hand.recent.append((event.t, *hand.sensor.to_g(event.x, event.y, event.z)))
            if swing := hand.detector.feed(*hand.recent[-1]):
                self.grabs[controller] += 1
                tell(f"{controller}: a grab of {swing.strength:.1f} g")
        elif isinstance(event, Connected):
            hand = self.hands[controller] = Hand(event)
            if event.kind is Kind.NUNCHUK:
                hand.detector.cable_to(self.hands[hand.remote].detector)
            else:
                seat = self._seats.setdefault(controller, len(self._seats) % len(SEAT_LIGHTS))
                self.remotes.show_seat(controller, seat)
                self.remotes.rumble(controller, GREETING)
            tell(f"{controller}: connected")
        elif isinstance(event, Lost):
            tell(f"{controller}: lost")


@contextmanager
def trial(radio: Radio | None) -> Iterator[Trial]:
    """A signal only ends the listening, so that every motor is stopped and every link closed."""
    running = Trial(Remotes(radio, Store(tell).settings.plain_open))
    handlers = {
        number: signal.signal(number, lambda n, _: setattr(running, "stopped_by", n))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield running
    finally:
        running.remotes.close()  # while a second Ctrl-C is still harmless
        for number, handler in handlers.items():
            signal.signal(number, handler)


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
