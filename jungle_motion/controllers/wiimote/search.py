"""When to send an inquiry, on which adapter, and when to cut it short.

An inquiry takes air time from every device that is connected, so there is a rest after each one.
"""

import logging
import math
from collections.abc import Callable, Sequence
from itertools import count

from jungle_motion.controllers.wiimote.linux.radio import (
    GENERAL_INQUIRY,
    INQUIRY_SECONDS,
    LIMITED_INQUIRY,
    Adapter,
    Radio,
    Sighting,
)
from jungle_motion.events import now

log = logging.getLogger(__name__)

# With this many seconds of rest, inquiries take 35% of the time. A remote that one inquiry just
# misses is still heard by the end of the next, within 10 s.
REST = 4.8
LINGER = 0.3  # An inquiry goes on for this many seconds after a new remote has answered.
# Clones answer only the limited inquiry. The general one is cwiid's own, and is kept as a
# safeguard for when nothing is connected, so that it keeps no clone waiting through two rests.
GENERAL_EVERY = 4


class Search:
    def __init__(self, radio: Radio, clock: Callable[[], float] = now) -> None:
        self._radio, self._clock = radio, clock
        self._turns = count()
        self._rest_until = -math.inf
        self._in_use = False
        self._last_heard: set[Sighting] = set()

    def note_links(self, adapters: Sequence[Adapter]) -> None:
        """Any link counts as a reason to rest, because it may be a player's gamepad."""
        was_in_use, self._in_use = self._in_use, any(adapter.links for adapter in adapters)
        if self._in_use and not was_in_use and self._rest_until > -math.inf:
            self._rest_until = self._clock() + REST

    def rest_left(self) -> float:
        return max(0.0, self._rest_until - self._clock()) if self._in_use else 0.0

    def inquire(
        self,
        adapters: Sequence[Adapter],
        promising: Callable[[Sighting], bool],
        cancelled: Callable[[], bool],
    ) -> tuple[Adapter, list[Sighting]]:
        """Gives the adapter that asked, and the promising devices that answered. Or OSError."""
        rounds, place = divmod(next(self._turns), GENERAL_EVERY)
        # The adapters take turns, in case one of them is deaf.
        in_order = sorted(adapters, key=lambda adapter: adapter.name)
        adapter = in_order[(rounds + place) % len(in_order)]
        general = place == GENERAL_EVERY - 1 and not self._in_use
        heard: list[Sighting] = []
        began, stop_at = self._clock(), math.inf

        def enough() -> bool:
            return cancelled() or self._clock() >= stop_at

        try:
            for sighting in self._radio.inquire(
                adapter, GENERAL_INQUIRY if general else LIMITED_INQUIRY, enough
            ):
                if sighting in heard or not promising(sighting):
                    continue
                heard.append(sighting)
                # One that answers time after time, and never connects, must not crowd others out.
                if sighting not in self._last_heard:
                    log.info("%s: found by %s, class %#08x", sighting[0], adapter.name, sighting[1])
                    stop_at = min(stop_at, self._clock() + LINGER)
        finally:
            spent = min(self._clock() - began, INQUIRY_SECONDS)
            self._rest_until = self._clock() + REST * spent / INQUIRY_SECONDS
        self._last_heard = set(heard)
        return adapter, heard

    def forget(self, sighting: Sighting) -> None:
        """It has connected, so it is news when it answers again."""
        self._last_heard.discard(sighting)
