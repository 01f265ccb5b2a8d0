"""Simulated phones, which report as assets/phone/ does, over https on loopback.

They run in a process of their own, so that they take nothing from the game but the CPU.
"""

import asyncio
import multiprocessing
import os
import secrets
import tempfile
import time
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Any, NamedTuple

import aiohttp

from jungle_motion.controllers.phones import source
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.events import now
from jungle_motion.motion.strokes import stroke

# These four are the page's own.
REPORT_EVERY, MOST_IN_FLIGHT, TOUCH_DELAY, READING_AGE = 0.033, 4, 0.03, 0.005
BROWSER_PERIOD, SENSOR_PERIOD = 1 / 60, 0.01
DRIFT, STALL = 100e-6, 0.3


class Stroke(NamedTuple):
    at: float
    strength: float
    shape: int


@dataclass(frozen=True)
class Network:
    """Each trip takes from `least` to `most` seconds. A stall holds up both directions."""

    least: float
    most: float
    stall_every: float = inf


GOOD, BAD = Network(0.002, 0.006), Network(0.005, 0.06, stall_every=3)
Guest = tuple[Network, Sequence[Stroke]]


class SimulatedPhone:
    def __init__(self, http: aiohttp.ClientSession, code: str, guest: Guest, seed: int) -> None:
        self._http, self._code, (self._network, self._strokes) = http, code, guest
        self._dice = dice = Random(seed)
        self._headers = {"Authorization": f"Bearer {secrets.token_hex(16)}"}
        self._zero, self._pace = now() - dice.uniform(1, 1e4), 1 + dice.choice([-DRIFT, DRIFT])
        self._stall = now() + dice.uniform(0, 1) * self._network.stall_every
        self._polled = now() + dice.uniform(0, BROWSER_PERIOD)
        self._sensor_period = SENSOR_PERIOD * dice.uniform(0.99, 1.01)
        self._session = self._in_flight = 0

    async def join(self) -> None:
        reply = await self._post("/join", {"code": self._code, "rate_hz": 60})
        if reply:
            self._session, self._first, self._polled = reply["session"], 0, now()
            self._echo = (reply["clock"], self._own_time(now()))
            self._inputs: list[list[Any]] = []

    async def stream(self) -> None:
        async with asyncio.TaskGroup() as reports:
            while True:
                await asyncio.sleep(REPORT_EVERY)
                if self._session and self._in_flight < MOST_IN_FLIGHT:
                    reports.create_task(self._report())

    def _own_time(self, t: float) -> float:
        """Safari rounds its clock to a millisecond, and no browser is coarser by default."""
        return round((t - self._zero) * self._pace, 3)

    def _sample(self, t: float) -> list[Any]:
        """The browser takes the sensor's latest reading, and stamps it as it hands it over."""
        taken = t - t % self._sensor_period
        begun = bisect(self._strokes, (taken,))
        at, strength, shape = self._strokes[begun - 1] if begun else (0, 0, 0)
        felt = (0, strength * stroke(taken - at, shape), 1)
        counts = [round(1000 * (g + self._dice.gauss(0, 0.01))) for g in felt]
        return ["motion", self._own_time(t) - READING_AGE, *counts]

    async def _report(self) -> None:
        sent = self._own_time(now())
        until = sent - TOUCH_DELAY
        while (sample := self._sample(self._polled))[1] <= until:
            self._inputs.append(sample)
            self._polled += BROWSER_PERIOD + self._dice.uniform(-0.0005, 0.0005)
        session = self._session
        report = {"session": session, "sent": sent, "until": until, "echo": self._echo}
        self._in_flight += 1
        reply = await self._post(
            "/report", report | {"first": self._first, "inputs": self._inputs[:]}
        )
        self._in_flight -= 1
        if session != self._session:
            return
        if not reply:
            self._session = 0
            while not self._session:
                await self.join()
        elif reply["clock"] > self._echo[0]:
            self._echo = (reply["clock"], self._own_time(now()))
            del self._inputs[: reply["taken"] - self._first]
            self._first = reply["taken"]

    async def _post(self, path: str, message: object) -> Any:
        await self._travel()
        reply = None
        with suppress(aiohttp.ClientError):
            async with self._http.post(path, json=message, headers=self._headers) as response:
                reply = await response.json() if response.ok else None
        await self._travel()
        return reply

    async def _travel(self) -> None:
        network, t = self._network, now()
        while t > self._stall + STALL:
            self._stall += self._dice.uniform(0.5, 1.5) * network.stall_every
        held = self._stall + STALL - t if t > self._stall else 0
        await asyncio.sleep(held + self._dice.uniform(network.least, network.most))


async def _play(origin: str, code: str, guests: Sequence[Guest]) -> None:
    async with asyncio.TaskGroup() as streams:
        for seed, guest in enumerate(guests):
            connector = aiohttp.TCPConnector(ssl=False)
            http = aiohttp.ClientSession(origin, connector=connector, headers={"Origin": origin})
            phone = SimulatedPhone(http, code, guest, seed)
            await phone.join()
            streams.create_task(phone.stream())


def _run(origin: str, code: str, guests: Sequence[Guest]) -> None:
    asyncio.run(_play(origin, code, guests))


@contextmanager
def streaming(guests: Sequence[Guest]) -> Iterator[Phones]:
    """The guests have joined, in this order."""
    source.PORT = 0
    phones = Phones(print, remembers=False)
    with tempfile.TemporaryDirectory() as os.environ["JUNGLE_MOTION_HOME"]:
        phones.open("127.0.0.1")
    assert phones.server
    arguments = (phones.server.origins["https"], phones.roster.code, guests)
    process = multiprocessing.get_context("spawn").Process(target=_run, args=arguments)
    process.start()
    try:
        while len(phones.roster.controllers()) < len(guests):
            assert process.is_alive()
            time.sleep(0.05)
        yield phones
    finally:
        process.terminate()
        phones.close()
