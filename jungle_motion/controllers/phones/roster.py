"""Which phones are let in. The server's thread and the game's both call this."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from http import HTTPStatus
from itertools import count
from math import inf
from threading import Lock
from typing import NamedTuple

import msgspec

from jungle_motion.animals import Animal
from jungle_motion.controllers.phones.allowance import Allowance
from jungle_motion.controllers.phones.clock import ClockJumped
from jungle_motion.controllers.phones.codes import is_code, new_code
from jungle_motion.controllers.phones.messages import Answer, Join, Name, Refused, Removed, Report
from jungle_motion.controllers.phones.session import GIVE_UP, Session, phone_device
from jungle_motion.controllers.phones.tonight import Tonight
from jungle_motion.controllers.phones.wording import worded
from jungle_motion.controllers.source import Feedback, Rumble, SeatStatus
from jungle_motion.events import Answered, Connected, ControllerEvent, Named
from jungle_motion.language import LANGUAGES

MOST_PHONES = 20  # A party has sixteen at most, and the rest are spares.
_JOIN_COST = 20  # A phone may join three times a second, against its sixty reports.
_NOTE_EVERY = 300.0  # It is noted this often, in seconds, which phones still have a seat.


class Reply(msgspec.Struct):
    session: int
    taken: int
    clock: float
    poor: bool
    seat: dict[str, object]
    rumble: tuple[int, float]  # A new number asks for a new rumble, of so many seconds.


class RemovedPhone(NamedTuple):
    digest: str
    name: str  # Its player's name is known only until the game closes.
    animal: Animal | None
    at: datetime

    @property
    def controller(self) -> str:
        return _controller(self.digest)


@dataclass
class Phone:
    digest: str  # of its secret
    session: Session
    connected: bool = False
    claimed: int = 0  # by the tab that joined last
    requests: Allowance = field(default_factory=lambda: Allowance(60, 200))
    # A new name makes a new person in the profiles, so names are few.
    renamings: Allowance = field(default_factory=lambda: Allowance(0.2, 12))
    answers: Allowance = field(default_factory=lambda: Allowance(3, 30))
    language: str = "en"
    seat: SeatStatus = field(default_factory=SeatStatus)
    rumble: tuple[int, float] = (0, 0.0)

    @property
    def controller(self) -> str:
        return self.session.device.controller

    @property
    def is_seated(self) -> bool:
        """A place in the queue is kept as a seat is."""
        return (self.seat.number, self.seat.animal, self.seat.place) != (None, None, None)


class Roster:
    def __init__(self, tonight: Tonight | None = None) -> None:
        self.code = new_code()
        self._tonight, self._noted = tonight or Tonight(), -inf
        self._phones: dict[str, Phone] = {}  # by digest
        self._last_names: dict[str, str] = {}  # of the people whose phones were removed
        self._sessions = count(1)
        self._events: list[ControllerEvent] = []
        self._lock = Lock()

    def is_code(self, text: str) -> bool:
        return is_code(text, self.code)

    def count_request(self, secret: str, now: float) -> bool:
        """Counts a request against its phone's allowance. False means that it is a stranger's."""
        with self._lock:
            if phone := self._phones.get(_digest(secret)):
                phone.requests.spend(now)
            return bool(phone)

    def join(self, secret: str, request: Join, now: float) -> Reply:
        """A phone that is known, or that had a seat tonight, needs no code."""
        digest = _digest(secret)
        device = phone_device(_controller(digest), request.rate_hz)
        with self._lock:
            session = Session(next(self._sessions), device, now)
            if phone := self._phones.get(digest):
                phone.requests.spend(now, _JOIN_COST)
                if phone.connected and request.claimed < phone.claimed:
                    raise Refused(HTTPStatus.CONFLICT, "this phone plays in a newer tab")
                self._lose(phone, now)
            else:
                phone = self._admit(Phone(digest, session), request.code, now)
            phone.session, phone.connected, phone.claimed = session, True, request.claimed
            phone.language = request.language if request.language in LANGUAGES else "en"
            self._events.append(Connected(now, session.device, "network"))
            return _reply(phone, now)

    def report(self, secret: str, report: Report, now: float) -> Reply:
        with self._lock:
            phone = self._joined(secret)
            if report.session != phone.session.number:
                raise Refused(HTTPStatus.CONFLICT, "this phone plays in another tab")
            if not phone.connected:
                raise Refused(HTTPStatus.GONE, "the session is over")
            try:
                self._events += phone.session.take(report, now)
            except ClockJumped:
                self._lose(phone, now)
                raise Refused(HTTPStatus.GONE, "the phone's clock has jumped") from None
            if report.leaving:
                self._lose(phone, now)
            return _reply(phone, now)

    def introduce(self, secret: str, request: Name, now: float) -> Reply:
        with self._lock:
            phone = self._joined(secret)
            phone.renamings.spend(now)
            self._events.append(Named(now, phone.controller, request.name))
            return _reply(phone, now)

    def answer(self, secret: str, request: Answer, now: float) -> Reply:
        with self._lock:
            phone = self._joined(secret)
            phone.answers.spend(now)
            self._events.append(Answered(now, phone.controller, request.choice))
            return _reply(phone, now)

    def poll(self, now: float) -> list[ControllerEvent]:
        with self._lock:
            for phone in self._phones.values():
                if now - phone.session.heard > GIVE_UP:
                    self._lose(phone, now)
            if now - self._noted > _NOTE_EVERY:
                self._note_seated(now)
            events, self._events = self._events, []
            return events

    def give(self, controller: str, feedback: Feedback) -> None:
        with self._lock:
            if not (phone := self._find(controller)):
                return
            if isinstance(feedback, Rumble):
                phone.rumble = (phone.rumble[0] + 1, feedback.seconds)
            else:
                was_seated, phone.seat = phone.is_seated, feedback
                if phone.is_seated != was_seated:
                    self._tonight.note_seated([phone.digest])

    def controllers(self) -> list[str]:
        with self._lock:
            return [phone.controller for phone in self._phones.values()]

    def connected(self) -> list[str]:
        with self._lock:
            return [phone.controller for phone in self._phones.values() if phone.connected]

    def poor_links(self, now: float) -> list[str]:
        with self._lock:
            return [
                p.controller
                for p in self._phones.values()
                if p.connected and p.session.is_poor(now)
            ]

    def change_code(self) -> None:
        self.code = new_code()

    def remove(self, controller: str, now: float) -> None:
        """The code changes too, or the phone would walk straight back in with a new secret."""
        with self._lock:
            self.change_code()
            if phone := self._find(controller):
                self._forget(phone, now)
                self._tonight.note_removed(phone.digest, phone.seat.animal)
                self._last_names[phone.digest] = phone.seat.name or phone.seat.nickname

    def removed(self) -> list[RemovedPhone]:
        with self._lock:
            return [
                RemovedPhone(digest, self._last_names.get(digest, ""), each.animal, each.at)
                for digest, each in self._tonight.removed().items()
            ]

    def let_back(self, phone: RemovedPhone) -> None:
        """Its page keeps asking, so it comes in by itself."""
        with self._lock:
            self._tonight.note_seated([phone.digest])

    def lose_all(self, now: float) -> None:
        with self._lock:
            self._note_seated(now)
            for phone in self._phones.values():
                self._lose(phone, now)

    def _admit(self, phone: Phone, code: str, now: float) -> Phone:
        if phone.digest in self._tonight.removed():
            raise Removed
        returns = self._tonight.was_seated(phone.digest)
        if not (returns or self.is_code(code)) or self._find(phone.controller):
            raise Refused(HTTPStatus.FORBIDDEN, "the code is not the one on the TV")
        if len(self._phones) >= MOST_PHONES:
            self._make_room(returns, now)
        self._phones[phone.digest] = phone
        return phone

    def _make_room(self, for_a_return: bool, now: float) -> None:
        """A seated phone is never forgotten. One that returns goes before those who only wait."""
        spares = [
            phone
            for phone in self._phones.values()
            if not phone.is_seated
            and (
                not phone.connected or (for_a_return and not self._tonight.was_seated(phone.digest))
            )
        ]
        if not spares:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "there are too many phones")
        self._forget(min(spares, key=lambda phone: (phone.connected, phone.session.heard)), now)

    def _note_seated(self, now: float) -> None:
        self._noted = now
        self._tonight.note_seated(p.digest for p in self._phones.values() if p.is_seated)

    def _joined(self, secret: str) -> Phone:
        if phone := self._phones.get(_digest(secret)):
            return phone
        raise Refused(HTTPStatus.FORBIDDEN, "this phone has not joined")

    def _find(self, controller: str) -> Phone | None:
        return next(
            (phone for phone in self._phones.values() if phone.controller == controller), None
        )

    def _lose(self, phone: Phone, now: float) -> None:
        if phone.connected:
            phone.connected = False
            self._events += phone.session.end(now)

    def _forget(self, phone: Phone, now: float) -> None:
        self._lose(phone, now)
        del self._phones[phone.digest]


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _controller(digest: str) -> str:
    """A phone's id comes from its secret, so it is the same after the game restarts."""
    return f"phone-{digest[:12]}"


def _reply(phone: Phone, now: float) -> Reply:
    session = phone.session
    poor, seat = session.is_poor(now), worded(phone.seat, phone.language)
    return Reply(session.number, session.taken, now, poor, seat, phone.rumble)
