"""Every Wii Remote and Nunchuk in the room, as one source of events."""

import sys
import threading
import time

from msgspec.structs import replace

from jungle_motion.controllers.source import Feedback, Health, Rumble, Source, WayToJoin
from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.controllers.wiimote.bluetooth import Bluetooth
from jungle_motion.controllers.wiimote.devices import NO_SEAT_LIGHTS, SEAT_LIGHTS
from jungle_motion.controllers.wiimote.faults import Problem, describe
from jungle_motion.controllers.wiimote.link import Link
from jungle_motion.controllers.wiimote.radio import Power, Radio
from jungle_motion.controllers.wiimote.scanner import Scanner
from jungle_motion.controllers.wiimote.status import RadioStatus, limit_reached, problems
from jungle_motion.events import Connected, ControllerEvent, Lost, Sample, now
from jungle_motion.language import N_, _

SYNC_HINT = N_("No luck with 1+2? Try the red SYNC button, and fresh batteries.")

# Seconds.
WATCH_EVERY = 0.05
LONGEST_WATCH = 0.15  # any more between two rounds was our own stall, not a remote's silence
SYNC_HINT_AFTER = 15.0
CLOSE_WITHIN = 1.5
MOST_WAITING = 200_000  # events; two minutes of a full room


class Remotes(Source):
    """Only `close` waits. Off Linux there are simply never any remotes."""

    def __init__(self, radio: Radio | None = None, plain_open: bool = False) -> None:
        self._lock = threading.Lock()  # over all of the below
        self._links: list[Link] = []
        self._waiting: list[ControllerEvent] = []
        self._lights: dict[str, int] = {}
        self._fruitless_since: float | None = None  # while searching
        self._closed = threading.Event()
        self._scanner: Scanner | None = None
        if sys.platform == "linux":
            self._scanner = Scanner(radio or Bluetooth(), plain_open, self._adopt)
            threading.Thread(target=self._watch, name="watcher", daemon=True).start()

    def poll(self) -> list[ControllerEvent]:
        """All that libcwiid has stamped so far, in time order for each controller.

        A controller that is lost gets no releases for the buttons that it held.
        """
        with self._lock:
            self._collect()
            events, self._waiting = self._waiting, []
        return events

    def search(self, on: bool) -> None:
        """Looks for remotes whose 1+2 are pressed. It takes air time from those in play."""
        with self._lock:
            if self._scanner and on != (self._fruitless_since is not None):
                self._fruitless_since = now() if on else None
                self._scanner.search(on)

    def give(self, controller: str, feedback: Feedback) -> None:
        if isinstance(feedback, Rumble):
            self.rumble(controller, feedback.seconds)
        else:
            self.show_seat(controller, feedback.number)

    def health(self) -> Health:
        status = self.status()
        found = status.supported and cwiid.installed()
        return Health(
            supported=status.supported,
            known=status.surveyed,
            can_connect=found and any(adapter.power is Power.UP for adapter in status.adapters),
            faults=status.faults if status.supported else [describe(Problem.NOT_LINUX)],
            advice=status.advice,
            invitation=_("To connect a Wii Remote, press its 1 and 2 together."),
            remedy=_(SYNC_HINT),
            ways_to_join=[WayToJoin("remote", "A"), WayToJoin("nunchuk", "C")],
            facts={"libcwiid": found, "adapters": [each._asdict() for each in status.adapters]},
        )

    def show_seat(self, controller: str, seat: int | None) -> None:
        """A remote that comes back shows its seat again."""
        with self._lock:
            self._lights[controller] = NO_SEAT_LIGHTS if seat is None else SEAT_LIGHTS[seat]
            for link in self._links:
                if link.address == controller:
                    link.light(self._lights[controller])

    def rumble(self, controller: str, seconds: float) -> None:
        """From now, in place of any rumble in progress."""
        with self._lock:
            for link in self._links:
                if link.address == controller:
                    link.rumble(seconds)

    def status(self) -> RadioStatus:
        if not self._scanner:
            return RadioStatus(False, True, [], None, [])
        survey, limits = self._scanner.survey, self._scanner.limits
        if not survey:
            return RadioStatus(True, False, [], None, [])
        faults = [describe(problem) for problem in problems(survey, limits)]
        with self._lock:
            advice = self._advice(limit_reached(survey, limits), bool(faults))
        return RadioStatus(True, True, faults, advice, list(survey.adapters))

    def close(self) -> None:
        """Stops every motor and closes every link: in milliseconds, or within CLOSE_WITHIN."""
        if not self._scanner:
            return
        deadline = now() + CLOSE_WITHIN
        self._scanner.stop()
        while now() < deadline:
            dialling = self._scanner.dialling.locked()
            with self._lock:
                for link in self._links:
                    link.end()
                if not dialling and all(link.over for link in self._links):
                    break
            time.sleep(0.005)
        self._closed.set()

    def _advice(self, limit: int | None, at_fault: bool) -> str | None:
        since = self._fruitless_since
        if limit and since is not None:
            return _(
                "Bluetooth is full: the limit is {limit} per adapter."
                " Plug in another adapter, or share with Nunchuks."
            ).format(limit=limit)
        for link in self._links:
            if name := link.ignored_extension:
                return _("Ignored: {name}. Only a Nunchuk can play.").format(name=_(name))
        if since is not None and now() - since >= SYNC_HINT_AFTER and not at_fault:
            return _(SYNC_HINT)
        return None

    def _adopt(self, link: Link) -> None:
        with self._lock:
            link.light(self._lights.get(link.address, NO_SEAT_LIGHTS))
            self._links.append(link)

    def _watch(self) -> None:
        """Runs whether or not the game polls: libcwiid deadlocks if its queue fills, in 7 s."""
        last = now()
        while not self._closed.wait(WATCH_EVERY):
            with self._lock:
                self._collect()
                for link in self._links:
                    link.watch(min(now() - last, LONGEST_WATCH))
                last = now()

    def _collect(self) -> None:
        for link in list(self._links):
            if link.over:  # its last events, below, include its loss
                self._links.remove(link)
            for event in link.events():
                if isinstance(event, Connected | Lost) and self._fruitless_since is not None:
                    self._fruitless_since = now()
                if isinstance(event, Connected):
                    event = replace(event, via=link.adapter)
                self._waiting.append(event)
        if len(self._waiting) > MOST_WAITING:  # nobody is listening: old motion is of no use
            cut = len(self._waiting) - MOST_WAITING // 2
            old, recent = self._waiting[:cut], self._waiting[cut:]
            self._waiting = [event for event in old if not isinstance(event, Sample)] + recent
