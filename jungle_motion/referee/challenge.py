"""A totem challenge: a short game for everyone at once, with one word of command. Our own rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from jungle_motion.referee.happenings import Sounded
from jungle_motion.referee.short_game import ShortGame

LINGER = 0.5  # Its last moment shows for this long, before the loser is brought out.
# A swing shows in its samples only once the arm has gathered speed. For the generated strokes of
# motion/strokes.py that is 3 to 33 ms after it sets off, and this is their mean.
GATHERS_SPEED = 0.018


@dataclass(frozen=True)
class Challenge(ShortGame):
    """A game whose rules are a subclass of this is dealt wherever challenges are."""

    lead_in = 3.2
    aftermath = 2.4

    command: ClassVar[str]  # marked with N_

    def sounds(self) -> Iterable[Sounded]:
        """Those that it has made and will make, as far as its moves so far tell."""
        return ()

    def drums(self, now: float) -> float | None:
        """The tension of the drums, from 0 to 1, or None for silence."""
        return None

    def hearts(self, hand: int) -> int:
        """How many slips this hand is forgiven. A Little one has some."""
        pardons = self.setup.options.pardons
        return pardons[hand] if pardons else 0

    def head_start(self, hand: int) -> float:
        """The seconds by which this hand's level reacts later than the quickest at the table."""
        head_starts = self.setup.options.head_starts
        return head_starts[hand] if head_starts else 0.0

    def lateness(self, hand: int) -> float:
        """The seconds by which this hand's grabs are dated later than a button's would be."""
        seat = self.setup.seats[hand]
        return GATHERS_SPEED * seat.swings - seat.offset

    @property
    def winners(self) -> tuple[int, ...]:
        """There are none until it has ended, nor if all were level."""
        return self.ranking[0] if self.ranking and self.losers else ()

    @property
    def losers(self) -> tuple[int, ...]:
        return self.ranking[-1] if self.ranking and len(self.ranking) > 1 else ()
