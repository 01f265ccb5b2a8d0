"""Puts gravity back into a log that was saved without it, as the detector expects it."""

from collections.abc import Callable

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault
from jungle_motion.traces import columns
from jungle_motion.traces.interpretation import Interpretation, usable_rows
from jungle_motion.traces.log_files import LogFile
from jungle_motion.traces.names import Sensor
from jungle_motion.traces.plausibility import Gravity
from jungle_motion.traces.table import Table, read_table
from jungle_motion.traces.table_format import Axes

_LYING_FLAT = np.array([0.0, 0.0, 1.0])


def missing_gravity(
    table: Table, read: Interpretation, beside: LogFile | None, warn: Callable[[str], None]
) -> Floats:
    """In g, from the log's own columns or from the file beside it. Failing both, a constant."""
    try:
        if axes := _gravity_axes(table):
            return _resampled(table, axes, table, read)
        if beside and (axes := _gravity_axes(other := read_table(beside))):
            return _resampled(other, axes, table, read)
    except UserError as error:
        warn(f"{error} (so gravity is taken to be constant)")
    return _LYING_FLAT


def _gravity_axes(table: Table) -> Axes | None:
    kept = (axes for axes in table.format.named_axes if {*axes} <= {*table.columns})
    whole_file = table.path.stem.lower() == "gravity" and len(table.format.named_axes) == 1
    return next(
        (a for a in kept if whole_file or columns.sensor_of(table, a) is Sensor.GRAVITY), None
    )


def _resampled(source: Table, axes: Axes, table: Table, read: Interpretation) -> Floats:
    """Gravity is 1 g by definition, so its unit does not matter."""
    rows = usable_rows(source, None, axes)
    vectors = source.stack(axes)[rows]
    wanted, known = _shared_clock(table, source)
    wanted, known = wanted[read.rows], known[rows]
    gravity = Gravity.of(vectors)
    in_step = np.isfinite([*known[[0, -1]], *wanted[[0, -1]]]).all() and (np.diff(known) >= 0).all()
    if gravity.mere_noise or not in_step or known[0] > wanted[-1] or known[-1] < wanted[0]:
        raise fault(source.path, None, "its gravity does not go with the accelerometer's log")
    resampled = np.column_stack([np.interp(wanted, known, axis) for axis in vectors.T])
    return np.asarray(np.nan_to_num(resampled / gravity.size).clip(-2, 2))


def _shared_clock(table: Table, source: Table) -> tuple[Floats, Floats]:
    """The same clock in both. One that counts from 1970 tells two recordings apart."""
    if source is table:
        rows = np.arange(len(table.lines), dtype=float)
        return rows, rows
    header = dict(enumerate(table.format.header))
    for other in reversed(columns.named_clocks(source)):
        for clock in columns.named_clocks(table):
            if source.format.header[other : other + 1] == [header.get(clock)]:
                return table.columns[clock], source.columns[other]
    raise fault(source.path, None, "it shares no clock with the accelerometer's log")
