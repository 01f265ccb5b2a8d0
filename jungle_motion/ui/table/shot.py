"""One frame of the table: all that its parts need in order to draw themselves."""

from dataclasses import dataclass
from functools import cached_property

from jungle_motion.referee import timing
from jungle_motion.referee.sight import Board, Gathering, Phase, Sight
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.easing import progress, sway
from jungle_motion.ui.table.extras import Extras
from jungle_motion.ui.table.layout import Layout, table_layout

_HURRIED_FLIGHT = 0.45  # leaves longer to look at a photo finish


@dataclass(frozen=True)
class Shot:
    canvas: Canvas
    sight: Sight
    extras: Extras

    @cached_property
    def layout(self) -> Layout:
        return table_layout(len(self.sight.seats), self.canvas.width)

    @property
    def board(self) -> Board:
        return self.sight.board

    @property
    def phase(self) -> Phase:
        return self.sight.phase

    @property
    def now(self) -> float:
        return self.sight.now

    @property
    def calm(self) -> bool:
        return self.extras.reduced_motion

    @property
    def card_pixels(self) -> int:
        return self.canvas.px(self.layout.card)

    def moved(self, since: float, duration: float) -> float:
        """How far a movement has got, from 0 to 1. With reduced motion it takes no time."""
        if self.calm:
            return float(self.now >= since)
        return progress(self.now - since, duration)

    def sway(self, hertz: float, lead: float = 0) -> float:
        return 0 if self.calm else sway(self.now + lead, hertz)


def take_off(phase: Gathering) -> float:
    """When the verdict has been shown, and the cards start to fly."""
    return phase.until - (_HURRIED_FLIGHT if phase.verdict.photo_finish else timing.GATHER)


def totem_holder(phase: Gathering) -> int | None:
    """Who came away with the totem, rightly or wrongly."""
    raced = phase.verdict.outcome in (Outcome.WIN, Outcome.FOUL)
    left_there = phase.reason in (Reason.HANDS, Reason.TOPPLED)
    return phase.verdict.hand if raced and not left_there else None
