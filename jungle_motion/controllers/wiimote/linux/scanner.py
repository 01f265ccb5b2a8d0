"""The thread that keeps an eye on the Bluetooth adapters, finds remotes and connects them."""

import errno
import logging
import threading
from collections import Counter
from collections.abc import Callable

from jungle_motion.controllers.wiimote.driver_link import DriverLink
from jungle_motion.controllers.wiimote.faults import NO_ANSWER, Failure, Step, StepError, explain
from jungle_motion.controllers.wiimote.libcwiid import cwiid
from jungle_motion.controllers.wiimote.libcwiid.cwiid_link import PATIENCE, CwiidLink
from jungle_motion.controllers.wiimote.libcwiid.library_check import Library, check_library
from jungle_motion.controllers.wiimote.libcwiid.route import Plain, Relayed
from jungle_motion.controllers.wiimote.link import Link
from jungle_motion.controllers.wiimote.linux.channels import Channels
from jungle_motion.controllers.wiimote.linux.radio import Adapter, Power, Radio, Sighting, Survey
from jungle_motion.controllers.wiimote.search import Search

log = logging.getLogger(__name__)

ORIGINAL_CLASS = 0x002504
CLASS_MASK, GAME_CONTROLLERS = 0x001FFC, (0x000504, 0x000508)
# A Wii U Pro Controller is "Nintendo RVL-CNT-01-UC". It is left to SDL, as a gamepad.
NAMES = ("Nintendo RVL-CNT-01", "Nintendo RVL-CNT-01-TR")
# An adapter that can hold no more links refuses with one of these.
NO_ROOM = (errno.EMLINK, errno.ENOMEM, errno.EBUSY, errno.ECONNREFUSED)
SURVEY_EVERY = 1.0


class Scanner:
    def __init__(
        self,
        radio: Radio,
        plain_open: bool,
        adopt: Callable[[Link], None],
        note_failure: Callable[[str, Failure], None],
    ) -> None:
        self.survey: Survey | None = None
        self.library = Library.MISSING
        self.search_error: str | None = None  # It says why the last inquiry failed.
        self.limits: dict[str, int] = {}  # It has the links that each adapter held as it refused.
        self.busy = threading.Lock()  # It is held during an inquiry, and until a link is adopted.
        self._radio, self._plain_open = radio, plain_open
        self._adopt, self._note_failure = adopt, note_failure
        self._search = Search(radio)
        self._searching = False
        self._wake, self._stopped = threading.Event(), threading.Event()
        self._links: dict[str, Link] = {}
        self._names: dict[str, str] = {}
        self._failures: Counter[str] = Counter()

    def search(self, on: bool) -> None:
        """Turning it off also cancels the inquiry in flight."""
        self._searching = on
        self._wake.set()

    def stop(self) -> None:
        self._stopped.set()
        self.search(False)

    def run(self) -> None:
        while True:
            self._wake.clear()
            if self._stopped.is_set():
                return
            adapters = self._look()
            rest = self._search.rest_left()
            if rest or not (self._searching and adapters and self._find_remotes(adapters)):
                self._wake.wait(min(rest or SURVEY_EVERY, SURVEY_EVERY))

    def _look(self) -> list[Adapter]:
        """Refreshes the survey, and gives the usable adapters, the least loaded first."""
        survey, library = self._radio.survey(), check_library()
        if not self.survey or (survey.summary, library) != (self.survey.summary, self.library):
            log.info("Bluetooth: %s; libcwiid %s", survey.summary, library)
        self.library, self.survey = library, survey
        self._search.note_links(survey.adapters)
        usable = [adapter for adapter in survey.adapters if adapter.power is Power.UP]
        return sorted(usable, key=lambda adapter: len(adapter.links))

    def _find_remotes(self, adapters: list[Adapter]) -> bool:
        try:
            with self.busy:
                adapter, heard = self._search.inquire(adapters, self._may_be_remote, self._unwanted)
        except OSError as error:  # The adapter may be unplugged, or busy with the desktop's search.
            if self.search_error != explain(error):
                log.warning("The search for remotes failed: %s", explain(error))
            self.search_error = explain(error)
            return False
        self.search_error = None
        for sighting in heard:
            if self._searching and self._is_free(sighting) and self._is_remote(adapter, sighting):
                self._connect(sighting)
        return True

    def _unwanted(self) -> bool:
        return not self._searching

    def _may_be_remote(self, sighting: Sighting) -> bool:
        address, device_class = sighting
        known_as_other = self._names.get(address, NAMES[0]) not in NAMES
        return device_class & CLASS_MASK in GAME_CONTROLLERS and not known_as_other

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
        """The Remote Plus shares its class with ordinary gamepads, which we must leave alone."""
        address = sighting.address
        if sighting.device_class == ORIGINAL_CLASS:
            return True
        if address not in self._names:
            try:
                name = self._radio.name(adapter, address, self._unwanted)
            except OSError as error:
                log.warning("%s: failed while %s: %s", address, Step.NAME, explain(error))
                return False
            log.info("%s: %s: %s", address, Step.NAME, name or NO_ANSWER)
            if name:
                self._names[address] = name
        return self._names.get(address) in NAMES

    def _connect(self, sighting: Sighting) -> None:
        with self.busy:
            if self._stopped.is_set() or not (link := self._link_to(sighting, self._look())):
                return
            self._links[sighting.address] = link
            self._adopt(link)
        self._search.forget(sighting)
        link.opened.wait(PATIENCE)  # An adapter can call only one remote at a time.

    def _link_to(self, sighting: Sighting, adapters: list[Adapter]) -> Link | None:
        address = sighting.address
        if self.library is not Library.WORKS:
            ours = self._dial(adapters, address)
            return DriverLink(address, ours.adapter, lambda: ours) if ours else None
        # After a failure the two routes take turns, but the plain one would switch a Plus off.
        fall_back = self._failures[address] % 2 and sighting.device_class == ORIGINAL_CLASS
        if adapters and (self._plain_open or fall_back or not cwiid.takes_sockets()):
            log.info("%s: trying cwiid_open", address)
            return CwiidLink(address, Plain(self._radio, address))
        channels = self._dial(adapters, address)
        return CwiidLink(address, Relayed(channels)) if channels else None

    def _dial(self, adapters: list[Adapter], address: str) -> Channels | None:
        """Tries every adapter, whatever its count, because cheap ones hold only two or three."""
        failure, no_room = None, False
        # An adapter may hold this remote's dead link for up to 20 s, so that one is tried last.
        for adapter in sorted(adapters, key=lambda adapter: address in adapter.links):
            try:
                channels = Channels(self._radio, adapter, address, self._stopped)
            except StepError as error:
                if self._stopped.is_set():
                    return None
                failure = error.failure
                log.warning("%s: failed while %s: %s", address, *failure)
                if error.errno in NO_ROOM and adapter.links:
                    self.limits[adapter.address], no_room = len(adapter.links), True
            else:
                if len(adapter.links) >= self.limits.get(adapter.address, 0):
                    self.limits.pop(adapter.address, None)
                return channels
        if failure and not no_room:
            self._failures[address] += 1
            self._note_failure(address, failure)
        return None
