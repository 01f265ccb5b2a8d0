"""The way that each arm takes from its shoulder, round its card, to the totem."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np
from pygame import Vector2

from jungle_motion.drawing.art.arms import Line
from jungle_motion.drawing.easing import Point
from jungle_motion.games.cards.view.layout.areas import MAT, SeatArea, TableLayout
from jungle_motion.games.cards.view.layout.tables import table_layout

_STEP = 20  # An arm is drawn in straight pieces of about this length.
_WIDEST_BERTH = 60  # An arm passes its card at this distance, where the next seat leaves room.


@dataclass(frozen=True)
class ArmPath:
    line: Line  # Its points are evenly spaced, and nobody may move them.
    home: int  # the index of the point that is nearest to the waiting paw
    paw: Vector2  # where the paw waits

    def up_to(self, reach: float) -> Line:
        """The arm with its paw at home (0), on the totem (1) or between the two."""
        whole, part = divmod(self.home + (len(self.line) - 1 - self.home) * reach, 1)
        line = self.line[: int(whole) + 1]
        if part:
            line.append(line[-1].lerp(self.line[len(line)], part))
        return bent(line, (self.paw - self.line[self.home]) * max(0, 1 - 4 * reach))

    @property
    def end(self) -> Vector2:
        return self.line[-1]

    @property
    def heading(self) -> float:
        """How the paw points at the totem, in degrees anticlockwise from straight up."""
        return (self.line[-1] - self.line[-3]).angle_to((0, -1))


def bent(line: Line, shift: Vector2) -> Line:
    """The line with its end moved. Its start stays where it is."""
    return [point + shift * (n / (len(line) - 1)) ** 4 for n, point in enumerate(line)]


@lru_cache(maxsize=16)
def arm_paths(hands: int, width: float) -> tuple[ArmPath, ...]:
    """For a canvas that wide."""
    layout = table_layout(hands, width)
    return tuple(_path(layout, area) for area in layout.seats)


def _path(layout: TableLayout, area: SeatArea) -> ArmPath:
    paw, bends = Vector2(area.paw.center), _bends(layout, area)
    end = Vector2(layout.grip).move_towards(bends[-1], layout.totem_height * 0.14)
    line = _rounded([area.shoulder, (paw.x, area.shoulder[1]), *bends, (end.x, end.y)])
    home = min(range(2, len(line) - 1), key=lambda n: line[n].distance_to(paw))
    return ArmPath(line, home, paw)


def _bends(layout: TableLayout, area: SeatArea) -> list[Point]:
    """Along the edge of the card that is nearer the totem, or over the top if they are level."""
    card, lane = area.card, area.paw.centerx
    if area.stacked:
        return [((lane + layout.grip[0]) / 2, layout.grip[1] - 40)]
    down = 1 if layout.grip[1] > card.centery + card.height / 4 else -1
    edge = card.centery + down * card.height / 2
    gaps = (
        down * (other.card.centery - down * card.height / 2 - edge)
        for other in layout.seats
        if other.side == area.side and down * (other.card.centery - card.centery) > card.height
    )
    y = edge + down * min(_WIDEST_BERTH, max(MAT + 6, min(gaps, default=1000) * 0.3))
    far_corner = card.centerx - area.side * card.width * 0.56
    if area.side * (far_corner - layout.grip[0]) < layout.totem_height * 0.3:
        return [(lane, y)]
    bends = [(lane, y), ((lane + far_corner) / 2, y), (far_corner, y)]
    if abs(layout.grip[1] - card.centery) < card.height / 4:
        # The arm drops to the totem's level, so that it parts from the arm of the seat above.
        bends.append(((2 * far_corner + layout.grip[0]) / 3, layout.grip[1] + 20))
    return bends


def _rounded(corners: list[Point]) -> Line:
    """Evenly spaced points on a curve from the first corner to the last (Chaikin's method)."""
    points = [np.array(corner, dtype=float) for corner in corners]
    for _ in range(3):
        cuts = (a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    curve = np.array(points)
    distances = np.concatenate([[0], np.hypot(*np.diff(curve, axis=0).T).cumsum()])
    stops = np.linspace(0, distances[-1], max(3, round(distances[-1] / _STEP)))
    across, down = (np.interp(stops, distances, axis) for axis in curve.T)
    return [Vector2(point) for point in zip(across, down, strict=True)]
