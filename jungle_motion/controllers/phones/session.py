"""One unbroken connection of one phone: its reports in, the game's events out."""

from http import HTTPStatus
from math import inf

from jungle_motion.controllers.phones.allowance import Allowance
from jungle_motion.controllers.phones.clock import LONGEST_TRIP, PhoneClock
from jungle_motion.controllers.phones.messages import (
    COUNTS_PER_G,
    MOST_INPUTS,
    RANGE_G,
    Motion,
    Refused,
    Report,
    Touch,
)
from jungle_motion.devices import Accelerometer, ButtonNames, Device
from jungle_motion.events import Alive, Button, Control, HandEvent, Lost, Sample
from jungle_motion.language import N_
from jungle_motion.motion.meter import GAP

LATENESS = 1.0
GIVE_UP = 2.5  # A phone that is silent for this many seconds is lost.
POOR_LAG = 0.45  # A swing takes up to half a second to detect, so more lag could void a duel.
POOR_FOR = 5.0

_LOADING = 2.0  # For this many seconds a page may be slow for reasons of its own.
_ALIVE_EVERY = GAP / 2


def phone_device(name: str, rate_hz: int | None) -> Device:
    one = (COUNTS_PER_G, COUNTS_PER_G, COUNTS_PER_G)
    return Device(
        name,
        "phone",
        ButtonNames(N_("Flip"), N_("Grab"), N_("Menu")),
        Accelerometer((0, 0, 0), one, RANGE_G, rate_hz) if rate_hz else None,
        swings=bool(rate_hz),
        lateness=LATENESS,
        arrows=True,
        rumbles=True,
        has_screen=True,
        remedy=N_("Unlock the phone, and go back to the game's page."),
    )


class Session:
    def __init__(self, number: int, device: Device, now: float) -> None:
        self.number, self.device = number, device
        self.heard = self._began = now
        self.taken = 0  # This many inputs have been dealt with.
        self._clock = PhoneClock()
        self._inputs = Allowance(MOST_INPUTS, 3 * MOST_INPUTS)
        self._vouched = -inf  # The last report's `until`. It alone is on the phone's clock.
        self._reached = now  # The phone has told of everything up to this time.
        self._alive = now  # The last Alive event had this time.
        self._counts_from = -inf  # A press or a sample from before this time came too late.
        self._lagged = -inf  # The phone was last too far behind at this time.
        self._held: set[Control] = set()

    def is_poor(self, now: float) -> bool:
        if now < self._began + _LOADING:
            return False
        slow = 2 * LONGEST_TRIP < self._clock.round_trip < inf
        return slow or now - self._reached > POOR_LAG or now - self._lagged < POOR_FOR

    def take(self, report: Report, now: float) -> list[HandEvent]:
        """Raises Refused or ClockJumped, and then takes nothing."""
        if report.first > self.taken:
            raise Refused(HTTPStatus.BAD_REQUEST, "inputs are missing")
        fresh = report.inputs[self.taken - report.first :]
        if fresh and fresh[0].t < self._vouched:
            raise Refused(HTTPStatus.BAD_REQUEST, "a stamp is from before the last report")
        self._inputs.spend(now, len(fresh))
        self._clock.observe(report.sent, now, report.echo)
        if report.until < self._vouched:  # A later report has overtaken this one.
            return []
        self._note_lag(now)
        self.heard, self.taken, self._vouched = now, self.taken + len(fresh), report.until
        events: list[HandEvent] = []
        for each in fresh:
            events += self._advance(each.t, now)
            events += self._event_for(each, each.t + self._clock.offset < self._counts_from)
        events += self._advance(report.until, now)
        if not self.device.accelerometer and self._reached > self._alive:
            events.append(self._alive_at(self._reached))
        return events

    def end(self, now: float) -> list[HandEvent]:
        name = self.device.controller
        releases = [Button(now, name, control, False) for control in sorted(self._held)]
        return [*releases, Lost(now, name)]

    def _note_lag(self, now: float) -> None:
        if now - self._reached > POOR_LAG and now > self._began + _LOADING:
            self._lagged = now
        if now - self._reached > LATENESS:
            # The referee has stopped waiting. A plain gap in the stream makes it void any contest
            # that this phone may have been in.
            self._counts_from = now - LATENESS + 2 * GAP
            self._reached = self._alive = self._counts_from

    def _advance(self, stamp: float, now: float) -> list[HandEvent]:
        """Moves on to a stamp, which can be neither in the game's future nor before the last."""
        self._reached = max(self._reached, min(round(stamp + self._clock.offset, 5), now))
        events: list[HandEvent] = []
        # Reports can be lost, yet the next one vouches for the whole time since the last.
        while not self.device.accelerometer and self._alive + _ALIVE_EVERY < self._reached:
            events.append(self._alive_at(self._alive + _ALIVE_EVERY))
        return events

    def _alive_at(self, t: float) -> Alive:
        self._alive = t
        return Alive(t, self.device.controller)

    def _event_for(self, each: Touch | Motion, too_late: bool) -> list[HandEvent]:
        t, name = self._reached, self.device.controller
        if isinstance(each, Motion):
            counts = self.device.accelerometer and not too_late
            return [Sample(t, name, each.x, each.y, each.z)] if counts else []
        control = Control(each.control)
        if each.down == (control in self._held) or (each.down and too_late):
            return []
        self._held ^= {control}
        return [Button(t, name, control, each.down)]
