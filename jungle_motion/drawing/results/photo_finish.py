"""A contest on one time axis: each hand's motion, where it began, and how long that took."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import ANIMAL_COLOURS, FADED, ICE, INK, PARCHMENT, RED, TEAL, mix
from jungle_motion.drawing.results.words import conclusion, counted_time, milliseconds, time_sum
from jungle_motion.language import _
from jungle_motion.motion.detector import CURVE_LEAD, CURVE_STEP
from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome

_THINNEST_LANE = 40
_TIMES = 190  # the column of reaction times
_GRID = mix(PARCHMENT, FADED, 0.3)
_TAIL = 0.16  # The plot runs on for this many seconds after the last onset.


def photo_finish_height(verdict: Verdict) -> float:
    return min(800, 300 + 140 * len(verdict.entries))


def draw_photo_finish(canvas: Canvas, area: FRect, seats: Sequence[Seat], verdict: Verdict) -> None:
    """A panel of at least 700 by 340. If its lanes cannot hold every hand, the fastest show."""
    inside = widgets.panel(canvas, FRect(area.x, area.y + 30, area.width, area.height - 30))
    title = _("Photo finish!") if verdict.photo_finish else _("Reaction times")
    size = min(56, area.height / 9)
    ribbon = widgets.banner(canvas, title, (area.centerx, area.y + size * 0.9), size, TEAL)
    footer = conclusion(seats, verdict)
    canvas.text(footer, inside.midbottom, size * 0.72, INK, "midbottom", inside.width)
    if not verdict.entries:
        return
    top, bottom = ribbon.bottom + 10, inside.bottom - size * 0.9 - 40
    entries = verdict.entries[: max(1, int((bottom - top) / _THINNEST_LANE))]
    lane = (bottom - top) / len(entries)
    face = min(96, lane - 2)
    plot = FRect(inside.x + face + 24, top, inside.width - face - 24 - _TIMES, bottom - top)
    start = min(entry.reaction for entry in entries) - CURVE_LEAD
    span = max(entry.reaction + max(entry.delay, _TAIL) for entry in entries) + 0.02 - start
    highest = max(0.1, *(size for entry in entries for size in (0, *entry.curve)))

    def x_of(seconds: float) -> float:
        return plot.left + plot.width * (seconds - start) / span

    step = _tick_step(span * 150 / plot.width)
    for number in range(math.ceil(start / step), math.floor((start + span) / step) + 1):
        x = x_of(number * step)
        _rule(canvas, box((2, plot.height), (x, plot.centery)), _GRID)
        # Long times are in whole seconds, which would repeat.
        label = milliseconds(number * step) if step >= 1 or start + span < 10 else ""
        canvas.text(label, (x, plot.bottom + 4), 24, FADED, "midtop", heavy=False)
    for number, entry in enumerate(entries):
        row = FRect(plot.x, top + number * lane, plot.width, lane)
        colour = ANIMAL_COLOURS[seats[entry.hand].animal]
        draw_face(canvas, seats[entry.hand].animal, (inside.x + 8 + face / 2, row.centery), face)
        if number == 0 and verdict.outcome is Outcome.WIN:
            corner = inside.x + 8 + face / 2, row.centery - face * 0.52
            widgets.icon(canvas, "crown", corner, face * 0.6)
        if len(entry.curve) > 1:
            _draw_curve(canvas, row, entry, x_of(entry.reaction), span, highest, colour)
        _rule(canvas, box((row.width, 3), row.midbottom), FADED)
        _draw_onset(canvas, row, entry, x_of(entry.reaction), x_of(entry.reaction + entry.delay))
        _draw_time(canvas, FRect(row.right, row.y, _TIMES, lane), entry, verdict)
    first = x_of(entries[0].reaction + entries[0].delay)
    for y in range(int(plot.top), int(plot.bottom) - 8, 16):
        _rule(canvas, box((3, 9), (first, y), "midtop"), RED)


def _tick_step(least: float) -> float:
    """The first round number of seconds that is no smaller."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def _draw_curve(
    canvas: Canvas, row: FRect, entry: Entry, onset: float, span: float, most: float, colour: str
) -> None:
    per_second = row.width / span
    left = onset - CURVE_LEAD * per_second
    count = min(len(entry.curve), 1 + int((row.right - left) / per_second / CURVE_STEP))
    rect = FRect(left, row.y + 6, (count - 1) * CURVE_STEP * per_second, row.height - 6)
    heights = tuple(max(0, size) / most for size in entry.curve[:count])
    sprite = _curve(heights, canvas.pixels(rect).size, colour, canvas.px(3.5))
    canvas.blit(sprite, rect.center)


@cached
def _curve(heights: tuple[float, ...], size: tuple[int, int], colour: str, pen: int) -> Surface:
    width, tall = size
    line = "L".join(
        f"{width * n / max(1, len(heights) - 1):.1f} {tall - height * (tall - pen):.1f}"
        for n, height in enumerate(heights)
    )
    return render_svg(
        f'<svg viewBox="0 0 {width} {tall}"><path d="M0 {tall}L{line}V{tall}z" fill="{colour}"/>'
        f'<path d="M{line}" fill="none" stroke="{INK}" stroke-width="{pen}" '
        'stroke-linejoin="round"/></svg>',
        size,
    )


def _draw_onset(canvas: Canvas, row: FRect, entry: Entry, onset: float, finish: float) -> None:
    """A pin where the grab began. A handicap is a bar from there to where it counted."""
    head = row.top + max(14, row.height * 0.24)
    if finish - onset >= 1:
        bar = FRect(onset, head - 7, finish - onset, 14)
        _rule(canvas, bar.inflate(0, 6), INK)
        _rule(canvas, bar, ICE)
        widgets.icon(canvas, "clock", (finish, head - 2), min(44, row.height * 0.8))
    _rule(canvas, FRect(onset - 2.5, head, 5, row.bottom - head), INK)
    widgets.icon(
        canvas, "bolt" if entry.curve else "down", (onset, head), min(44, row.height * 0.7)
    )


def _draw_time(canvas: Canvas, cell: FRect, entry: Entry, verdict: Verdict) -> None:
    handicapped = round(entry.delay * 1000) and verdict.outcome is not Outcome.FOUL
    total = milliseconds(counted_time(entry) if handicapped else entry.reaction)
    with_sum = handicapped and cell.height >= 76
    size, x = min(44, cell.height * (0.44 if with_sum else 0.62)), cell.right - 8
    colour = INK if entry.hand == verdict.hand else FADED
    y = cell.centery + (14 if with_sum else 0)
    time = canvas.text(total, (x, y), size, colour, "midright", cell.width - 16)
    if with_sum:
        canvas.text(
            time_sum(entry).partition("=")[0] + " =", time.topright, 24, FADED, "bottomright"
        )


def _rule(canvas: Canvas, rect: FRect, colour: str) -> None:
    pygame.draw.rect(canvas.surface, colour, canvas.pixels(rect))
