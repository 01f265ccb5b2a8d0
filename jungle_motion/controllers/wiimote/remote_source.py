"""What the two sources of Wii Remotes share: their links, their events and their failures."""

import threading
import time
from abc import abstractmethod
from collections.abc import Mapping

from jungle_motion.controllers.source import Fault, Feedback, Guide, Rumble, Source, WayToJoin
from jungle_motion.controllers.wiimote.faults import Failure, Problem, describe
from jungle_motion.controllers.wiimote.link import Link
from jungle_motion.controllers.wiimote.protocol.devices import NO_SEAT_LIGHTS, SEAT_LIGHTS
from jungle_motion.events import ControllerEvent, Sample, now
from jungle_motion.language import _

WAYS_TO_JOIN = (WayToJoin("remote", "A"), WayToJoin("nunchuk", "C"))
MOST_WAITING = 200_000  # This many events are two minutes of a full room.

# These are all in seconds.
WATCH_EVERY = 0.05
LONGEST_WATCH = 0.15  # Any more between two rounds is our own stall, and not a remote's silence.
CLOSE_WITHIN = 1.5


def press_1_and_2() -> tuple[str, Guide]:
    """The invitation and the guide, wherever the game finds remotes by itself."""
    invitation = _("To connect a Wii Remote, press 1+2, or the red SYNC button.")
    return invitation, Guide(_("Wii Remote"), "remote", _("1+2, or SYNC"), ("1", "2"))


class RemoteSource(Source):
    """A subclass finds remotes on a thread of its own, and hands each one's link to `_adopt`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()  # It guards the links, and all that is kept about them.
        self._links: list[Link] = []
        self._waiting: list[ControllerEvent] = []
        self._lights: dict[str, int] = {}
        self._failures: dict[str, Failure] = {}
        self._closed = threading.Event()

    def start(self) -> None:
        for name, work in (("remote finder", self._find), ("remote watcher", self._watch)):
            threading.Thread(target=work, name=name, daemon=True).start()

    def poll(self) -> list[ControllerEvent]:
        """A controller that is lost gets no releases for the buttons that it held."""
        with self._lock:
            self._collect()
            events, self._waiting = self._waiting, []
        return events

    def give(self, controller: str, feedback: Feedback) -> None:
        if isinstance(feedback, Rumble):
            self.rumble(controller, feedback.seconds)
        else:
            self.show_seat(controller, feedback.number)

    def show_seat(self, controller: str, seat: int | None) -> None:
        """A remote that comes back shows its seat again."""
        with self._lock:
            self._lights[controller] = NO_SEAT_LIGHTS if seat is None else SEAT_LIGHTS[seat]
            for link in self._links:
                if link.address == controller:
                    link.light(self._lights[controller])

    def rumble(self, controller: str, seconds: float) -> None:
        with self._lock:
            for link in self._links:
                if link.address == controller:
                    link.rumble(seconds)

    def close(self) -> None:
        """Stops every motor and closes every link. It takes milliseconds, or CLOSE_WITHIN."""
        deadline = now() + CLOSE_WITHIN
        while now() < deadline:
            stopped = self._stop_finding()
            with self._lock:
                for link in self._links:
                    link.end()
                if stopped and all(link.over for link in self._links):
                    break
            time.sleep(0.005)
        self._closed.set()

    @abstractmethod
    def _find(self) -> None: ...

    @abstractmethod
    def _stop_finding(self) -> bool:
        """Returns True once no more links can come."""

    def _adopt(self, link: Link) -> None:
        with self._lock:
            link.light(self._lights.get(link.address, NO_SEAT_LIGHTS))
            self._links.append(link)

    def _note_failure(self, address: str, failure: Failure) -> None:
        with self._lock:
            self._failures[address] = failure

    def _connection_faults(self, more: Mapping[str, Failure] | None = None) -> list[Fault]:
        with self._lock:
            failures = {**(more or {}), **self._failures} | {
                link.address: failure for link in self._links if (failure := link.failure)
            }
        return [
            describe(Problem.CONNECTION_FAILED, address=address, step=_(step), reason=_(reason))
            for address, (step, reason) in failures.items()
        ]

    def _ignored_extension(self) -> str | None:
        with self._lock:
            name = next(filter(None, (link.ignored_extension for link in self._links)), None)
        return name and _("Ignored: {name}. Only a Nunchuk can play.").format(name=_(name))

    def _watch(self) -> None:
        """Runs whether or not the game polls, as libcwiid deadlocks if its queue fills, in 7 s."""
        last = now()
        while not self._closed.wait(WATCH_EVERY):
            with self._lock:
                self._collect()
                for link in self._links:
                    link.watch(min(now() - last, LONGEST_WATCH))
                last = now()

    def _collect(self) -> None:
        for link in list(self._links):
            if link.over:  # Its last events are still taken, and they include its loss.
                self._links.remove(link)
            self._waiting += link.events()
            if failure := link.failure:
                self._failures[link.address] = failure
            elif link.streamed:
                self._failures.pop(link.address, None)
        if len(self._waiting) > MOST_WAITING:  # Nobody is listening, so old motion is of no use.
            cut = len(self._waiting) - MOST_WAITING // 2
            old, recent = self._waiting[:cut], self._waiting[cut:]
            self._waiting = [event for event in old if not isinstance(event, Sample)] + recent
