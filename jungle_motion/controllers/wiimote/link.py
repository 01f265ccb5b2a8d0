"""One remote's life, from its sockets to their closing.

Any command can wait for ever on a remote that has gone, so each link has a worker thread to send
them. The game only leaves it wishes, and never waits.
"""

import contextlib
import math
import queue
import threading

from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.controllers.wiimote.clock import LinkClock
from jungle_motion.controllers.wiimote.decoder import Decoder
from jungle_motion.controllers.wiimote.extension import REMOTE_CALIBRATION, read_calibration
from jungle_motion.controllers.wiimote.handle import Handle, Report, Status
from jungle_motion.controllers.wiimote.route import Route
from jungle_motion.events import ControllerEvent, now

# Seconds.
SILENCE = 0.7  # without a sample, after which a remote is lost
LONGEST_SILENCE = 8.0  # and let go. Until then it can come back without 1+2
PATIENCE = 8.0  # for the worker to come back from libcwiid
GRACE = 0.3  # for the worker to close by itself
ABANDON_AFTER = 1.0  # on the plain route, a hang-up in mid-handshake can deadlock libcwiid
STATUS_EVERY = 30.0  # the battery, and what is plugged in
EXAMINE_EVERY = 1.0  # an extension that is not yet working


class Link:
    def __init__(self, address: str, route: Route) -> None:
        self.address = address
        self.opened = threading.Event()  # whether or not that worked
        self.streamed = False
        self._route = route
        self._handle: Handle | None = None
        self._clock, self._decoder = LinkClock(), Decoder(address)
        self._leds = 0
        self._rumbles: queue.SimpleQueue[float] = queue.SimpleQueue()
        self._wake = threading.Event()
        self._ending = False
        self._quiet_for = self._busy_for = self._ending_for = 0.0
        self._worker = threading.Thread(target=self._work, name=f"link {address}", daemon=True)
        self._worker.start()

    @property
    def adapter(self) -> str:
        return self._route.adapter

    @property
    def silent(self) -> bool:
        return self._quiet_for > SILENCE

    @property
    def over(self) -> bool:
        """Closed, or so stuck in libcwiid that it must no longer keep its remote out."""
        return not self._worker.is_alive() or self._ending_for > ABANDON_AFTER

    @property
    def ignored_extension(self) -> str | None:
        return None if self._ending else self._decoder.extension.name

    def light(self, leds: int) -> None:
        self._leds = leds
        self._wake.set()

    def rumble(self, seconds: float) -> None:
        self._rumbles.put(seconds)
        self._wake.set()

    def end(self) -> None:
        self._ending = True
        self._wake.set()

    def make_way(self) -> None:
        """Ends, and waits: its remote has started afresh, without a word on this link."""
        self.end()
        self._worker.join(2 * ABANDON_AFTER)

    def events(self) -> list[ControllerEvent]:
        """All that libcwiid has stamped so far. One thread at a time, as with `watch`."""
        events: list[ControllerEvent] = []
        if self._handle and not self._ending:
            messages = self._handle.messages()
            self._clock.look()
            extension = self._decoder.extension
            for message in messages:
                if isinstance(message, Report):
                    events += self._decoder.report(self._clock.convert(message.stamp), message)
                    if message.acc:
                        self.streamed, self._quiet_for = True, 0.0
                elif isinstance(message, Status):
                    self._decoder.status(message)
                else:
                    self.end()
            if self._decoder.extension is not extension:
                self._wake.set()
        if self._ending or self.silent:
            events += self._decoder.lose(self._clock.present())
        return events

    def watch(self, elapsed: float) -> None:
        """Enforces the time-outs that libcwiid lacks."""
        if not self._ending:
            self._quiet_for += elapsed
            self._busy_for += elapsed
            if self._quiet_for > LONGEST_SILENCE or self._busy_for > PATIENCE:
                self.end()
            elif self._handle:
                self._handle.watch(elapsed)
            return
        self._ending_for += elapsed
        if self._ending_for > GRACE:
            self._route.unblock()
        if self._handle:
            self._handle.cancel_transfer()

    def _work(self) -> None:
        with contextlib.closing(self._route):
            try:
                if pointer := self._route.open():
                    with contextlib.closing(Handle(pointer)) as self._handle:
                        self.opened.set()
                        self._serve(self._handle)
            finally:
                self._ending = True
                self.opened.set()

    def _serve(self, handle: Handle) -> None:
        self._decoder.calibration = read_calibration(handle, cwiid.RW_EEPROM, REMOTE_CALIBRATION)
        if not handle.light(lit := self._leds):
            return  # it has hung up, and libcwiid may hold a mutex that `stream` would wait for
        handle.stream()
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
                status_at = now() + EXAMINE_EVERY
            if now() >= status_at:
                handle.request_status()
                # Often at first: a plug that is only half in passes for none.
                status_at = now() + min(EXAMINE_EVERY + now() - plugged_at, STATUS_EVERY)
            if extension.needs_examining and now() >= examine_at:
                extension.examine(handle)
                examine_at = now() + EXAMINE_EVERY
            if not self._ending:
                self._wake.wait(min(stop_at - now(), EXAMINE_EVERY))
