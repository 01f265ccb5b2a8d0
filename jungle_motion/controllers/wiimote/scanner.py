"""The thread that keeps an eye on the adapters, finds remotes and connects them."""

import errno
import threading
from collections import Counter
from collections.abc import Callable
from itertools import count

from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.link import PATIENCE, Link
from jungle_motion.controllers.wiimote.radio import (
    GENERAL_INQUIRY,
    LIMITED_INQUIRY,
    Adapter,
    Power,
    Radio,
    Sighting,
    Survey,
)
from jungle_motion.controllers.wiimote.route import Plain, Relayed, Route

ORIGINAL_CLASS = 0x002504
CLASS_MASK, GAME_CONTROLLERS = 0x001FFC, (0x000504, 0x000508)
NAMES = ("Nintendo RVL-CNT-01", "Nintendo RVL-CNT-01-TR")
# How an adapter says that it can hold no more.
NO_ROOM = (errno.EMLINK, errno.ENOMEM, errno.EBUSY, errno.ECONNREFUSED)
# Clones answer only the limited inquiry. The general one is cwiid's own, kept as a safeguard.
INQUIRIES = (LIMITED_INQUIRY, LIMITED_INQUIRY, LIMITED_INQUIRY, GENERAL_INQUIRY)
SURVEY_EVERY = 1.0


class Scanner:
    def __init__(self, radio: Radio, plain_open: bool, adopt: Callable[[Link], None]) -> None:
        self.survey: Survey | None = None
        self.limits: dict[str, int] = {}  # by address: the links that an adapter held as it refused
        self.dialling = threading.Lock()  # held while sockets exist that no link owns yet
        self._radio, self._plain_open, self._adopt = radio, plain_open, adopt
        self._searching = False
        self._wake, self._stopped = threading.Event(), threading.Event()
        self._links: dict[str, Link] = {}
        self._names: dict[str, str] = {}
        self._failures: Counter[str] = Counter()
        threading.Thread(target=self._run, name="scanner", daemon=True).start()

    def search(self, on: bool) -> None:
        self._searching = on
        self._wake.set()

    def stop(self) -> None:
        """An inquiry cannot be cut short, so the thread may outlive this by a few seconds."""
        self._stopped.set()
        self.search(False)

    def _run(self) -> None:
        turns = count()
        while True:
            self._wake.clear()
            if self._stopped.is_set():
                return
            adapters = self._look()
            if not (self._searching and adapters and self._inquire(adapters, next(turns))):
                self._wake.wait(SURVEY_EVERY)

    def _look(self) -> list[Adapter]:
        """Refreshes the survey, and gives the usable adapters, the least loaded first."""
        adapters, problems = self._radio.survey()
        if not cwiid.installed():
            self.survey = Survey(adapters, (Problem.NO_LIBCWIID, *problems))
            return []
        self.survey = Survey(adapters, problems)
        return sorted((a for a in adapters if a.power is Power.UP), key=lambda a: len(a.links))

    def _inquire(self, adapters: list[Adapter], turn: int) -> bool:
        rounds, place = divmod(turn, len(INQUIRIES))
        adapter = adapters[(rounds + place) % len(adapters)]  # in turn, in case one is deaf
        try:
            sightings = self._radio.inquire(adapter, INQUIRIES[place])
        except OSError:  # unplugged, or busy with the desktop's own search
            return False
        for sighting in sightings:
            if self._searching and self._is_free(sighting) and self._is_remote(adapter, sighting):
                self._connect(sighting)
        return True

    def _is_free(self, sighting: Sighting) -> bool:
        address = sighting.address
        if link := self._links.get(address):
            if link.silent:
                link.make_way()
            if not link.over:
                return False
            self._failures[address] = 0 if link.streamed else self._failures[address] + 1
            del self._links[address]
        return True

    def _is_remote(self, adapter: Adapter, sighting: Sighting) -> bool:
        address, device_class = sighting
        if device_class == ORIGINAL_CLASS:
            return True
        if device_class & CLASS_MASK not in GAME_CONTROLLERS:
            return False
        # The Remote Plus shares its class with ordinary gamepads, which we must leave alone.
        if address not in self._names and (name := self._radio.name(adapter, address)):
            self._names[address] = name
        return self._names.get(address) in NAMES

    def _connect(self, sighting: Sighting) -> None:
        address = sighting.address
        with self.dialling:
            if self._stopped.is_set() or not (adapters := self._look()):
                return
            # After a failure the two routes take turns, except that the plain one kills a Plus.
            fall_back = self._failures[address] % 2 and sighting.device_class == ORIGINAL_CLASS
            route: Route | None
            if self._plain_open or fall_back or not cwiid.takes_sockets():
                route = Plain(self._radio, address)
            elif not (route := self._dial(adapters, address)):
                return
            link = self._links[address] = Link(address, route)
            self._adopt(link)
        link.opened.wait(PATIENCE)  # an adapter calls one remote at a time

    def _dial(self, adapters: list[Adapter], address: str) -> Relayed | None:
        """Tries every adapter, whatever its count: cheap ones hold only two or three."""
        no_room = False
        # Last comes one that still holds this remote's dead link, for up to 20 s.
        for adapter in sorted(adapters, key=lambda adapter: address in adapter.links):
            try:
                route = Relayed(self._radio, adapter, address, self._stopped)
            except OSError as error:
                if self._stopped.is_set():
                    return None
                if error.errno in NO_ROOM and adapter.links:
                    self.limits[adapter.address], no_room = len(adapter.links), True
            else:
                if len(adapter.links) >= self.limits.get(adapter.address, 0):
                    self.limits.pop(adapter.address, None)
                return route
        self._failures[address] += not no_room
        return None
