"""The picture that `detect --plot` saves: a log, the meter, and each grab that was found."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, log10
from pathlib import Path

import numpy as np
import pygame
from pygame import FRect, Surface

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, ICE, LEAF, NIGHT, TEAL, mix
from jungle_motion.motion.clock import Floats
from jungle_motion.motion.detector import Swing
from jungle_motion.motion.meter import Meter
from jungle_motion.textfiles import excerpt, unwritable

SIZE = (1600, 900)

_OVERSAMPLING = 2  # pygame's thick lines have hard edges
_AXES = {"x": EMBER, "y": LEAF, "z": ICE}
_PANEL, _GRID, _FAINT = mix(NIGHT, TEAL, 0.3), mix(NIGHT, TEAL, 0.8), mix(CREAM, TEAL, 0.35)
_DECIDING = mix(_PANEL, GOLD, 0.13)
_READINGS, _METER = FRect(130, 190, 1720, 470), FRect(130, 740, 1720, 230)
_LABEL_WIDTH = 320
_BETWEEN_TAKES = 0.5  # seconds


@dataclass(frozen=True)
class _Chart:
    canvas: Canvas
    area: FRect
    times: tuple[float, float]
    values: tuple[float, float]

    def x(self, t: float) -> float:
        return float(np.interp(t, self.times, (self.area.left, self.area.right)))

    def y(self, g: float) -> float:
        return float(np.interp(g, self.values, (self.area.bottom, self.area.top)))

    def frame(self, title: str, swings: Sequence[Swing]) -> None:
        area = self.area
        self._fill(_PANEL, area)
        for swing in swings:
            left = self.x(swing.onset)
            self._fill(_DECIDING, FRect(left, area.top, self.x(swing.decided) - left, area.height))
        for t in _ticks(*self.times, most=12):
            self.upright(t, _GRID, 1)
        for g in _ticks(*self.values, most=area.height / 55):
            self.across(g, _GRID, 1)
            self.canvas.text(f"{g:g} g", (area.left - 14, self.y(g)), 26, _FAINT, "midright")
        self.canvas.text(title, (area.left, area.top - 8), 28, CREAM, "bottomleft")

    def upright(self, t: float, colour: str, width: float) -> None:
        self._fill(colour, FRect(self.x(t) - width / 2, self.area.top, width, self.area.height))

    def across(self, g: float, colour: str, width: float) -> None:
        self._fill(colour, FRect(self.area.left, self.y(g) - width / 2, self.area.width, width))

    def curve(self, times: Floats, values: Floats, colour: str) -> None:
        times, values = _thinned(times, values, int(self.area.width))
        scale, surface = self.canvas.scale, self.canvas.surface
        points = [
            (self.x(t) * scale, self.y(g) * scale) for t, g in zip(times, values, strict=True)
        ]
        radius = self.canvas.px(2 if len(points) < self.area.width / 2 else 1)
        pygame.draw.lines(surface, colour, False, [points[0], *points], 2 * radius)
        for point in points:
            pygame.draw.circle(surface, colour, point, radius)

    def _fill(self, colour: str, rect: FRect) -> None:
        self.canvas.surface.fill(colour, self.canvas.pixels(rect))


def save_plot(
    path: Path,
    name: str,
    takes: Sequence[Floats],
    swings: Sequence[Sequence[Swing]],
    threshold: float,
) -> None:
    pygame.font.init()
    surface = Surface((SIZE[0] * _OVERSAMPLING, SIZE[1] * _OVERSAMPLING))
    surface.fill(NIGHT)
    _draw(Canvas(surface), name, *_end_to_end(takes, swings), threshold)
    picture = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(surface, SIZE), picture, "png")
    try:
        path.write_bytes(picture.getvalue())
    except OSError as error:
        raise unwritable(path, error) from error


def _end_to_end(
    takes: Sequence[Floats], swings: Sequence[Sequence[Swing]]
) -> tuple[Floats, dict[str, Swing]]:
    """Each take follows the last on one axis. A grab's label keeps the time within its take."""
    shifted, labelled = [], {}
    start = takes[0][0, 0]
    for number, (take, found) in enumerate(zip(takes, swings, strict=True), 1):
        shift = start - take[0, 0]
        shifted.append(take + np.array([shift, 0, 0, 0]))
        start = shifted[-1][-1, 0] + _BETWEEN_TAKES
        which = f"take {number}: " if len(takes) > 1 else ""
        for swing in found:
            moved = replace(swing, onset=swing.onset + shift, decided=swing.decided + shift)
            labelled[f"{which}{swing.onset:.3f} s, {swing.strength:.1f} g"] = moved
    return np.concatenate(shifted), labelled


def _draw(
    canvas: Canvas, name: str, samples: Floats, labelled: dict[str, Swing], threshold: float
) -> None:
    swings = list(labelled.values())
    times, readings, levels = samples[:, 0], samples[:, 1:], _levels(samples)
    span = (times[0], max(times[-1], times[0] + 0.1))
    canvas.text(excerpt(name), (_READINGS.left, 40), 52, CREAM, "topleft", max_width=1000)
    key = "gold line: a grab's onset; band: until it was decided" if swings else "no grab"
    canvas.text(key, (_READINGS.right, 58), 28, GOLD, "topright")

    upper = _Chart(canvas, _READINGS, span, (readings.min() - 0.3, readings.max() + 0.9))
    upper.frame("Acceleration", swings)
    for n, (axis, colour) in enumerate(_AXES.items()):
        upper.curve(times, readings[:, n], colour)
        canvas.text(
            axis, (_READINGS.left + 210 + 36 * n, _READINGS.top - 8), 28, colour, "midbottom"
        )

    lower = _Chart(canvas, _METER, span, (0, 1.15 * max(threshold, levels.max())))
    lower.frame("Meter: the largest change within 150 ms", swings)
    lower.across(threshold, EMBER, 2)
    lower.curve(times, levels, CREAM)
    canvas.text(
        f"threshold {threshold:g} g", (_METER.right, _METER.top - 8), 28, EMBER, "bottomright"
    )
    ticks = _ticks(*span, most=12)
    for t in ticks[:: 1 if abs(span[1]) < 1e5 else 3]:
        canvas.text(f"{t:.12g} s", (lower.x(t), _METER.bottom + 12), 26, _FAINT, "midtop")

    free_from = 0.0
    for label, swing in labelled.items():
        for chart in (upper, lower):
            chart.upright(swing.onset, GOLD, 3)
        left = min(upper.x(swing.onset) + 12, _READINGS.right - _LABEL_WIDTH)
        if left > free_from:
            place = (left, _READINGS.top + 8)
            free_from = canvas.text(label, place, 28, GOLD, "topleft", outline=NIGHT).right + 12


def _levels(samples: Floats) -> Floats:
    meter, levels = Meter(), np.empty(len(samples))
    for n, row in enumerate(samples):
        meter.add(*row.tolist())
        levels[n] = meter.level
    return levels


def _ticks(low: float, high: float, most: float) -> list[float]:
    """Round numbers from `low` to `high`."""
    least = (high - low) / most
    step = next(s for n in (1, 2, 5, 10) if (s := n * 10.0 ** floor(log10(least))) >= least)
    return [round(n * step, 6) for n in range(ceil(low / step), floor(high / step) + 1)]


def _thinned(times: Floats, values: Floats, columns: int) -> tuple[Floats, Floats]:
    """A long log keeps only its extremes in each column of the picture."""
    if len(times) <= 2 * columns:
        return times, values
    starts = np.linspace(0, len(times), columns, endpoint=False, dtype=int)
    extremes = [np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)]
    return times[starts].repeat(2), np.column_stack(extremes).ravel()
