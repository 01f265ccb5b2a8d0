"""SDL's one queue of events, stamped and shared out to the keyboard, gamepads and window."""

from collections import deque
from collections.abc import Callable, Iterator
from math import inf

import pygame

Stamped = tuple[pygame.Event, float]


class SdlEvents:
    """SDL stamps nothing finely enough, so an event's time is when it was pumped."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.pumped_at = -inf
        # This takes what pygame would drop out of SDL's queue, such as a gamepad's readings.
        self.rescue: Callable[[], list[pygame.Event]] | None = None
        self._queues: list[deque[Stamped]] = []
        self._queues_for_rescued: list[deque[Stamped]] = []

    def subscribe(self, rescued_too: bool = False) -> Callable[[], Iterator[Stamped]]:
        """Returns a function that gives every event that it has not yet given."""
        queue: deque[Stamped] = deque()
        self._queues.append(queue)
        if rescued_too:
            self._queues_for_rescued.append(queue)
        return lambda: (queue.popleft() for _each in range(len(queue)))

    def pump(self) -> None:
        pygame.event.pump()
        rescued = self.rescue() if self.rescue else ()
        events = pygame.event.get(pump=False)
        self.pumped_at = t = self.clock()  # They share one stamp, because their order says nothing.
        for event in rescued:
            for queue in self._queues_for_rescued:
                queue.append((event, t))
        for event in events:
            for queue in self._queues:
                queue.append((event, t))
