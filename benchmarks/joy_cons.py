"""Eight virtual Joy-Cons for `stamps`, and the CPU time that the game spends on hearing them.

Their reports enter SDL's queue during each pump, as SDL's driver would put them there.
"""

import math
import time
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

import pygame

from jungle_motion.events import Connected, ControllerEvent, now
from jungle_motion.motion.acts import Grab
from jungle_motion.motion.hand_reader import HandReader
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.ui.inputs import Inputs
from tests.virtual_gamepads import LEFT_JOY_CON, RIGHT_JOY_CON

T = TypeVar("T")
PERIOD, SAMPLES = 0.015, 3  # of a report
KERNEL_BUFFER = 63  # reports; hidraw drops any more that wait to be read
SWING_EVERY, SWING_LASTS = 5.0, 0.25


class JoyCons:
    def __init__(self, inputs: Inputs, plug: Callable[..., Any]) -> None:
        makes = [LEFT_JOY_CON, RIGHT_JOY_CON] * 4
        self._pads = {
            f"gamepad-PAD{n}": plug(make, serial=f"PAD{n}") for n, make in enumerate(makes)
        }
        self.sent: dict[str, list[float]] = {name: [] for name in self._pads}
        self.cpu_seconds = 0.0
        self.grabs = 0
        self._due = dict.fromkeys(self._pads, math.inf)
        self._readers: dict[str, HandReader] = {}
        self._dice = Random(1)
        self._start = self._end = 0.0
        self._rescue, self._poll, pump = inputs.sdl.rescue, inputs.hub.poll, inputs.sdl.pump
        inputs.sdl.rescue = self._deliver
        inputs.sdl.pump = lambda: self._timed(pump)  # type: ignore[method-assign]
        inputs.hub.poll = lambda: self._timed(self._detect)  # type: ignore[method-assign]

    def stream(self, seconds: float) -> None:
        self._start, self._end, self.cpu_seconds = now(), now() + seconds, 0.0
        self.sent = {name: [] for name in self._pads}
        self._due = {name: self._start + self._dice.uniform(0, PERIOD) for name in self._pads}

    def _timed(self, work: Callable[[], T]) -> T:
        before = time.thread_time()
        result = work()
        self.cpu_seconds += time.thread_time() - before
        return result

    def _detect(self) -> list[ControllerEvent]:
        events = self._poll()
        for event in events:
            if isinstance(event, Connected) and event.controller in self._pads:
                self._readers[event.controller] = HandReader(event.device, DEFAULT_THRESHOLD)
            elif reader := self._readers.get(event.controller):
                for act in reader.read(event):
                    self.grabs += isinstance(act, Grab)
        return events

    def _deliver(self) -> list[pygame.Event]:
        """Making the reports is the pads' work, so its time is taken off."""
        before, t = time.thread_time(), min(now(), self._end)
        for name, pad in self._pads.items():
            waiting = 0
            while (due := self._due[name]) <= t:
                self._due[name] += PERIOD
                self.sent[name] += [due] * SAMPLES
                if (waiting := waiting + 1) <= KERNEL_BUFFER:
                    for age in range(SAMPLES - 1, -1, -1):
                        pad.feel(self._forward(due - age * PERIOD / SAMPLES))
        self.cpu_seconds -= time.thread_time() - before
        return self._rescue() if self._rescue else []

    def _forward(self, t: float) -> float:
        share = ((t - self._start) % SWING_EVERY - 2) / SWING_LASTS
        return self._dice.gauss(0, 0.01) + (3 * math.sin(math.tau * share) if 0 < share < 1 else 0)
