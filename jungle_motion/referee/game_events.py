"""The events of a game that come from the screen, the clock and the host."""

from jungle_motion.events import Event, HandEvent
from jungle_motion.referee.setup import Seat


class Tick(Event, frozen=True):
    """Time has passed, and controllers that are never late have reported all before it."""


class Shown(Event, frozen=True):
    """The frame that shows the card being flipped has reached the screen."""


class Pause(Event, frozen=True):
    pass


class Resume(Event, frozen=True):
    pass


class Undo(Event, frozen=True):
    """The host takes the last verdict back."""


class Seated(Event, frozen=True):
    """A controller comes back, or another takes the hand over."""

    hand: int
    seat: Seat


HostEvent = Shown | Pause | Resume | Undo | Seated
GameEvent = HandEvent | HostEvent | Tick
