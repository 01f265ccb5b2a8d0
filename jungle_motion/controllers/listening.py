"""Controllers tried without the game: what `doctor` and `capture` share."""

import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import Fault, SeatStatus
from jungle_motion.controllers.sources import usual_sources
from jungle_motion.events import Connected, ControllerEvent, Lost, now
from jungle_motion.motion.acts import Grab
from jungle_motion.motion.hand_reader import HandReader, join_cables
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.store import Store
from jungle_motion.threads import deaths_told_to

POLL_EVERY = 0.02
GREETING = 0.2  # seconds of rumble


class Listener:
    """Connects controllers as the lobby does, and tells what happens on standard error."""

    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.grabs: Counter[str] = Counter()
        self.stopped_by: int | None = None  # a signal
        self._readers: dict[str, HandReader] = {}
        self._seats: dict[str, SeatStatus] = {}
        while not all(health.known for health in hub.health()):
            time.sleep(0.005)

    def faults(self) -> list[Fault]:
        return [fault for health in self.hub.health() for fault in health.faults]

    def can_listen(self) -> bool:
        return any(health.can_connect for health in self.hub.health())

    def invite(self, instructions: str) -> None:
        for health in self.hub.health():
            if health.can_connect and health.invitation:
                tell(health.invitation)
        tell(instructions)

    def listen(self, seconds: float) -> Iterator[ControllerEvent]:
        self.hub.search(True)
        deadline = now() + seconds
        while now() < deadline and not self.stopped_by:
            time.sleep(POLL_EVERY)
            for event in self.hub.poll():
                self._follow(event)
                yield event

    def _follow(self, event: ControllerEvent) -> None:
        controller = event.controller
        if isinstance(event, Connected):
            self._greet(event)
        elif isinstance(event, Lost):
            tell(f"{controller}: lost")
        elif reader := self._readers.get(controller):
            for grab in (act for act in reader.read(event) if isinstance(act, Grab)):
                self.grabs[controller] += 1
                tell(f"{controller}: a grab of {grab.strength:.1f} g")

    def _greet(self, event: Connected) -> None:
        device, controller = event.device, event.controller
        if device.accelerometer:
            self._readers[controller] = HandReader(device, DEFAULT_THRESHOLD)
            join_cables(self._readers.values())
        if not device.cabled_to and controller not in self._seats:
            self._seats = self._seats | {controller: SeatStatus(len(self._seats) % MOST_HANDS)}
            self.hub.show_seats(self._seats)
        self.hub.rumble(controller, GREETING)
        tell(f"{controller}: connected")


@contextmanager
def listening(hub: Hub | None = None) -> Iterator[Listener]:
    """A signal only ends the listening, so that every motor is stopped and every link closed."""
    with deaths_told_to(tell):
        listener = Listener(hub or Hub(usual_sources(Store(tell).settings)))
        handlers = {
            number: signal.signal(number, lambda n, _: setattr(listener, "stopped_by", n))
            for number in (signal.SIGINT, signal.SIGTERM)
        }
        try:
            yield listener
        finally:
            listener.hub.close()  # A second Ctrl-C is still harmless here.
            for number, handler in handlers.items():
                signal.signal(number, handler)


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
