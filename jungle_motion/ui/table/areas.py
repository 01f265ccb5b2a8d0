"""The parts of a laid table, in the canvas's logical units. Nobody may move these rectangles."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from jungle_motion.ui.canvas import box
from jungle_motion.ui.easing import Point

MAT = 11  # This much of its mat shows round each card.
COLUMN = 196  # The usual width of the column that holds an animal and its plate.


@dataclass(frozen=True)
class SeatArea:
    """One hand's part of the table."""

    card: FRect  # its face-up pile
    column: FRect  # its animal, its draw pile and its labels
    side: int  # -1 if it reaches for the totem from the left, 1 from the right

    @cached_property
    def whole(self) -> FRect:
        return self.card.inflate(2 * MAT, 2 * MAT).union(self.column)

    @cached_property
    def unit(self) -> float:
        """How much larger than usual this column is."""
        return self.column.width / COLUMN

    @cached_property
    def plate(self) -> FRect:
        """Under the animal; it holds the draw pile and its count."""
        foot = self.column.centerx, self.column.bottom - 46 * self.unit
        return box((self.column.width, 62 * self.unit), foot, "midbottom")

    @cached_property
    def deck(self) -> FRect:
        size = 68 * self.unit
        return box((size, size), (self.plate.centerx - self.side * size * 0.84, self.plate.centery))

    @cached_property
    def name_line(self) -> Point:
        """The middle of the line under the plate."""
        return self.column.centerx, self.column.bottom - 23 * self.unit

    @cached_property
    def plate_top(self) -> Point:
        """What a label in front of the animal stands on."""
        return self.plate.centerx, self.plate.top + 2

    @cached_property
    def token(self) -> FRect:
        """Beside the card: under `pass`, the face of whoever plays by it."""
        size = 76 * self.unit
        x = self.column.centerx - self.side * (self.column.width - size) / 2
        return box((size, size), (x, self.column.top), "midtop")

    @cached_property
    def animal(self) -> FRect:
        size = min(self.column.width, self.plate.top - self.column.top + 14)
        return box((size, size), (self.plate.centerx, self.plate.top + size * 0.06), "midbottom")


@dataclass(frozen=True)
class TableLayout:
    seats: tuple[SeatArea, ...]
    middle: FRect  # the totem's ground, clear of every seat
    arena: FRect  # all the seats
    message_bar: FRect  # messages and captions, above them

    @cached_property
    def card(self) -> float:
        return self.seats[0].card.width

    @cached_property
    def totem_height(self) -> float:
        return min(330, self.middle.height * 0.8, self.middle.width * 0.56)

    @cached_property
    def totem_foot(self) -> Point:
        return self.middle.centerx, self.middle.centery + self.totem_height * 0.37

    @cached_property
    def ring(self) -> FRect:
        """The rug whose border shows which way play goes. It may run under the cards."""
        width = self.totem_height * 3.7
        x, y = self.totem_foot
        return box((width, width * 0.58), (x, y - self.totem_height * 0.16))

    @cached_property
    def winner_spot(self) -> FRect:
        """Where an animal stands to show off the totem."""
        x, y = self.totem_foot
        size = min(self.totem_height * 1.24, y - self.middle.top + 20)
        return box((size, size), (x, y + size * 0.03), "midbottom")

    @cached_property
    def paws(self) -> tuple[Point, ...]:
        """Where they wait: in a fan on each side, so that the totem hides none."""
        return tuple(map(self._paw, range(len(self.seats))))

    def _paw(self, hand: int) -> Point:
        def slope(other: int) -> float:
            x, y = self.seats[other].card.center
            return math.atan2(y - self.middle.centery, abs(x - self.middle.centerx))

        side, height = self.seats[hand].side, self.totem_height
        fan = sorted((n for n, area in enumerate(self.seats) if area.side == side), key=slope)
        angle = (fan.index(hand) - (len(fan) - 1) / 2) * 2.3 / max(len(fan), 2.4)
        reach = min(height, self.middle.width / 2 - height * 0.17)
        return (
            self.ring.centerx + side * reach * math.cos(angle),
            self.ring.centery - height * 0.1 + height * 0.58 * math.sin(angle),
        )

    def pan(self, hand: int) -> float:
        """Where a seat is, from -1 at the left to 1 at the right."""
        return (self.seats[hand].whole.centerx - self.arena.centerx) / (self.arena.width / 2)
