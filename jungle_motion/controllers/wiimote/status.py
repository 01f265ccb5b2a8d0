"""How the radio is doing, for the lobby and for `doctor`."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from jungle_motion.controllers.wiimote.faults import Fault, Problem
from jungle_motion.controllers.wiimote.radio import MOST_LINKS, Adapter, Power, Survey
from jungle_motion.events import Battery, Connected, ControllerEvent, Kind, Lost, Sample

POWER_PROBLEMS = {
    Power.DOWN: Problem.ADAPTER_DOWN,
    Power.BLOCKED: Problem.ADAPTER_BLOCKED,
    Power.SWITCHED_OFF: Problem.ADAPTER_SWITCHED_OFF,
}


class ControllerStatus(NamedTuple):
    controller: str  # as in events
    address: str  # a Nunchuk has its remote's
    kind: Kind
    adapter: str
    connected: bool
    connections: int
    samples: int
    rate_hz: float | None  # while connected
    jitter_ms: float | None  # the standard deviation of the time between samples
    battery: float | None  # 0 to 1; a Nunchuk has its remote's


class RadioStatus(NamedTuple):
    supported: bool
    surveyed: bool  # False for the first moments, when nothing is known yet
    faults: list[Fault]
    advice: str | None
    adapters: list[Adapter]
    controllers: list[ControllerStatus]


class Tally:
    """One controller's figures, over all its connections."""

    def __init__(self, first: Connected) -> None:
        self.address = first.cabled_to or first.controller
        self.battery: float | None = None
        self._controller, self._kind = first.controller, first.kind
        self._adapter = ""
        self._connected = False
        self._connections = self._samples = self._gaps = 0
        self._total = self._squares = 0.0
        self._last: float | None = None

    def count(self, event: ControllerEvent, adapter: str) -> None:
        match event:
            case Sample():
                self._samples += 1
                if self._last is not None:
                    gap = event.t - self._last
                    self._gaps += 1
                    self._total += gap
                    self._squares += gap * gap
                self._last = event.t
            case Connected():
                self._adapter, self._connected, self._last = adapter, True, None
                self._connections += 1
            case Lost():
                self._connected = False
            case Battery():
                self.battery = event.level

    def status(self, battery: float | None) -> ControllerStatus:
        rate = jitter = None
        if self._total:
            mean = self._total / self._gaps
            rate = round(1 / mean, 1)
            jitter = round(1000 * math.sqrt(max(0, self._squares / self._gaps - mean * mean)), 2)
        return ControllerStatus(
            self._controller,
            self.address,
            self._kind,
            self._adapter,
            self._connected,
            self._connections,
            self._samples,
            rate,
            jitter,
            None if battery is None else round(battery, 2),
        )


def limit_reached(survey: Survey, limits: Mapping[str, int]) -> int | None:
    """The most that one adapter holds, if every working adapter is full."""
    working = [adapter for adapter in survey.adapters if adapter.power is Power.UP]
    if all(len(a.links) >= limits.get(a.address, MOST_LINKS) for a in working):
        return max((len(adapter.links) for adapter in working), default=None)
    return None


def problems(survey: Survey, limits: Mapping[str, int]) -> list[Problem]:
    """An adapter that is off matters only when no other has room."""
    found = list(survey.problems)
    off = [POWER_PROBLEMS[a.power] for a in survey.adapters if a.power is not Power.UP]
    if len(off) == len(survey.adapters) or limit_reached(survey, limits):
        found += dict.fromkeys(off)
    return found
