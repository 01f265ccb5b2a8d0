"""Our own driver for one Wii Remote. It does no I/O and reads no clock.

Its owner gives it each report that arrives, and sends the commands that it asks for.
"""

import math

from jungle_motion.controllers.wiimote.faults import Step
from jungle_motion.controllers.wiimote.protocol import wire
from jungle_motion.controllers.wiimote.protocol.decoder import Decoder
from jungle_motion.controllers.wiimote.protocol.reports import (
    Plugged,
    Procedure,
    Read,
    Report,
    Status,
    Write,
    next_transfer,
)
from jungle_motion.events import ControllerEvent

ASK_AGAIN_AFTER = 1.0  # A question is repeated after this many seconds without an answer.
MOST_ASKS = 2
EXAMINE_EVERY = 1.0  # An extension that is not working yet is examined again this often.
STATUS_EVERY = 30.0  # The status of a streaming remote is asked for this often, for its battery.


class _Exchange:
    """One procedure in progress. A remote can deal with only one read or write at a time."""

    def __init__(self, procedure: Procedure) -> None:
        self._procedure = procedure
        self._asked_at, self._asks = -math.inf, 0
        self._advance(None)

    def receive(self, answer: wire.ReadData | wire.Written) -> None:
        """An answer to any other question has come late, and is dropped."""
        match self.transfer, answer:
            case Write(), wire.Written():
                self._advance(None)
            case Read(offset, size), wire.ReadData(answered, data) if answered == offset & 0xFFFF:
                if data is None or len(data) == size:
                    self._advance(data)

    def commands(self, t: float) -> list[bytes]:
        if t < self._asked_at + ASK_AGAIN_AFTER:
            return []
        if self._asks == MOST_ASKS:
            self._advance(None)
        self._asked_at, self._asks = t, self._asks + 1
        return [wire.transfer(self.transfer)] if self.transfer else []

    def _advance(self, answer: bytes | None) -> None:
        self.transfer = next_transfer(self._procedure, answer)
        self._asked_at, self._asks = -math.inf, 0


class Driver:
    def __init__(self, decoder: Decoder) -> None:
        self.step = Step.STATUS  # It stays at the last step once the remote streams.
        self.leds = 0
        self.rumble_until = -math.inf
        self._decoder = decoder
        self._exchange: _Exchange | None = None
        self._has_extension = self._mode_is_due = False
        self._shown: tuple[int, bool] | None = None  # These are the LEDs and the motor, as sent.
        self._sampled_at = self._status_asked_at = self._examined_at = -math.inf

    def receive(self, t: float, packet: bytes) -> list[ControllerEvent]:
        match message := wire.parse(packet):
            # Another program may have left the remote streaming, before we have its calibration.
            case Report() if self.step is Step.FIRST_SAMPLE:
                self._sampled_at = t
                return self._decoder.report(t, message)
            case Status():
                self._decoder.status(message)
                # After a status that it sent unasked, a remote waits to be told its mode again.
                self._has_extension = message.plugged is not Plugged.NOTHING
                self._mode_is_due = True
                if self.step is Step.STATUS:
                    self.step = Step.CALIBRATION
                    self._exchange = _Exchange(self._decoder.calibrate())
            case wire.ReadData() | wire.Written() if self._exchange:
                self._exchange.receive(message)
        return []

    def commands(self, t: float) -> list[bytes]:
        """What is to be sent now. Each has its exact length."""
        rumbling = t < self.rumble_until
        due = [*self._lights(rumbling), *self._transfers(t), *self._mode(), *self._status(t)]
        return [wire.with_rumble(command) for command in due] if rumbling else due

    def farewell(self) -> bytes:
        """The last command. It stops the motor, and darkens a remote that stays paired."""
        return wire.set_leds(0)

    def _lights(self, rumbling: bool) -> list[bytes]:
        if self.step is Step.STATUS or self._shown == (self.leds, rumbling):
            return []
        self._shown = self.leds, rumbling
        return [wire.set_leds(self.leds)]

    def _transfers(self, t: float) -> list[bytes]:
        extension = self._decoder.extension
        rested = t >= self._examined_at + EXAMINE_EVERY
        if not self._exchange and extension.needs_examining and rested:
            self._exchange = _Exchange(extension.examine())
        if not self._exchange:
            return []
        commands = self._exchange.commands(t)
        if not self._exchange.transfer:
            if self.step is Step.FIRST_SAMPLE:
                self._examined_at = t
            self._exchange, self.step = None, Step.FIRST_SAMPLE
        return commands

    def _mode(self) -> list[bytes]:
        if self.step is not Step.FIRST_SAMPLE or not self._mode_is_due:
            return []
        self._mode_is_due = False
        return [wire.set_mode(self._has_extension)]

    def _status(self, t: float) -> list[bytes]:
        """A silent remote is asked often, because its answer makes us set the mode again."""
        silent = t >= self._sampled_at + ASK_AGAIN_AFTER
        if t < self._status_asked_at + (ASK_AGAIN_AFTER if silent else STATUS_EVERY):
            return []
        self._status_asked_at = t
        return [wire.ask_status()]
