"""The events of a game that come from the screen, the clock and the host."""

from jungle_motion.events import Event, HandEvent
from jungle_motion.referee.setup import Seat


class Tick(Event, frozen=True):
    """Time has passed, and controllers that are never late have reported all before it."""


class Shown(Event, frozen=True):
    """The frame that shows the card being flipped has reached the screen."""


class PauseAsked(Event, frozen=True):
    """No more cards come up, and the others are hidden once all have had time to answer them."""


class Pause(Event, frozen=True):
    """The cards are hidden at once."""


class Unheard(Event, frozen=True):
    """The game was frozen or in the background, and may have missed or mistimed a grab."""

    until: float
    only: tuple[int, ...] = ()  # the hands that it concerns, if not all


class Resume(Event, frozen=True):
    pass


class Undo(Event, frozen=True):
    """The host takes the last verdict back."""


class Seated(Event, frozen=True):
    """A controller comes back, or another takes the hand over."""

    hand: int
    seat: Seat


HostEvent = Shown | PauseAsked | Pause | Unheard | Resume | Undo | Seated
GameEvent = HandEvent | HostEvent | Tick
