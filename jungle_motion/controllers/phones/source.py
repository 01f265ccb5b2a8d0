"""Phones as a source of controllers. Until it is opened, it listens nowhere and loads no server."""

import errno
from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING

from jungle_motion.controllers.phones import addresses
from jungle_motion.controllers.phones.roster import Roster
from jungle_motion.controllers.phones.tonight import Place, Tonight, tonights_path
from jungle_motion.controllers.source import Fault, Feedback, Guide, Health, Source
from jungle_motion.events import Connected, ControllerEvent, now
from jungle_motion.language import _

if TYPE_CHECKING:
    from ssl import SSLContext

    from jungle_motion.controllers.phones.farewells import Farewell
    from jungle_motion.controllers.phones.server import Server

PORT = 7420
NOBODY_FOR = 45.0  # After this many seconds with no phone, something is probably in the way.
ADVICE_FOR = 60.0  # The advice then goes away, since perhaps nobody wants a phone tonight.
LOOK_EVERY = 3.0  # The computer's addresses are checked this often, in seconds.

_LOOPBACK = "127.0.0.1"  # It is never offered, but it lets someone try the page with no network.


class Phones(Source):
    def __init__(
        self, tell: Callable[[str], None], clock: Callable[[], float] = now, remembers: bool = True
    ) -> None:
        """`tell` gets a line for each thing that went wrong and was worked around.

        If it `remembers`, tonight's phones come back by themselves after a restart.
        """
        self._tonight = Tonight(tonights_path() if remembers else None, tell)
        self.roster = Roster(self._tonight)
        self.server: Server | None = None
        self.fault: Fault | None = None
        self.preferred = ""  # This address is used whenever the computer has it.
        self._tell, self._clock = tell, clock
        self.host: str | None = None
        self._first_choice: str | None = None  # It differs from `host` if it could not be served.
        self._opened, self._next_look = 0.0, inf

    @property
    def url(self) -> str | None:
        return f"{self.server.origins['http']}/{self.roster.code}" if self.server else None

    def open(self, host: str | None = None) -> None:
        """Serves on that address alone, or else on the best one. A failure is left in `fault`."""
        hosts = [host] if host else self._hosts()
        self.host = self._first_choice = next(iter(hosts), None)
        self._stop("moved" if self.server and self.server.host != self.host else "")
        self._next_look = inf if host else self._clock() + LOOK_EVERY
        faults = []
        for each in hosts:
            try:
                self._serve(each)
                return
            except (OSError, UnicodeError) as error:
                faults.append(_fault_for(error, each))
        cause = _("This computer is on no network, so phones cannot reach it.")
        offline = Fault("no-network", cause, _("Join the guests' Wi-Fi, and try again."))
        self.fault = faults[0] if faults else offline

    def poll(self) -> Sequence[ControllerEvent]:
        events = self.roster.poll(self._clock())
        if self.server and any(isinstance(event, Connected) for event in events):
            self._tonight.note_place(Place(self.server.host, self.server.ports))
        return events

    def search(self, on: bool) -> None:
        """Follows the computer from one network to another, but never away from a phone."""
        if self.server and self.roster.connected():
            self.preferred = self.server.host  # A phone that sleeps will look for the game here.
        elif on and self._clock() > self._next_look:
            self._next_look = self._clock() + LOOK_EVERY
            if next(iter(self._hosts()), None) != self._first_choice:
                self.open()

    def give(self, controller: str, feedback: Feedback) -> None:
        self.roster.give(controller, feedback)

    def remove(self, controller: str) -> None:
        self.roster.remove(controller, self._clock())

    def health(self) -> Health:
        guide = Guide(
            _("Phone"), "phone", _("Scan the code") if self.server else _("Choose Phones")
        )
        if self.fault:
            return Health(can_connect=False, faults=[self.fault], guide=guide)
        if not self.server:
            return Health(
                invitation=_("Choose Phones in the lobby, and scan the code."), guide=guide
            )
        t = self._clock()
        remedy = _(
            "A phone must be on this computer's Wi-Fi, not a guest network. "
            "A VPN or a firewall can also be in the way."
        )
        overdue = not self.roster.controllers() and 0 < t - self._opened - NOBODY_FOR < ADVICE_FOR
        return Health(
            advice=" ".join((_("No phone has arrived."), remedy)) if overdue else None,
            invitation=_("Open the address that the game shows, in the phone's browser."),
            remedy=remedy,
            guide=guide,
            poor_links=self.roster.poor_links(t),
        )

    def close(self) -> None:
        self._stop("closed")
        self._tonight.wait()

    def _serve(self, host: str) -> None:
        from jungle_motion.controllers.phones.server import Server  # It loads aiohttp.

        place = self._tonight.place
        earlier = place.ports if place and place.host == host.lower() else None
        self.server = Server(host.lower(), PORT, self._tls, self.roster, self._clock, earlier)
        self.host, self._opened = host, self._clock()
        if PORT and self.server.port != PORT and self.server.ports != earlier:
            line = _("Port {usual} is in use, so phones come in by port {port}.")
            self._tell(line.format(usual=PORT, port=self.server.port))

    def _stop(self, farewell: "Farewell") -> None:
        if self.server:
            self.server.close(farewell)
        self.server = self.fault = None
        self._next_look = inf
        self.roster.lose_all(self._clock())

    def _hosts(self) -> list[str]:
        """The best comes first: the host's choice, and then where tonight's phones will look."""
        hosts = [address.host for address in addresses.local_addresses()]
        chosen = [self.preferred] if self.preferred in (*hosts, _LOOPBACK) else []
        place = self._tonight.place
        earlier = [place.host] if place and place.host in hosts else []
        return list(dict.fromkeys([*chosen, *earlier, *hosts]))

    def _tls(self, host: str) -> "SSLContext | None":
        try:
            from jungle_motion.controllers.phones.certificate import tls_context

            return tls_context(host, self._tell)
        except (OSError, ImportError) as error:
            line = _("Phones can tap but not swing: their certificate cannot be made ({cause}).")
            self._tell(line.format(cause=getattr(error, "strerror", None) or error))
            return None


def _fault_for(error: Exception, host: str) -> Fault:
    if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
        cause = _("Port {port} and those after it are in use, so phones cannot join.")
        remedy = _("Close the program that holds them, and try again.")
        return Fault("port-in-use", cause.format(port=PORT), remedy)
    cause = _("Phones cannot be served at {address}.").format(address=host)
    return Fault("bad-address", cause, _("Choose one of this computer's own addresses."))
