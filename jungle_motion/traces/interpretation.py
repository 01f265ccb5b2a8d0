"""Makes seconds and g of a table, going by the options and the header, and guessing nothing."""

from dataclasses import dataclass
from math import isclose

import numpy as np
from numpy.typing import NDArray

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault
from jungle_motion.traces import columns
from jungle_motion.traces.cells import DAY, THOUSANDS
from jungle_motion.traces.names import ACCELERATIONS, OTHER_SENSORS, Sensor
from jungle_motion.traces.options import PER_G, PER_SECOND, USUAL_ZERO, LogOptions
from jungle_motion.traces.plausibility import (
    FASTEST,
    SLOWEST,
    Gravity,
    calm_readings,
    interval_of,
    plausible_interval,
)
from jungle_motion.traces.table import MEND_ROW, Table
from jungle_motion.traces.table_format import Axes

LARGEST_G = 1000
LATEST = 1e10  # seconds; past it a float is too coarse for an onset

_CHOOSE = "choose the columns with --columns"


class Doubt(UserError):
    """Other options might settle this. The remedy is for when none is found that does."""

    def __init__(self, table: Table, cause: str, remedy: str) -> None:
        self.cause = str(fault(table.path, table.lines[0], cause))
        super().__init__(f"{self.cause}; {remedy}")


@dataclass(frozen=True)
class Interpretation:
    clock: int | None  # None with --rate
    axes: Axes
    rows: NDArray[np.intp]  # Rows that belong to another sensor are left out.
    samples: Floats  # rows of (t, x, y, z) in seconds and g
    gravity: Gravity
    lacks_gravity: bool


def interpret(table: Table, options: LogOptions) -> Interpretation:
    if options.columns:
        chosen = table.format.columns_called(options.columns)
        clock, axes = None if options.rate else chosen[0], chosen[-3:]
    elif table.format.named_axes:
        axes = _named_axes(table, options)
        clock = None if options.rate else _named_clock(table, options)
    else:
        clock, axes = _by_position(table, options)
    _check_axes(table, axes)
    rows = usable_rows(table, clock, axes)
    times = _times(table, clock, rows, options)
    written = table.stack(axes)[rows]
    _refuse(table, rows, _shrunk_by_thousands(written), f"a reading {THOUSANDS}")
    readings = in_g(written, table, axes, options)
    gravity = Gravity.of(calm_readings(readings))
    lacks_gravity = _lacks_gravity(table, axes, gravity, options)
    if not lacks_gravity and not gravity.possible:
        cause = f"the units are in doubt: gravity reads {gravity.size:.3g} g, not about 1"
        remedy = "no usual unit fits; check that it is an accelerometer's log, and its scale"
        raise Doubt(table, cause, remedy)
    too_hard = abs(readings).max(axis=1) > LARGEST_G
    _refuse(table, rows, too_hard, f"over {LARGEST_G} g; correct or delete this row")
    samples = np.column_stack([times, readings])
    return Interpretation(clock, axes, rows, samples, gravity, lacks_gravity)


def in_g(readings: Floats, table: Table, axes: Axes, options: LogOptions) -> Floats:
    zero = options.zero if options.zero is not None else USUAL_ZERO if options.counts else 0
    unit = options.unit or columns.stated_unit(table, axes) or "g"
    return (readings - zero) / (options.counts or PER_G[unit])


def seconds_between(table: Table, clock: int, unit: str | None) -> float | None:
    interval = interval_of(table.columns[clock])
    return interval and interval / _per_second(table, clock, unit)


def usable_rows(table: Table, clock: int | None, axes: Axes) -> NDArray[np.intp]:
    """A row with no axis filled in belongs to another sensor, if the header names one."""
    absent = np.isnan(table.stack(axes)).all(axis=1)
    shared = len(table.format.header) > 4 and not absent.all()
    rows = np.flatnonzero(~(absent & shared))
    used = axes if clock is None else (clock, *axes)
    unusable = ~np.isfinite(table.stack(used)[rows])
    if unusable.any():
        row, place = np.argwhere(unusable)[0]
        column = used[place]
        blank = np.isnan(table.columns[column][rows[row]])
        empty = f"column {column + 1}: the cell is empty; {MEND_ROW}"
        raise fault(table.path, table.lines[rows[row]], empty if blank else table.flaws[column])
    return rows


def _named_axes(table: Table, options: LogOptions) -> Axes:
    """Of several accelerations, the one that shows gravity is the accelerometer's own."""
    found = columns.named_accelerometers(table) or table.format.named_axes[:1]
    if len(found) > 1:
        found = [axes for axes in found if _shows_gravity(table, axes, options)] or found
    if len(found) > 1:
        raise Doubt(table, "more than one sensor could be the accelerometer", _CHOOSE)
    return found[0]


def _shows_gravity(table: Table, axes: Axes, options: LogOptions) -> bool:
    readings = table.stack(axes)
    readings = in_g(readings[np.isfinite(readings).all(axis=1)], table, axes, options)
    if not len(readings):
        return False
    gravity = Gravity.of(calm_readings(readings))
    return gravity.usual and not gravity.mere_noise


def _named_clock(table: Table, options: LogOptions) -> int:
    clocks = columns.named_clocks(table)
    if not clocks:
        raise Doubt(
            table, "no column is named as the time", "name it with --columns, or give --rate"
        )
    paces = {n: seconds_between(table, n, options.time) for n in clocks}
    best, *others = [n for n in clocks if plausible_interval(paces[n])] or clocks[:1]
    for other in others:
        alike = table.name(other).stem == table.name(best).stem
        if alike and not isclose(paces[other] or 0, paces[best] or 0, rel_tol=0.1):
            raise Doubt(table, "more than one column could be the time, and they differ", _CHOOSE)
    return best


def _by_position(table: Table, options: LogOptions) -> tuple[int | None, Axes]:
    """The first columns, where that leaves no doubt."""
    filled = sorted(table.columns)
    needed = 3 if options.rate else 4
    if len(filled) < needed:
        raise Doubt(table, "three columns, not four", "if none is the time, give --rate")
    numeric = sum(bool(np.isfinite(table.columns[n][0])) for n in filled)
    if numeric > needed and (table.format.header or options.rate):
        raise Doubt(table, "nothing says which columns hold x, y and z", _CHOOSE)
    return None if options.rate else filled[0], tuple(filled[needed - 3 : needed])


def _check_axes(table: Table, axes: Axes) -> None:
    sensor = columns.sensor_of(table, axes)
    if sensor in OTHER_SENSORS:
        by_header = any(table.name(n).sensor is sensor for n in axes)
        witness = "the header" if by_header else "the file's name"
        cause = f"this is not an accelerometer: {witness} says that it is {sensor.value}"
        raise Doubt(table, cause, "give the accelerometer's log")
    for column in axes:
        if columns.is_clock(table, column):
            unnamed = {*"xyz"} - {name.role for name in table.format.names}
            if len(unnamed) == 1:
                cause = f"the header names two axes, but no {unnamed.pop()}"
                raise Doubt(table, cause, "export all three")
            raise Doubt(table, f"column {column + 1} is a clock or a counter, not an axis", _CHOOSE)


def _per_second(table: Table, clock: int, unit: str | None) -> float:
    name = table.name(clock)
    stated = name.unit if name.role == "t" else None
    return 1.0 if clock in table.dated else PER_SECOND[unit or stated or "s"]


def _times(table: Table, clock: int | None, rows: NDArray[np.intp], options: LogOptions) -> Floats:
    take = np.searchsorted(table.take_starts, rows, side="right")
    if clock is None:
        places = np.arange(len(rows)) - np.searchsorted(take, take) + _left_out_before(table, rows)
        return places / (options.rate or 1)
    times = table.columns[clock][rows] / _per_second(table, clock, options.time)
    if clock in table.dated:
        if times.max() <= DAY:  # A time of day starts again at midnight.
            times = np.unwrap(times, period=DAY)
        times = (times - times[0]).round(6)
    backwards = (np.diff(times, prepend=times[0]) < 0) & (np.diff(take, prepend=0) == 0)
    _refuse(table, rows, backwards, _why_backwards(table.columns[clock][rows], backwards))
    if not plausible_interval(interval := interval_of(times)):
        cause = f"samples are {interval:.3g} s apart, not {SLOWEST} to {FASTEST} a second"
        raise Doubt(table, cause, f"check that column {clock + 1} is the time, and in what unit")
    late = abs(times) > LATEST
    _refuse(table, rows, late, f"the time is past the limit of {LATEST:g} s; check this row")
    return times


def _left_out_before(table: Table, rows: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each row, how many were left out earlier in its take. They still took their time."""
    lines = np.asarray(table.lines)[rows]
    tags = np.take(table.tag_lines, np.searchsorted(table.tag_lines, lines) - 1)
    return np.searchsorted(table.left_out, lines) - np.searchsorted(table.left_out, tags)


def _shrunk_by_thousands(written: Floats) -> NDArray[np.bool_]:
    """Among whole numbers such as 998, "1,002" is no fraction. Read as one, it hides the swing."""
    sizes = abs(written)
    fractions = sizes != sizes.round()
    parts = sizes[fractions]
    grouped = (parts > 1) & (parts < 100) & (parts == parts.round(3))
    likely = grouped.all() and 100 <= sizes.max() < 1000 and fractions.mean() < 0.75
    return np.asarray(fractions.any(axis=1) & likely)


def _why_backwards(written: Floats, backwards: NDArray[np.bool_]) -> str:
    """After 990, "1,000" reads as one."""
    row = int(backwards.argmax())
    if 900 <= written[row - 1] < 1000 and 1 <= written[row] < 1.1:
        return f"the time {THOUSANDS}"
    return "time runs backwards; sort or split the log"


def _lacks_gravity(table: Table, axes: Axes, gravity: Gravity, options: LogOptions) -> bool:
    """Without gravity, only names can tell the unit, and an accelerometer from a gyroscope."""
    sensor = columns.sensor_of(table, axes)
    if sensor is Sensor.LINEAR:  # Robots' logs say "linear" of readings that include gravity.
        lacks = gravity.mere_noise or gravity.size < 0.75
    else:
        lacks = gravity.mere_noise and gravity.size < 0.4 and not options.counts
    if not lacks:
        return False
    if sensor not in ACCELERATIONS and not options.unit:
        cause = "it shows no gravity, and nothing names it as an accelerometer"
        raise Doubt(table, cause, "if you know that it is one, give its --unit")
    if not (options.unit or options.counts or columns.stated_unit(table, axes)):
        raise Doubt(table, "it names no unit, and has no gravity to show one", "give its --unit")
    return True


def _refuse(table: Table, rows: NDArray[np.intp], wrong: NDArray[np.bool_], cause: str) -> None:
    if wrong.any():
        raise fault(table.path, table.lines[rows[wrong.argmax()]], cause)
