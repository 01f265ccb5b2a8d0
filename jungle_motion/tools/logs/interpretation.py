"""Makes seconds and g of a table. A unit is given, stated, or shown by gravity; never guessed."""

import numpy as np
from numpy.typing import NDArray

from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault
from jungle_motion.tools.logs import columns
from jungle_motion.tools.logs.cells import DAY, THOUSANDS
from jungle_motion.tools.logs.layout import Doubt, Layout, seconds
from jungle_motion.tools.logs.names import ACCELERATIONS, Sensor
from jungle_motion.tools.logs.plausibility import FASTEST, SLOWEST, interval_of, plausible_interval
from jungle_motion.tools.logs.table import Table
from jungle_motion.tools.logs.table_format import Axes

LARGEST_G = 1000
LATEST = 1e10  # seconds; past it a float is too coarse for an onset

_LEAST_GRAVITY, _MOST_GRAVITY = 0.4, 2.5  # g; a hard stroke averages no further from 1
_ONE_STROKE = 1.5  # seconds

Rows = NDArray[np.intp]


def samples_of(layout: Layout) -> Floats:
    """(t, x, y, z) in seconds and g, for each of the usable rows."""
    table, rows = layout.table, usable_rows(layout.table, layout.clock, layout.axes)
    times = _times(layout, rows)
    written = table.stack(layout.axes)[rows]
    _refuse(table, rows, _shrunk_by_thousands(written), f"a reading {THOUSANDS}")
    if not layout.options.scale_given:
        _check_scale(layout, float(np.ptp(times)))
    readings = layout.in_g()[rows]
    too_hard = abs(readings).max(axis=1) > LARGEST_G
    _refuse(table, rows, too_hard, f"over {LARGEST_G} g; check the unit, and this row")
    return np.column_stack([times, readings])


def usable_rows(table: Table, clock: int | None, axes: Axes) -> Rows:
    """A row with no axis filled in belongs to another sensor, if the header names one."""
    absent = np.isnan(table.stack(axes)).all(axis=1)
    shared = len(table.format.header) > 4 and not absent.all()
    rows = np.flatnonzero(~(absent & shared))
    used = axes if clock is None else (clock, *axes)
    if len(unusable := np.argwhere(~np.isfinite(table.stack(used)[rows]))):
        raise table.flaw(rows[unusable[0, 0]], used[unusable[0, 1]])
    if len(rows) < 2:
        raise fault(table.path, None, "there is only one sample in it; is it the right file?")
    return rows


def lacks_gravity(layout: Layout) -> bool:
    """Robots' logs say "linear" of readings that include gravity, so the name is not enough."""
    linear = columns.sensor_of(layout.table, layout.axes) is Sensor.LINEAR
    return layout.gravity.size < (0.75 if linear else _LEAST_GRAVITY)


def contradiction(layout: Layout) -> str | None:
    """What speaks against the scale that is stated or given, if anything does."""
    gravity = layout.gravity
    wrong_size = gravity.size > (_LEAST_GRAVITY if gravity.steady else _MOST_GRAVITY)
    if not gravity.is_gravity and (wrong_size or layout.shows_gravity_in_some_unit):
        return f"gravity reads {gravity.size:.3g} g, not about 1"
    return None


def _check_scale(layout: Layout, duration: float) -> None:
    table, options, gravity = layout.table, layout.options, layout.gravity
    possible = _LEAST_GRAVITY < gravity.size < _MOST_GRAVITY
    named = columns.sensor_of(table, layout.axes) in ACCELERATIONS
    if options.counts:
        if not possible:
            cause = f"with a zero of {options.at_0_g:g}, gravity reads {gravity.size:.3g} g"
            raise Doubt(table, cause, "give the reading at 0 g with --zero")
    elif columns.from_sensor_logger(table) and not named and not possible:
        cause = "it shows no gravity, and its app gives a gyroscope's log the same header"
        raise fault(table.path, None, f"{cause}; give the file the name that the app gave it")
    elif unit := layout.stated_unit:
        if against := contradiction(layout):
            remedy = f"give its scale, or --unit {unit} to read it so all the same"
            raise Doubt(table, f"the header says {unit}, but then {against}", remedy)
    # A lone stroke has no rest in it, so there the user's choice of columns stands in for one.
    elif not gravity.is_gravity and not (
        options.columns and duration < _ONE_STROKE and gravity.one_way and possible
    ):
        cause = "it states no unit, and shows no steady gravity to tell one by"
        if gravity.steady:
            cause = f"it states no unit, and at rest it reads {gravity.size:.4g}, not 1 as in g"
        elif not named:
            cause += ", so check that it is not a gyroscope's log"
        raise Doubt(table, cause, "if you know its scale, give --unit, or --counts and --zero")


def _times(layout: Layout, rows: Rows) -> Floats:
    table, clock = layout.table, layout.clock
    take = np.searchsorted(table.take_starts, rows, side="right")
    if clock is None:
        return (np.arange(len(rows)) - np.searchsorted(take, take)) / (layout.options.rate or 1)
    times = seconds(table, clock, layout.options.time)[rows]
    if table.dated(clock):
        if times.max() <= DAY:  # A time of day starts again at midnight.
            times = np.unwrap(times, period=DAY)
        times = (times - times[0]).round(6)
    if len(backwards := np.flatnonzero((np.diff(times) < 0) & (np.diff(take) == 0))):
        before, after = table.column(clock)[rows[backwards[0] : backwards[0] + 2]]
        line = table.lines[rows[backwards[0] + 1]]
        if 900 <= before < 1000 and 1 <= after < 1.1:  # After 990, "1,000" reads as one.
            raise fault(table.path, line, f"the time {THOUSANDS}")
        raise Doubt(table, "time runs backwards", "sort or split the log", line)
    if not plausible_interval(interval := interval_of(times)):
        cause = f"samples are {interval:.3g} s apart, not {SLOWEST} to {FASTEST} a second"
        raise Doubt(table, cause, f"check that column {clock + 1} is the time, and in what unit")
    late = abs(times) > LATEST
    _refuse(table, rows, late, f"the time is past the limit of {LATEST:g} s; check this row")
    return times


def _shrunk_by_thousands(written: Floats) -> NDArray[np.bool_]:
    """Among whole numbers such as 998, "1,002" is no fraction. Read as one, it hides the swing."""
    sizes = abs(written)
    fractions = sizes != sizes.round()
    parts = sizes[fractions]
    grouped = (parts > 1) & (parts < 100) & (parts == parts.round(3))
    largest = sizes[:, fractions.any(axis=0)].max(initial=0)
    likely = grouped.all() and largest < 1000 and sizes.max() >= 100 and fractions.mean() < 0.75
    return np.asarray(fractions.any(axis=1) & likely)


def _refuse(table: Table, rows: Rows, wrong: NDArray[np.bool_], cause: str) -> None:
    if wrong.any():
        raise fault(table.path, table.lines[rows[wrong.argmax()]], cause)
