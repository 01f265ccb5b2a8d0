"""The parts of a laid table, in the canvas's logical units. Nobody may move these rectangles."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from jungle_motion.ui.canvas import box
from jungle_motion.ui.easing import Point

MAT = 11  # shows round each card
PERCH = 196  # an animal's place at its usual width


@dataclass(frozen=True)
class Place:
    """One hand's part of the table."""

    card: FRect  # its face-up pile
    perch: FRect  # its animal, its draw pile and its labels
    side: int  # -1 if it reaches for the totem from the left, 1 from the right

    @cached_property
    def whole(self) -> FRect:
        return self.card.inflate(2 * MAT, 2 * MAT).union(self.perch)

    @cached_property
    def unit(self) -> float:
        """How much larger than usual this perch is."""
        return self.perch.width / PERCH

    @cached_property
    def plate(self) -> FRect:
        """Under the animal; it holds the draw pile and its count."""
        foot = self.perch.centerx, self.perch.bottom - 46 * self.unit
        return box((self.perch.width, 62 * self.unit), foot, "midbottom")

    @cached_property
    def deck(self) -> FRect:
        size = 68 * self.unit
        return box((size, size), (self.plate.centerx - self.side * size * 0.84, self.plate.centery))

    @cached_property
    def footing(self) -> Point:
        """The middle of the line under the plate."""
        return self.perch.centerx, self.perch.bottom - 23 * self.unit

    @cached_property
    def lap(self) -> Point:
        """What a label in front of the animal stands on."""
        return self.plate.centerx, self.plate.top + 2

    @cached_property
    def token(self) -> FRect:
        """Beside the card: under `pass`, the face of whoever plays by it."""
        size = 76 * self.unit
        x = self.perch.centerx - self.side * (self.perch.width - size) / 2
        return box((size, size), (x, self.perch.top), "midtop")

    @cached_property
    def animal(self) -> FRect:
        size = min(self.perch.width, self.plate.top - self.perch.top + 14)
        return box((size, size), (self.plate.centerx, self.plate.top + size * 0.06), "midbottom")


@dataclass(frozen=True)
class Layout:
    places: tuple[Place, ...]
    hub: FRect  # the totem's ground, clear of every seat
    arena: FRect  # all the seats
    sign: FRect  # messages and captions, above them

    @cached_property
    def card(self) -> float:
        return self.places[0].card.width

    @cached_property
    def totem_height(self) -> float:
        return min(330, self.hub.height * 0.8, self.hub.width * 0.56)

    @cached_property
    def totem_foot(self) -> Point:
        return self.hub.centerx, self.hub.centery + self.totem_height * 0.37

    @cached_property
    def ring(self) -> FRect:
        """The rug whose border shows which way play goes. It may run under the cards."""
        width = self.totem_height * 3.7
        x, y = self.totem_foot
        return box((width, width * 0.58), (x, y - self.totem_height * 0.16))

    @cached_property
    def limelight(self) -> FRect:
        """Where an animal stands to show off the totem."""
        x, y = self.totem_foot
        size = min(self.totem_height * 1.24, y - self.hub.top + 20)
        return box((size, size), (x, y + size * 0.03), "midbottom")

    @cached_property
    def paws(self) -> tuple[Point, ...]:
        """Where they wait: in a fan on each side, so that the totem hides none."""
        return tuple(map(self._paw, range(len(self.places))))

    def _paw(self, hand: int) -> Point:
        def slope(other: int) -> float:
            x, y = self.places[other].card.center
            return math.atan2(y - self.hub.centery, abs(x - self.hub.centerx))

        side, height = self.places[hand].side, self.totem_height
        fan = sorted((n for n, place in enumerate(self.places) if place.side == side), key=slope)
        angle = (fan.index(hand) - (len(fan) - 1) / 2) * 2.3 / max(len(fan), 2.4)
        reach = min(height, self.hub.width / 2 - height * 0.17)
        return (
            self.ring.centerx + side * reach * math.cos(angle),
            self.ring.centery - height * 0.1 + height * 0.58 * math.sin(angle),
        )

    def pan(self, hand: int) -> float:
        """Where a seat is, from -1 at the left to 1 at the right."""
        return (self.places[hand].whole.centerx - self.arena.centerx) / (self.arena.width / 2)
