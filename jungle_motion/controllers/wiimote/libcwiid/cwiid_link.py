"""A link whose reports libcwiid reads and stamps."""

import contextlib
import logging
import math
import queue
import threading
import time
from collections.abc import Callable

from jungle_motion.controllers.wiimote.faults import HUNG_UP, NO_ANSWER, Step
from jungle_motion.controllers.wiimote.libcwiid.handle import Handle, Stamped
from jungle_motion.controllers.wiimote.libcwiid.route import Route
from jungle_motion.controllers.wiimote.link import Link
from jungle_motion.controllers.wiimote.protocol.extension import IDENTIFY, Extension
from jungle_motion.controllers.wiimote.protocol.reports import Plugged, Status
from jungle_motion.events import ControllerEvent, now

log = logging.getLogger(__name__)

# These are all in seconds.
PATIENCE = 8.0  # The link is ended if one call keeps the worker in libcwiid for longer.
GRACE = 0.3  # The worker has this long to close by itself, before its sockets are shut down.
STATUS_EVERY = 30.0  # A status gives the battery, and says what is plugged in.
RETRY_EVERY = 1.0  # An extension or a remote that is not working is asked again this often.

SLACK = 0.0005  # Two readings of the offset may differ by this many seconds without a step.


def _wall() -> float:
    return time.time_ns() / 1e9


class LinkClock:
    """Turns libcwiid's stamps, whose wall clock steps, into `now()` times that never decrease."""

    def __init__(self, wall: Callable[[], float] = _wall) -> None:
        self._wall = wall
        self._offset = self._measure()
        self._former: float | None = None  # This is the offset from before a recent step.
        self._stepped = False
        self._read_at = self._latest = now()

    def look(self) -> None:
        """Call after taking a batch of reports, and before converting their stamps."""
        before, wall, after = now(), self._wall(), now()
        # A stall between the three readings only widens the bracket, so it never looks like a step.
        if not wall - after - SLACK <= self._offset <= wall - before + SLACK:
            self._former, self._offset, self._stepped = self._offset, self._measure(), True
        elif self._stepped:
            self._stepped = False  # One more batch may hold a stamp from before the step.
        else:
            self._former = None
        self._read_at = after

    def convert(self, stamp: float) -> float:
        t = stamp - self._offset
        if self._former is not None:
            # The stamp is from either side of the step: take the reading that continues the stream.
            readings = (t, stamp - self._former)
            t = min((r for r in readings if r >= self._latest - SLACK), default=t)
        self._latest = max(self._latest, min(t, self._read_at))
        return self._latest

    def present(self) -> float:
        """A time for an event that has no stamp."""
        self._latest = now()
        return self._latest

    def _measure(self) -> float:
        readings = [(now(), self._wall(), now()) for _ in range(5)]
        before, wall, after = min(readings, key=lambda reading: reading[2] - reading[0])
        return wall - (before + after) / 2


class CwiidLink(Link):
    def __init__(self, address: str, route: Route) -> None:
        super().__init__(address, route.adapter, Step.LIBCWIID)
        self._route = route
        self._handle: Handle | None = None
        self._clock = LinkClock()
        self._leds = 0
        self._rumbles: queue.SimpleQueue[float] = queue.SimpleQueue()
        self._wake = threading.Event()
        self._busy_for = 0.0
        self._status_awaited_since = math.inf
        self._worker.start()

    def light(self, leds: int) -> None:
        self._leds = leds
        self._wake.set()

    def rumble(self, seconds: float) -> None:
        self._rumbles.put(seconds)
        self._wake.set()

    def watch(self, elapsed: float) -> None:
        super().watch(elapsed)
        self._busy_for += elapsed
        if self._busy_for > PATIENCE:
            self.end(NO_ANSWER)
        if self._ending_for > GRACE:
            self._route.unblock()
        if self._handle and self._ending:
            self._handle.cancel_transfer()
        elif self._handle and self._handle.times_out(elapsed):
            log.warning("%s: a read or write of its memory got no answer", self.address)

    def _wake_worker(self) -> None:
        self._wake.set()

    def _present(self) -> float:
        return self._clock.present()

    def _decode(self) -> list[ControllerEvent]:
        if not self._handle:
            return []
        events: list[ControllerEvent] = []
        messages = self._handle.messages()
        self._clock.look()
        extension = self._decoder.extension
        for message in messages:
            if isinstance(message, Stamped):
                events += self._decoder.report(self._clock.convert(message.stamp), message.report)
            elif isinstance(message, Status):
                self._status_awaited_since = math.inf
                self._decoder.status(message)
            else:
                self.end(HUNG_UP)
        if self._decoder.extension is not extension:
            self._wake.set()
        return events

    def _work(self) -> None:
        with contextlib.closing(self._route):
            self._reach(Step.LIBCWIID)
            with contextlib.closing(Handle(self._route.open())) as handle:
                self._decoder.via, self._handle = self._route.adapter, handle
                self.opened.set()
                self._reach(Step.CALIBRATION)
                handle.carry_out(self._decoder.calibrate())
                if not handle.light(lit := self._leds):
                    # After a failure, libcwiid may hold a mutex that `stream` would wait for.
                    self.end(HUNG_UP)
                if not self._ending:
                    self._reach(Step.FIRST_SAMPLE)
                    handle.stream()
                    self._serve(handle, lit)

    def _serve(self, handle: Handle, lit: int) -> None:
        extension, plugged_at = self._decoder.extension, now()
        stop_at, status_at, examine_at = math.inf, 0.0, 0.0
        while not self._ending:
            self._wake.clear()
            self._busy_for = 0.0
            if lit != self._leds:
                handle.light(lit := self._leds)
            while not self._rumbles.empty():
                handle.rumble(True)
                stop_at = now() + self._rumbles.get()
            if now() >= stop_at:
                handle.rumble(False)
                stop_at = math.inf
            if extension is not self._decoder.extension:
                extension, plugged_at, examine_at = self._decoder.extension, now(), 0.0
                status_at = now() + RETRY_EVERY
            if now() >= status_at or self.silent:
                self._ask_status(handle)
                # The status is asked for often at first, as a plug that is half in passes for none.
                status_at = now() + min(RETRY_EVERY + now() - plugged_at, STATUS_EVERY)
            self._free_status_thread(handle)
            if extension.needs_examining and now() >= examine_at:
                self._examine(handle, extension)
                examine_at = now() + RETRY_EVERY
            if not self._ending:
                self._wake.wait(min(stop_at - now(), RETRY_EVERY))

    def _ask_status(self, handle: Handle) -> None:
        self._status_awaited_since = min(self._status_awaited_since, now())
        handle.request_status()

    def _free_status_thread(self, handle: Handle) -> None:
        """libcwiid reads the identifier before it passes a status on, and waits for ever.

        A read of our own queues behind that one, so its time-out frees both.
        """
        if now() > self._status_awaited_since + RETRY_EVERY:
            self._status_awaited_since = math.inf
            handle.transfer(IDENTIFY)

    def _examine(self, handle: Handle, extension: Extension) -> None:
        handle.carry_out(extension.examine())
        if extension.plugged is not Plugged.NUNCHUK and not extension.name:
            # libcwiid passes on a Nunchuk's readings only once a status has made it look again.
            self._ask_status(handle)
