"""Lays the table: seats clockwise round the totem, with cards as large as will fit."""

from functools import lru_cache
from itertools import combinations, product

from pygame import FRect

from jungle_motion.drawing.canvas import HEIGHT, box, logical_size
from jungle_motion.drawing.easing import Point
from jungle_motion.games.cards.view.layout.areas import COLUMN, MAT, SeatArea, TableLayout

_MESSAGE_BAR = 96  # the height of the strip that is kept for messages
_GAP = 12
_WIDEST = 1900  # on a very wide screen, the eye should not have to travel further
_LARGEST_CARD = 364
_FURTHEST_APART = 1240  # the middles of two seats that face each other
_HEADROOM = 44  # for the crown of an animal that sits above its card
_TOKEN_ROOM = 76  # beside a card whose animal sits above it
_NARROW = 1700  # Narrower screens, such as 4:3, get smaller animals.

# Each seat's area in the arena, from -1 to 1 across and down; and how far down the totem stands.
_RINGS: dict[int, tuple[tuple[Point, ...], float]] = {
    2: (((-1, 0), (1, 0)), 0.08),
    3: (((-1, 0.9), (0, -1), (1, 0.9)), 0.2),
    4: (((-1, 1), (-1, -1), (1, -1), (1, 1)), 0.05),
    5: (((-0.8, 1), (-1, -0.45), (0, -1), (1, -0.45), (0.8, 1)), 0.2),
    6: (((-1, 0.78), (-1, -0.72), (0, -1), (1, -0.72), (1, 0.78), (0, 1)), 0),
    7: (((-0.55, 1), (-1, 0), (-0.9, -1), (0, -1), (0.9, -1), (1, 0), (0.55, 1)), 0),
    8: (((-0.88, 1), (-1, 0), (-0.88, -1), (0, -1), (0.88, -1), (1, 0), (0.88, 1), (0, 1)), 0),
}


def card_pixels(hands: int, window: tuple[int, int]) -> int:
    """The side of a face-up card in a window of that size."""
    width, scale = logical_size(window)
    return round(table_layout(hands, width).card * scale)


@lru_cache(maxsize=16)
def table_layout(hands: int, width: float) -> TableLayout:
    """For a canvas that wide."""
    safe = box((min(width * 0.9, _WIDEST), HEIGHT * 0.9), (width / 2, HEIGHT / 2))
    message_bar = FRect(safe.topleft, (safe.width, _MESSAGE_BAR))
    arena = FRect(
        safe.left, message_bar.bottom + _GAP, safe.width, safe.height - _MESSAGE_BAR - _GAP
    )
    spots, drop = _RINGS[hands]
    narrow = width < _NARROW
    stacked = hands == 2
    least = (370, 262) if narrow and not stacked else (480, 262)
    middle = box(least, (arena.centerx, arena.centery + drop * arena.height / 2))

    def seating(card: int) -> tuple[SeatArea, ...] | None:
        """The roundest seating that has room for cards of that size."""
        for spread, centred in product((1, 1.25), (True, False)):
            ring = [(max(-1, min(1, across * spread)), down) for across, down in spots]
            areas = tuple(_seat_area(spot, arena, card, narrow, stacked, centred) for spot in ring)
            parts = [middle, *(area.whole.inflate(_GAP, _GAP) for area in areas)]
            if not any(one.colliderect(other) for one, other in combinations(parts, 2)):
                return areas
        return None

    areas = next(filter(None, map(seating, range(_LARGEST_CARD, 0, -4))))
    seats = [area.whole.inflate(_GAP, _GAP) for area in areas]
    return TableLayout(areas, _grown(middle, seats, arena), arena, message_bar)


def _seat_area(
    spot: Point, arena: FRect, card: float, narrow: bool, stacked: bool, centred: bool
) -> SeatArea:
    """`stacked`: the animal sits above its card. `centred`: a middle card is truly so."""
    across, down = spot
    side = 1 if (across or down) > 0 else -1
    mat = card + 2 * MAT
    if stacked:
        whole = box((mat + _TOKEN_ROOM, arena.height), arena.center)
        whole.x += across * min(arena.width - whole.width, _FURTHEST_APART) / 2
        size = whole.width, arena.height - mat - _GAP - _HEADROOM
        column = box(size, (whole.centerx, whole.top + _HEADROOM), "midtop")
        middle = whole.centerx - side * _TOKEN_ROOM / 2, whole.bottom - mat / 2
        return SeatArea(box((card, card), middle), column, side)
    wide = max(COLUMN * 0.72, card * 0.72) if narrow else max(COLUMN, card * 0.84)
    x = arena.centerx + across * (arena.width - mat - wide) / 2
    if centred and not across:
        x += side * wide / 2
    y = arena.centery + down * (arena.height - mat) / 2
    column = box((wide, mat), (x + side * mat / 2, y))
    return SeatArea(box((card, card), (x - side * wide / 2, y)), column, side)


def _grown(middle: FRect, seats: list[FRect], arena: FRect) -> FRect:
    """The middle ground, given whatever room the seats have left."""
    for step in ((8, 6), (8, 0), (0, 8)):
        while arena.contains(larger := middle.inflate(step)) and larger.collidelist(seats) < 0:
            middle = larger
    return middle
