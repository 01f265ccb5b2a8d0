"""One controller's figures over all its connections, for `doctor` and the controller page."""

import math

from jungle_motion.devices import Device
from jungle_motion.events import Battery, Connected, ControllerEvent, Lost, Sample


class Tally:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.via = ""
        self.connected = False
        self.connections = self.samples = 0
        self.battery: float | None = None
        self._gaps = 0
        self._total = self._squares = 0.0
        self._last: float | None = None

    def count(self, event: ControllerEvent) -> None:
        if isinstance(event, Sample):
            self.samples += 1
            if self._last is not None:
                gap = event.t - self._last
                self._gaps += 1
                self._total += gap
                self._squares += gap * gap
            self._last = event.t
        elif isinstance(event, Connected):
            self.connections += not self.connected
            self.device, self.via, self.connected, self._last = event.device, event.via, True, None
        elif isinstance(event, Lost):
            self.connected = False
        elif isinstance(event, Battery):
            self.battery = round(event.level, 2)

    @property
    def rate_hz(self) -> float | None:
        return round(self._gaps / self._total, 1) if self._total else None

    @property
    def jitter_ms(self) -> float | None:
        """The standard deviation of the time between samples."""
        if not self._total:
            return None
        mean = self._total / self._gaps
        return round(1000 * math.sqrt(max(0, self._squares / self._gaps - mean * mean)), 2)
