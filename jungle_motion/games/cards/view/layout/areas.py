"""The parts of a laid table, in the canvas's logical units. Nobody may move these rectangles."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from jungle_motion.drawing.canvas import box
from jungle_motion.drawing.easing import Point

MAT = 11  # This much of its mat shows round each card.
COLUMN = 250  # The usual width of the column that holds an animal, its paw and its labels.
_USUAL_HEIGHT = 278
_NARROWEST_LABELS = 178  # The longest labels need this width at the smallest legible size.


@dataclass(frozen=True)
class SeatArea:
    """One hand's part of the table. The animal and each label have room of their own."""

    card: FRect  # its face-up pile
    column: FRect  # its animal, its draw pile and its labels
    side: int  # -1 if it reaches for the totem from the left, 1 from the right

    @cached_property
    def whole(self) -> FRect:
        return self.card.inflate(2 * MAT, 2 * MAT).union(self.column)

    @property
    def stacked(self) -> bool:
        """Whether the animal sits above its card, not beside it."""
        return self.column.bottom <= self.card.top

    @cached_property
    def unit(self) -> float:
        """How much larger than usual this seat's labels are."""
        return max(0.9, min(self.column.width / COLUMN, self.column.height / _USUAL_HEIGHT, 1.3))

    @cached_property
    def status(self) -> FRect:
        """The lowest line, for keys, a handicap, a time or a word of warning."""
        if self.stacked:
            size = self.card.width, 44 * self.unit
            return box(size, (self.card.centerx, self.column.bottom), "midbottom")
        width = max(_NARROWEST_LABELS, self.column.width - 46 * self.unit)
        x = self.column.centerx + self.side * (self.column.width - width) / 2
        return box((width, 44 * self.unit), (x, self.column.bottom), "midbottom")

    @cached_property
    def name(self) -> FRect:
        return box((self.status.width, 33 * self.unit), self.status.midtop, "midbottom")

    @cached_property
    def plate(self) -> FRect:
        """The plank under the animal, which holds its draw pile and its number of cards."""
        size = min(self.status.width, 200 * self.unit), 58 * self.unit
        return box(size, self.name.midtop, "midbottom")

    @cached_property
    def deck(self) -> FRect:
        size = 52 * self.unit
        x = self.plate.centerx - self.side * (self.plate.width / 2 - size * 0.62)
        return box((size, size), (x, self.plate.centery))

    @cached_property
    def animal(self) -> FRect:
        room = self.column.width - 56 * self.unit, self.plate.top - self.column.top + 16
        size = min(*room, self.card.width * 0.9)
        x = self.plate.centerx + self.side * max(0, self.plate.width - room[0]) / 2
        return box((size, size), (x, self.plate.top + size * 0.06), "midbottom")

    @cached_property
    def token(self) -> FRect:
        """Beside the card: its pile's size or, under `pass`, the face of whoever plays by it."""
        size = 60 * self.unit
        x = self.card.centerx + self.side * (self.card.width + size + 6) / 2
        return box((size, size), (x, self.card.top - MAT), "midtop")

    @cached_property
    def shoulder(self) -> Point:
        size = self.animal.width
        return self.animal.centerx - self.side * size * 0.1, self.animal.top + size * 0.76

    @cached_property
    def paw(self) -> FRect:
        """Where the paw waits, between the animal and its card."""
        size = self.animal.width * 0.62
        x = self.column.centerx - self.side * (self.column.width / 2 - size * 0.36)
        if self.stacked:
            x = self.animal.centerx - self.side * size * 0.8
        return box((size, size), (x, self.animal.top + self.animal.width * 0.66))


@dataclass(frozen=True)
class TableLayout:
    seats: tuple[SeatArea, ...]
    middle: FRect  # the totem's ground, clear of every seat
    arena: FRect  # all the seats
    message_bar: FRect  # messages, captions and the race, above the seats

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
    def grip(self) -> Point:
        """The totem's neck, which the paws go for."""
        x, y = self.totem_foot
        return x, y - self.totem_height * 0.38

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

    def pan(self, hand: int) -> float:
        """Where a seat is, from -1 at the left to 1 at the right."""
        return (self.seats[hand].whole.centerx - self.arena.centerx) / (self.arena.width / 2)
