"""Where everything lies: seats clockwise round the totem, with cards as large as will fit.

Lengths are the canvas's logical units. The rectangles are shared, so nobody may move them.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product

from pygame import FRect

from jungle_motion.ui.canvas import HEIGHT, box, logical_size
from jungle_motion.ui.easing import Point

MAT = 11  # shows round each card

_SIGN = 96  # the height of the strip that is kept for messages
_GAP = 12
_WIDEST = 1900  # on a very wide screen, the eye should not have to travel further
_LARGEST_CARD = 420
_PERCH = 196  # an animal's place at its usual width
_NARROW = 1700  # screens less wide than this, such as 4:3, have to be thrifty

# Each seat's place in the arena, from -1 to 1 across and down; and how far down the totem stands.
_RINGS: dict[int, tuple[tuple[Point, ...], float]] = {
    2: (((-1, 0.1), (1, 0.1)), 0.02),
    3: (((-1, -0.62), (1, -0.62), (0, 1)), -0.33),
    4: (((-1, 1), (-1, -1), (1, -1), (1, 1)), 0.05),
    5: (((-0.8, 1), (-1, -0.45), (0, -1), (1, -0.45), (0.8, 1)), 0.2),
    6: (((-1, 0.78), (-1, -0.72), (0, -1), (1, -0.72), (1, 0.78), (0, 1)), 0),
    7: (((-0.55, 1), (-1, 0), (-0.9, -1), (0, -1), (0.9, -1), (1, 0), (0.55, 1)), 0),
    8: (((-0.88, 1), (-1, 0), (-0.88, -1), (0, -1), (0.88, -1), (1, 0), (0.88, 1), (0, 1)), 0),
}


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
        return self.perch.width / _PERCH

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


def card_pixels(hands: int, window: tuple[int, int]) -> int:
    """The side of a face-up card in a window of that size."""
    width, scale = logical_size(window)
    return round(table_layout(hands, width).card * scale)


@lru_cache(maxsize=16)
def table_layout(hands: int, width: float) -> Layout:
    """For a canvas that wide."""
    safe = box((min(width * 0.9, _WIDEST), HEIGHT * 0.9), (width / 2, HEIGHT / 2))
    sign = FRect(safe.topleft, (safe.width, _SIGN))
    arena = FRect(safe.left, sign.bottom + _GAP, safe.width, safe.height - _SIGN - _GAP)
    spots, drop = _RINGS[hands]
    narrow = width < _NARROW
    stacked = narrow and hands == 2
    least = (370, 262) if narrow else (480, 262)
    hub = box(least, (arena.centerx, arena.centery + drop * arena.height / 2))

    def seating(card: int) -> tuple[Place, ...] | None:
        """The roundest that has room for such cards."""
        for spread, centred in product((1, 1.25), (True, False)):
            ring = [(max(-1, min(1, across * spread)), down) for across, down in spots]
            places = tuple(_place(spot, arena, card, narrow, stacked, centred) for spot in ring)
            parts = [hub, *(place.whole.inflate(_GAP, _GAP) for place in places)]
            if not any(one.colliderect(other) for one, other in combinations(parts, 2)):
                return places
        return None

    places = next(filter(None, map(seating, range(_LARGEST_CARD, 0, -4))))
    seats = [place.whole.inflate(_GAP, _GAP) for place in places]
    return Layout(places, _grown(hub, seats, arena), arena, sign)


def _place(
    spot: Point, arena: FRect, card: float, narrow: bool, stacked: bool, centred: bool
) -> Place:
    """`stacked`: the animal sits above its card. `centred`: a middle card is truly so."""
    across, down = spot
    side = 1 if (across or down) > 0 else -1
    mat = card + 2 * MAT
    wide = max(_PERCH * 0.92, card * 0.62) if narrow else max(_PERCH, card * 0.7)
    size = (mat, mat + wide * 1.45) if stacked else (mat + wide, mat)
    x = arena.centerx + across * (arena.width - size[0]) / 2
    if centred and not across:
        x += side * wide / 2
    whole = box(size, (x, arena.centery + down * (arena.height - size[1]) / 2))
    if stacked:
        perch = box((wide, wide * 1.45), whole.midtop, "midtop")
        middle = whole.centerx, whole.bottom - mat / 2
    else:
        perch = box((wide, mat), (whole.centerx + side * mat / 2, whole.centery))
        middle = whole.centerx - side * wide / 2, whole.centery
    return Place(box((card, card), middle), perch, side)


def _grown(hub: FRect, seats: list[FRect], arena: FRect) -> FRect:
    """The hub, given whatever room the seats have left."""
    for step in ((8, 6), (8, 0), (0, 8)):
        while arena.contains(larger := hub.inflate(step)) and larger.collidelist(seats) < 0:
            hub = larger
    return hub
