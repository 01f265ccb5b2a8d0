"""Takes events as they arrive, and gives back acts in the order that they happened.

A swing is known only a while after its onset, and some controllers are late, so the first act to
be reported is often not the first that was made. Acts wait here until no hand can still report an
earlier one. The timeline knows nothing of cards.
"""

from heapq import heappop, heappush
from itertools import count
from math import inf

from jungle_motion.devices import Device
from jungle_motion.events import HandEvent
from jungle_motion.motion.acts import Grab, HandAct, Heard, LetGo, Press, SetAside, Why
from jungle_motion.motion.hand_reader import HandReader, join_cables
from jungle_motion.referee.game_events import HostEvent

Act = HandAct | HostEvent
_HOST = -1


class Timeline:
    def __init__(self) -> None:
        self.certain_to = -inf  # Every act before this has been given back.
        self.readers: dict[int, HandReader] = {}  # by hand
        self._by_controller: dict[str, HandReader] = {}
        self._waiting: list[tuple[float, int, int, Act]] = []
        self._arrivals = count()

    @property
    def waiting(self) -> list[Act]:
        """What has been reported and is not yet certain, in order."""
        return [act for *_, act in sorted(self._waiting)]

    def follow(self, hand: int, device: Device, threshold: float | None, since: float) -> None:
        """From now on this controller plays the hand, in place of any other."""
        reader = self.readers.get(hand)
        same = reader and reader.device == device and not reader.silent
        if reader and same and reader.detector and threshold:
            reader.set_threshold(threshold)  # A swing in progress is kept.
            return
        if reader:
            self.add(Heard(since, hand), hand)
        self.readers[hand] = HandReader(device, threshold, hand, since)
        self._by_controller = {r.device.controller: r for r in self.readers.values()}
        join_cables(self.readers.values())

    def hear(self, event: HandEvent) -> None:
        if reader := self._by_controller.get(event.controller):
            for act in reader.read(event):
                if act.t >= self.certain_to or not isinstance(act, Grab | Press | LetGo):
                    self.add(act, act.hand)
                elif isinstance(act, Grab):
                    self.add(SetAside(act.t, act.hand, Why.SIGNAL_LAG), act.hand)

    def add(self, act: Act, source: int = _HOST) -> None:
        # Arrival breaks ties only within one source, whose own order is fixed.
        heappush(self._waiting, (act.t, source, next(self._arrivals), act))

    def release(self, now: float) -> list[Act]:
        """The acts that have become certain, given that all sources were polled at `now`."""
        certain_to = now
        for reader in self.readers.values():
            if reader.is_overdue(now):
                waited_to = now - reader.device.lateness
                certain_to = min(certain_to, waited_to)
                for act in reader.give_up(max(waited_to, self.certain_to)):
                    self.add(act, act.hand)
            else:
                certain_to = min(certain_to, reader.horizon)
        self.certain_to = max(self.certain_to, certain_to)
        acts = []
        while self._waiting and self._waiting[0][0] < self.certain_to:
            acts.append(heappop(self._waiting)[-1])
        return acts
