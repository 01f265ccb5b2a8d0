"""Which phones are let in. The server's thread and the game's both call this."""

import hashlib
import secrets
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count
from threading import Lock

import msgspec

from jungle_motion.controllers.phones.allowance import Allowance
from jungle_motion.controllers.phones.clock import ClockJumped
from jungle_motion.controllers.phones.messages import Join, Name, Refused, Report
from jungle_motion.controllers.phones.session import GIVE_UP, Session, phone_device
from jungle_motion.controllers.source import Feedback, Rumble, SeatStatus
from jungle_motion.events import Connected, ControllerEvent, Named

MOST_PHONES = 12  # There are eight seats, and the rest are spares.
_JOIN_COST = 20  # A phone may join three times a second, against its sixty reports.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None can be mistaken for another on a TV.
_CODE_LENGTH = 8


class Reply(msgspec.Struct):
    session: int
    taken: int
    clock: float
    poor: bool
    seat: dict[str, object]
    rumble: tuple[int, float]  # A new number asks for a new rumble, of so many seconds.


@dataclass
class Phone:
    name: str
    session: Session
    connected: bool = False
    requests: Allowance = field(default_factory=lambda: Allowance(60, 200))
    # A new name makes a new person in the profiles, so names are few.
    renamings: Allowance = field(default_factory=lambda: Allowance(0.05, 5))
    seat: SeatStatus = field(default_factory=SeatStatus)
    rumble: tuple[int, float] = (0, 0.0)


class Roster:
    def __init__(self) -> None:
        self.code = _new_code()
        self._phones: dict[bytes, Phone] = {}  # The key is the digest of the phone's secret.
        self._sessions = count(1)
        self._events: list[ControllerEvent] = []
        self._lock = Lock()

    def is_code(self, text: str) -> bool:
        return secrets.compare_digest(text.lower().encode(errors="replace"), self.code.encode())

    def charge(self, secret: str, now: float) -> bool:
        """Counts a request against its phone's allowance. False means that it is a stranger's."""
        with self._lock:
            if phone := self._phones.get(_digest(secret)):
                phone.requests.spend(now)
            return bool(phone)

    def join(self, secret: str, request: Join, now: float) -> Reply:
        """A phone that is known needs no code, so changing the code disturbs nobody."""
        digest = _digest(secret)
        # The name comes from the secret, so it is the same after the game restarts.
        name = f"phone-{digest.hex()[:12]}"
        with self._lock:
            session = Session(next(self._sessions), phone_device(name, request.rate_hz), now)
            if phone := self._phones.get(digest):
                phone.requests.spend(now, _JOIN_COST)
                self._lose(phone, now)
            elif self.is_code(request.code) and not self._named(name):
                self._make_room()
                phone = self._phones[digest] = Phone(name, session)
            else:
                raise Refused(HTTPStatus.FORBIDDEN, "the code is not the one on the TV")
            phone.session, phone.connected = session, True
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
            self._events.append(Named(now, phone.name, request.name))
            return _reply(phone, now)

    def poll(self, now: float) -> list[ControllerEvent]:
        with self._lock:
            for phone in self._phones.values():
                if now - phone.session.heard > GIVE_UP:
                    self._lose(phone, now)
            events, self._events = self._events, []
            return events

    def give(self, name: str, feedback: Feedback) -> None:
        with self._lock:
            if not (phone := self._named(name)):
                return
            if isinstance(feedback, Rumble):
                phone.rumble = (phone.rumble[0] + 1, feedback.seconds)
            else:
                phone.seat = feedback

    def names(self) -> list[str]:
        with self._lock:
            return [phone.name for phone in self._phones.values()]

    def connected(self) -> list[str]:
        with self._lock:
            return [phone.name for phone in self._phones.values() if phone.connected]

    def poor_links(self, now: float) -> list[str]:
        with self._lock:
            return [p.name for p in self._phones.values() if p.connected and p.session.is_poor(now)]

    def change_code(self) -> None:
        self.code = _new_code()

    def remove(self, name: str, now: float) -> None:
        """The code changes too, or the phone would walk straight back in."""
        with self._lock:
            self.change_code()
            if phone := self._named(name):
                self._lose(phone, now)
                self._forget(phone)

    def lose_all(self, now: float) -> None:
        with self._lock:
            for phone in self._phones.values():
                self._lose(phone, now)

    def _joined(self, secret: str) -> Phone:
        if phone := self._phones.get(_digest(secret)):
            return phone
        raise Refused(HTTPStatus.FORBIDDEN, "this phone has not joined")

    def _named(self, name: str) -> Phone | None:
        return next((phone for phone in self._phones.values() if phone.name == name), None)

    def _lose(self, phone: Phone, now: float) -> None:
        if phone.connected:
            phone.connected = False
            self._events += phone.session.end(now)

    def _forget(self, phone: Phone) -> None:
        self._phones = {key: other for key, other in self._phones.items() if other is not phone}

    def _make_room(self) -> None:
        """A seated phone that is only asleep is the last to be forgotten."""
        if len(self._phones) < MOST_PHONES:
            return
        absent = [phone for phone in self._phones.values() if not phone.connected]
        if not absent:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "there are too many phones")
        self._forget(min(absent, key=lambda p: (p.seat.number is not None, p.session.heard)))


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


def _reply(phone: Phone, now: float) -> Reply:
    session = phone.session
    poor = session.is_poor(now)
    return Reply(session.number, session.taken, now, poor, phone.seat._asdict(), phone.rumble)
