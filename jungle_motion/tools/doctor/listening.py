"""Controllers tried without the game: what `doctor` and `capture` share."""

import logging
import os
import signal
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import Fault, SeatStatus
from jungle_motion.controllers.sources import usual_sources
from jungle_motion.events import Connected, ControllerEvent, Lost, now
from jungle_motion.language import Phrase
from jungle_motion.motion.acts import Grab
from jungle_motion.motion.hand_reader import HandReader, join_cables
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.log import start_log
from jungle_motion.storage.store import Store
from jungle_motion.threads import deaths_told_to

log = logging.getLogger(__name__)

# These are all in seconds.
PUMP_EVERY = 0.005  # A gamepad's events are stamped when they are pumped, so this is short.
POLL_EVERY = 0.02  # Events cost less in batches, and they are stamped already.
GREETING = 0.2  # A controller rumbles for this long when it connects.
FIRST_LOOK = 40.0  # A source that has not reported its health by then is no longer waited for.


class Listener:
    """Connects controllers as the lobby does, and tells what happens on standard error."""

    def __init__(self, hub: Hub, pump: Callable[[], None], log_file: Path) -> None:
        self.hub, self.log_file = hub, log_file
        self.grabs: Counter[str] = Counter()
        self.stopped_by: int | None = None  # It is the number of the signal that ended it.
        self._pump = pump
        self._readers: dict[str, HandReader] = {}
        self._seats: dict[str, SeatStatus] = {}
        self._waiting: deque[ControllerEvent] = deque()

    def wait_for_sources(self) -> None:
        """Waits until every source has had a first look, and notes what is plugged in already."""
        deadline = now() + FIRST_LOOK
        known = False
        while not known and not self.stopped_by and now() < deadline:
            known = all(health.known for health in self.hub.health())
            time.sleep(POLL_EVERY)
            self._pump()
            self._waiting += self.hub.poll()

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
        """The controllers come first. On a slow computer, events wait with their stamps."""
        self.hub.search(True)
        deadline, poll_at = now() + seconds, now()
        for event in self._waiting:
            self._greet(event)
        while now() < deadline and not self.stopped_by:
            time.sleep(PUMP_EVERY)  # Even when behind, since other threads stamp reports too.
            self._pump()
            if now() >= poll_at:
                for event in self.hub.poll():
                    self._greet(event)
                    self._waiting.append(event)
                poll_at = now() + POLL_EVERY
            pump_at = now() + PUMP_EVERY
            while self._waiting:
                self._read(event := self._waiting.popleft())
                yield event
                if now() > pump_at:
                    break

    def finish(self) -> None:
        """Lets the controllers go, and then counts the grabs in any events that still wait."""
        self.hub.close()
        while self._waiting:
            self._read(self._waiting.popleft())

    def _read(self, event: ControllerEvent) -> None:
        controller = event.controller
        if isinstance(event, Connected):
            if event.device.accelerometer:
                self._readers[controller] = HandReader(event.device, DEFAULT_THRESHOLD)
                join_cables(self._readers.values())
        elif not isinstance(event, Lost) and (reader := self._readers.get(controller)):
            for grab in (act for act in reader.read(event) if isinstance(act, Grab)):
                self.grabs[controller] += 1
                tell(f"{controller}: a grab of {grab.strength:.1f} g")

    def _greet(self, event: ControllerEvent) -> None:
        """Tells of each coming and going. A newcomer is given a seat's lights, and a rumble."""
        controller = event.controller
        if isinstance(event, Lost):
            tell(f"{controller}: lost")
        elif isinstance(event, Connected):
            if not event.device.cabled_to and controller not in self._seats:
                line = Phrase("Connected: try the buttons")
                seat = SeatStatus(len(self._seats) % MOST_HANDS, buttons="game", line=line)
                self._seats = self._seats | {controller: seat}
                self.hub.show_seats(self._seats)
            self.hub.rumble(controller, GREETING)
            tell(f"{controller}: connected")


@contextmanager
def listening(hub: Hub | None = None) -> Iterator[Listener]:
    """A signal only ends the listening, so that every motor is stopped and every link closed."""
    log_file = start_log()
    with deaths_told_to(tell):
        hub, pump = (hub, lambda: None) if hub else _usual_hub()
        listener = Listener(hub, pump, log_file)
        handlers = {
            number: signal.signal(number, lambda n, _: setattr(listener, "stopped_by", n))
            for number in (signal.SIGINT, signal.SIGTERM)
        }
        try:
            with closing(hub):  # A second Ctrl-C is still harmless while the hub closes.
                listener.wait_for_sources()
                yield listener
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)


def _usual_hub() -> tuple[Hub, Callable[[], None]]:
    """Gamepads need SDL's queue of events, which needs a video driver but no screen."""
    settings = Store(tell).settings
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    import pygame  # It is slow to load, and `--help` does not need it.

    from jungle_motion.controllers.sdl import SdlEvents

    try:
        pygame.display.init()
    except pygame.error as error:
        log.warning("SDL did not start: %s", error)
        tell(f"Gamepads are left out, because SDL did not start: {error}")
        return Hub(usual_sources(settings)), lambda: None
    sdl = SdlEvents(now)
    return Hub(usual_sources(settings, sdl)), sdl.pump


def tell(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
