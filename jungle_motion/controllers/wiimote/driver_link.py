"""A link that runs our own driver over a port: a HID device, or a Bluetooth channel."""

import contextlib
import logging
import queue
import threading
from collections import deque
from collections.abc import Callable
from typing import Protocol

from jungle_motion.controllers.wiimote.faults import Step, explain
from jungle_motion.controllers.wiimote.link import Link
from jungle_motion.controllers.wiimote.protocol.driver import Driver
from jungle_motion.events import ControllerEvent, now

log = logging.getLogger(__name__)

READ_FOR = 0.1  # The reader checks whether the link is ending after this many seconds.
MOST_WRITES = 3  # A command to a streaming remote is tried this many times.


class Port(Protocol):
    """One thread reads while another writes. Both calls may wait, and may raise OSError."""

    def read(self, seconds: float) -> bytes:
        """One report, or nothing if none comes in time."""

    def write(self, command: bytes) -> None: ...

    def close(self) -> None: ...


class DriverLink(Link):
    """One thread only reads and stamps, so that a slow write shifts no stamp."""

    def __init__(self, address: str, via: str, open_port: Callable[[], Port]) -> None:
        super().__init__(address, via, Step.HID_DEVICE)
        self._open_port = open_port
        self._driver = Driver(self._decoder)
        self._arrived: deque[tuple[float, bytes]] = deque()
        self._commands: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._latest = now()
        self._worker.start()

    def light(self, leds: int) -> None:
        self._driver.leds = leds
        self._queue_commands()

    def rumble(self, seconds: float) -> None:
        self._driver.rumble_until = now() + seconds
        self._queue_commands()

    def _wake_worker(self) -> None:
        self._commands.put(b"")

    def _present(self) -> float:
        self._latest = now()
        return self._latest

    def _decode(self) -> list[ControllerEvent]:
        events: list[ControllerEvent] = []
        for _each in range(len(self._arrived)):  # More may arrive meanwhile, without end.
            t, packet = self._arrived.popleft()
            self._latest = max(self._latest, t)
            events += self._driver.receive(self._latest, packet)
        self._queue_commands()
        if self._driver.step not in (Step.STATUS, self.step):
            self._reach(self._driver.step)
        return events

    def _queue_commands(self) -> None:
        for command in self._driver.commands(now()):
            self._commands.put(command)

    def _work(self) -> None:
        with contextlib.closing(self._open_port()) as port:
            self.step = Step.STATUS
            self.opened.set()
            reader = threading.Thread(
                target=self._read, args=(port,), name=f"reader {self.address}", daemon=True
            )
            reader.start()
            try:
                while (command := self._commands.get()) and not self._ending:
                    self._write(port, command)
                if self.step is not Step.STATUS:
                    port.write(self._driver.farewell())
            except OSError as error:
                self.end(explain(error))
            finally:
                self.end()
                reader.join()

    def _write(self, port: Port, command: bytes) -> None:
        """One failed write does not cost a remote its link while its reports still come."""
        for _attempt in range(MOST_WRITES):
            try:
                port.write(command)
                return
            except OSError as error:
                if self.silent or not self.streamed:
                    raise
                log.warning("%s: command %#04x failed: %s", self.address, command[0], error)

    def _read(self, port: Port) -> None:
        """It reads at least once, because only a read shows that a device has gone."""
        try:
            while True:
                if packet := port.read(READ_FOR):
                    self._arrived.append((now(), packet))
                if self._ending:
                    return
        except OSError as error:
            self.end(explain(error))
