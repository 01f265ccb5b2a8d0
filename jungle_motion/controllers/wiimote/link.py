"""One remote's life, from the first word to the last, whoever carries its reports.

Any command can wait for ever on a remote that has gone, so each link has a worker thread to send
them. The game only leaves it wishes, and never waits.
"""

import logging
import threading
from abc import ABC, abstractmethod

from jungle_motion.controllers.wiimote.faults import NO_ANSWER, Failure, Step, explain
from jungle_motion.controllers.wiimote.protocol.decoder import Decoder
from jungle_motion.events import Connected, ControllerEvent, Sample

log = logging.getLogger(__name__)

# These are all in seconds.
SILENCE = 0.7  # A remote is lost after this long without a sample.
LONGEST_SILENCE = 8.0  # Its link is then kept for this long, so that it can return without 1+2.
SLOW_START = 3.0  # A remote that has not streamed by then is reported as stuck.
ABANDON_AFTER = 1.0  # A worker that takes longer than this to end is stuck in a library.


class Link(ABC):
    """Apart from `end` and `make_way`, its methods are for one thread at a time."""

    def __init__(self, address: str, via: str, step: Step) -> None:
        self.address = address
        self.step = step
        self.streamed = False
        self.opened = threading.Event()  # It is set whether or not the opening worked.
        self.ended_by: str | None = None
        self._decoder = Decoder(address, via)
        self._ending = False
        self._quiet_for = self._ending_for = 0.0
        self._worker = threading.Thread(target=self._run, name=f"link {address}", daemon=True)

    @property
    def silent(self) -> bool:
        return self._quiet_for > SILENCE

    @property
    def over(self) -> bool:
        """It is closed, or so stuck that it must no longer keep its remote out."""
        return not self._worker.is_alive() or self._ending_for > ABANDON_AFTER

    @property
    def failure(self) -> Failure | None:
        """Why the remote has never streamed."""
        if self.streamed or not (self.ended_by or self._quiet_for > SLOW_START):
            return None
        return Failure(self.step, self.ended_by or NO_ANSWER)

    @property
    def ignored_extension(self) -> str | None:
        return None if self._ending else self._decoder.extension.name

    @abstractmethod
    def light(self, leds: int) -> None: ...

    @abstractmethod
    def rumble(self, seconds: float) -> None: ...

    def end(self, fault: str | None = None) -> None:
        if not self._ending:
            self.ended_by, self._ending = fault, True
            self._log_end()
        self._wake_worker()

    def make_way(self) -> None:
        """Ends, and waits. Its remote has started afresh, without a word on this link."""
        self.end(NO_ANSWER)
        self._worker.join(2 * ABANDON_AFTER)

    def events(self) -> list[ControllerEvent]:
        """All that has been stamped so far."""
        events = [] if self._ending else self._decode()
        for event in events:
            if isinstance(event, Sample):
                self.streamed, self._quiet_for = True, 0.0
            elif isinstance(event, Connected):
                log.info("%s: streaming through %s", event.controller, event.via)
        if (self._ending or self.silent) and (losses := self._decoder.lose(self._present())):
            log.info("%s: lost", self.address)
            events += losses
        return events

    def watch(self, elapsed: float) -> None:
        """Enforces the time-outs. `elapsed` leaves out the times when the whole program stalled."""
        if self._ending:
            self._ending_for += elapsed
            return
        self._quiet_for += elapsed
        if self._quiet_for > LONGEST_SILENCE:
            self.end(NO_ANSWER)

    def _reach(self, step: Step) -> None:
        self.step = step
        log.info("%s: %s", self.address, step)

    def _log_end(self) -> None:
        if self.failure:
            log.warning("%s: failed while %s: %s", self.address, *self.failure)
        else:
            log.info("%s: closing the link: %s", self.address, self.ended_by or "no longer needed")

    def _run(self) -> None:
        try:
            self._work()
        except OSError as error:
            self.end(explain(error))
        finally:
            self.end()
            self.opened.set()

    @abstractmethod
    def _work(self) -> None:
        """Opens the link, sends commands until it is ending, and closes it."""

    @abstractmethod
    def _wake_worker(self) -> None: ...

    @abstractmethod
    def _decode(self) -> list[ControllerEvent]: ...

    @abstractmethod
    def _present(self) -> float:
        """A stamp for now. No later event may have an earlier one."""
