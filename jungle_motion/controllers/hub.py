"""Every controller in the room, from every source, behind one queue of events."""

from collections.abc import Iterable, Mapping
from copy import copy

from jungle_motion.controllers.source import Health, Rumble, SeatStatus, Source
from jungle_motion.controllers.tally import Tally
from jungle_motion.devices import Device
from jungle_motion.events import Connected, ControllerEvent, Lost


class Hub:
    def __init__(self, sources: Iterable[Source] = ()) -> None:
        self.sources: list[Source] = []
        self.connected: dict[str, Device] = {}  # Each connection has an object of its own.
        self.tallies: dict[str, Tally] = {}  # of all that have ever connected
        self._source_of: dict[str, Source] = {}
        self._shown: Mapping[str, SeatStatus] = {}
        for source in sources:
            self.add(source)

    def add(self, source: Source) -> None:
        self.sources.append(source)
        source.start()

    def poll(self) -> list[ControllerEvent]:
        events: list[ControllerEvent] = []
        for source in self.sources:
            for event in source.poll():
                if isinstance(event, Connected):
                    self._note_connection(event, source)
                elif isinstance(event, Lost):
                    self.connected.pop(event.controller, None)
                if tally := self.tallies.get(event.controller):
                    tally.count(event)
                events.append(event)
        return events

    def search(self, on: bool) -> None:
        for source in self.sources:
            source.search(on)

    def health(self) -> list[Health]:
        return [source.health() for source in self.sources]

    def poor_links(self) -> set[str]:
        return {controller for health in self.health() for controller in health.poor_links}

    def battery(self, controller: str) -> float | None:
        """From 0 to 1. Both ends of a cable live on one battery."""
        tally = self.tallies.get(controller)
        return self.tallies.get(tally.device.cable, tally).battery if tally else None

    def show_seats(self, statuses: Mapping[str, SeatStatus]) -> None:
        """By controller. Those that are left out have no seat."""
        before, self._shown = self._shown, statuses
        for controller, tally in self.tallies.items():
            # A screen that is asleep must not wake to a seat that has since changed hands.
            is_told = controller in self.connected or tally.device.has_screen
            if is_told and statuses.get(controller) != before.get(controller):
                self._show_seat(controller)

    def rumble(self, controller: str, seconds: float) -> None:
        if controller in self.connected and self.connected[controller].rumbles:
            self._source_of[controller].give(controller, Rumble(seconds))

    def close(self) -> None:
        for source in self.sources:
            source.close()

    def _note_connection(self, event: Connected, source: Source) -> None:
        controller = event.controller
        self.connected[controller], self._source_of[controller] = copy(event.device), source
        self.tallies.setdefault(controller, Tally(event.device))
        self._show_seat(controller)

    def _show_seat(self, controller: str) -> None:
        self._source_of[controller].give(controller, self._shown.get(controller, SeatStatus()))
