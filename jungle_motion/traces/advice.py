"""Looks for options under which a log reads believably. Each is tried before it is suggested."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.calibration_files import read_calibration
from jungle_motion.motion.clock import Floats
from jungle_motion.traces import columns
from jungle_motion.traces.interpretation import in_g, interpret, seconds_between
from jungle_motion.traces.names import ACCELERATIONS, Sensor
from jungle_motion.traces.options import PER_G, PER_SECOND, USUAL_ZERO, LogOptions
from jungle_motion.traces.plausibility import Gravity, calm_readings, plausible_interval
from jungle_motion.traces.table import Table
from jungle_motion.traces.table_format import Axes

MOST_SUGGESTIONS = 4

_USUAL = read_calibration(
    "logs", {"rate_hz": int, "rate_of": str, "unsigned": list[tuple[int, int]], "signed": list[int]}
)
_USUAL_RATE: int = _USUAL["rate_hz"]
_SWING = 1.0  # g; an axis varies by more than this if the controller was so much as turned over
_HARDEST = 16  # g; the sensors in phones read no more


@dataclass(frozen=True)
class Suggestion:
    options: LogOptions
    axes: Axes
    gravity: Gravity
    rate_assumed: bool


def suggestions(table: Table, given: LogOptions) -> list[Suggestion]:
    """They keep as much of `given` as is believable."""
    chosen = table.format.columns_called(given.columns)
    clocks = _clocks(table, given, chosen)
    named = columns.named_accelerometers(table)
    for candidates in ([chosen[-3:]] if chosen else [], named or columns.unnamed_axes(table)):
        found = [
            suggestion
            for axes in candidates
            for scale, (clock, timing) in product(_scales(table, axes, given), clocks)
            if clock not in axes
            and (suggestion := _tried(table, given, clock, axes, timing, scale))
        ]
        if found:
            return [each for each in found if each.gravity.steady] or found
    return []


def in_words(found: Sequence[Suggestion], given: LogOptions) -> str:
    typed = given.words()
    ways = []
    for suggestion in found[:MOST_SUGGESTIONS]:
        words = suggestion.options.words()
        if {*typed} <= {*words}:
            ways.append("add " + " ".join(word for word in words if word not in typed))
        else:
            ways.append(f"use only {' '.join(words)}" if words else "give no options")
    text = ways[0] if len(ways) == 1 else f"it reads in {len(found)} ways: " + ", or ".join(ways)
    if any(suggestion.rate_assumed for suggestion in found):
        usual = f"{_USUAL_RATE} a second is {_USUAL['rate_of']}'s rate"
        text += f" ({usual}; give your logger's if it differs)"
    return text


def _tried(
    table: Table,
    given: LogOptions,
    clock: int | None,
    axes: Axes,
    timing: LogOptions,
    scale: LogOptions,
) -> Suggestion | None:
    """Numbers the columns unless the header or the table's width leaves no doubt of them."""
    options = replace(scale, time=timing.time, rate=timing.rate)
    numbers = tuple(str(n + 1) for n in (clock, *axes) if n is not None)
    evident = table.format.named_axes or len(table.columns) == len(numbers)
    others = [] if table.needs_names else [(), numbers]
    for names in dict.fromkeys([given.columns, *others]):
        if len(names) != len(numbers) and (names or not evident):
            continue
        with suppress(UserError):
            read = interpret(table, replace(options, columns=names))
            if (read.clock, read.axes) == (clock, axes):
                assumed = options.rate == _USUAL_RATE and not given.rate
                return Suggestion(replace(options, columns=names), axes, read.gravity, assumed)
    return None


def _clocks(
    table: Table, given: LogOptions, chosen: Sequence[int]
) -> list[tuple[int | None, LogOptions]]:
    """One way to time the samples for each rate that the log could have."""
    if given.rate:
        return [(None, LogOptions(rate=given.rate))]
    unnamed = [n for n in sorted(table.columns) if columns.is_clock(table, n)]
    candidates = [*chosen[:1], *columns.named_clocks(table), *unnamed]
    counters = [n for n in candidates if _only_counts(table, n)]
    by_pace: dict[int, tuple[int | None, LogOptions]] = {}
    for unit in (given.time, None, *PER_SECOND):
        for clock in [n for n in candidates if n not in counters] or counters:
            pace = seconds_between(table, clock, unit)
            if plausible_interval(pace):
                by_pace.setdefault(round(4 * np.log(pace or 1)), (clock, LogOptions(time=unit)))
    if by_pace and not {*candidates} <= {*counters}:
        return [*by_pace.values()]
    return [(None, LogOptions(rate=_rate(table, candidates))), *by_pace.values()]


def _only_counts(table: Table, column: int) -> bool:
    """A column that goes up by one could be milliseconds, but is more often the row's number."""
    return table.name(column).role != "t" and seconds_between(table, column, "s") == 1


def _rate(table: Table, clocks: Sequence[int]) -> float:
    """A clock that shows only whole seconds still tells how many samples there are to each."""
    for clock in clocks:
        ticks, rows = np.unique(table.columns[clock], return_counts=True)
        if len(ticks) > 2 and np.isfinite(ticks).all() and np.median(np.diff(ticks)) == 1:
            rate = round(float(rows[1:-1].mean()))
            if plausible_interval(1 / rate):
                return rate
    return _USUAL_RATE


def _scales(table: Table, axes: Axes, given: LogOptions) -> list[LogOptions]:
    readings = table.stack(axes)
    readings = readings[np.isfinite(readings).all(axis=1)]
    if not len(readings):
        return []
    calm = calm_readings(readings)
    extremes = np.array([readings.min(axis=0), readings.max(axis=0)])
    by_size: dict[float, LogOptions] = {}
    for scale in _known_scales(table, axes, given, readings):
        gravity = Gravity.of(in_g(calm, table, axes, scale))
        if gravity.usual and not gravity.mere_noise:
            by_size.setdefault(gravity.size, scale)
    if not by_size:
        return _scales_without_gravity(table, axes, given, float(abs(extremes).max()))
    # Raw counts read as mg can show 1 g by chance, but then they show next to no movement.
    believable = list(by_size.values())
    moving = [s for s in believable if np.ptp(in_g(extremes, table, axes, s), 0).max() > _SWING]
    return moving or believable


def _known_scales(
    table: Table, axes: Axes, given: LogOptions, readings: Floats
) -> Iterator[LogOptions]:
    yield LogOptions(unit=given.unit, counts=given.counts, zero=given.zero)
    yield LogOptions()
    if columns.stated_unit(table, axes) and columns.sensor_of(table, axes) not in ACCELERATIONS:
        return  # Another unit would make an app's gyroscope pass for its accelerometer.
    yield from (LogOptions(unit=unit) for unit in PER_G)
    if (readings != readings.round()).any():
        return
    for counts, zero in _USUAL["unsigned"]:
        if readings.min() >= 0 and readings.max() < 2 * zero:
            yield LogOptions(counts=counts, zero=None if zero == USUAL_ZERO else zero)
    if readings.min() < 0:
        yield from (LogOptions(counts=n, zero=0) for n in (given.counts, *_USUAL["signed"]) if n)


def _scales_without_gravity(
    table: Table, axes: Axes, given: LogOptions, peak: float
) -> list[LogOptions]:
    """Nothing shows the unit then, so each one stands that a hand could have made."""
    if given.unit or columns.stated_unit(table, axes):
        named = columns.sensor_of(table, axes) is not Sensor.UNKNOWN
        sole = len(columns.unnamed_axes(table)) == 1
        return [LogOptions(unit=given.unit, zero=given.zero)] if named or sole else []
    if columns.sensor_of(table, axes) not in ACCELERATIONS:
        return []
    return [LogOptions(unit=unit) for unit, per_g in PER_G.items() if 0.1 < peak / per_g < _HARDEST]
