"""A person's mean reaction time, week by week. Quicker is higher."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil, floor

import pygame
from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import CREAM, FADED, INK, PARCHMENT, TEAL, mix
from jungle_motion.language import _

MOST_WEEKS = 26
_STEPS_MS = (25, 50, 100, 200, 250, 500, 1000)
_AXIS = 110  # the room for the times on the left


def draw_reaction_chart(
    canvas: Canvas, area: FRect, reactions: Sequence[tuple[str, float]], colour: str
) -> None:
    """`reactions`: as `Record.mean_reactions` has them. Weeks without a game take no room."""
    inside = widgets.slab(canvas, area, CREAM).inflate(-16, -8)
    canvas.text(_("Reaction time, week by week"), inside.topleft, 30, INK, "topleft", inside.width)
    plot = FRect(inside.x + _AXIS, inside.y + 84, inside.width - _AXIS - 20, inside.height - 136)
    weeks = [(week, ms) for week, ms in reactions if "W" in week][-MOST_WEEKS:]
    if not weeks:
        canvas.paragraph(_("Grab in a duel to start this chart."), inside, 32, FADED)
        return
    lines = _gridlines([ms for _week, ms in weeks])

    def height(ms: float) -> float:
        return plot.top + plot.height * (ms - lines[0]) / (lines[-1] - lines[0])

    for ms in lines:
        _draw_line(canvas, (plot.left, height(ms)), (plot.right, height(ms)), 3, PARCHMENT)
        canvas.text(f"{ms} ms", (plot.left - 10, height(ms)), 24, FADED, "midright")
    pitch = (plot.width - 60) / max(1, len(weeks) - 1)
    left = plot.left + 30 if len(weeks) > 1 else plot.centerx
    points = [(left + n * pitch, height(ms)) for n, (_week, ms) in enumerate(weeks)]
    for start, end in pairwise(points):
        _draw_line(canvas, start, end, 7, mix(colour, INK, 0.35))
    for x, y in points:
        centre = x * canvas.scale, y * canvas.scale
        pygame.draw.aacircle(canvas.surface, INK, centre, canvas.px(12))
        pygame.draw.aacircle(canvas.surface, colour, centre, canvas.px(8))
    latest, (x, y) = f"{weeks[-1][1]:.0f} ms", points[-1]
    label = box((canvas.text_width(latest, 26) + 26, 42), (x, y - 16), "midbottom").clamp(inside)
    widgets.pill(canvas, latest, label.center, 26, TEAL)
    for number in {0, (len(weeks) - 1) // 2 if len(weeks) > 4 else 0, len(weeks) - 1}:
        day = _monday(weeks[number][0])
        label = box((canvas.text_width(day, 24), 30), (points[number][0], plot.bottom + 34))
        canvas.text(day, label.clamp(inside).center, 24, FADED)


def written(day: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)


def _monday(week: str) -> str:
    try:
        return written(date.fromisocalendar(int(week[:4]), int(week[-2:]), 1))
    except ValueError:  # no such week
        return week


def _gridlines(times: Sequence[float]) -> list[int]:
    """Two to four round figures that span these times."""
    for step in (*_STEPS_MS, ceil(max(times)) + 1):
        first, last = floor(min(times) / step), ceil(max(times) / step)
        if last - first <= 3:
            break
    return [step * number for number in range(first, max(last, first + 1) + 1)]


def _draw_line(canvas: Canvas, start: Point, end: Point, width: float, colour: str) -> None:
    ends = [(x * canvas.scale, y * canvas.scale) for x, y in (start, end)]
    pygame.draw.aaline(canvas.surface, colour, ends[0], ends[1], canvas.px(width))
