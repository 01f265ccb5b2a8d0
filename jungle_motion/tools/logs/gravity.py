"""Puts gravity back into a log that was saved without it, as the detector expects it."""

from collections.abc import Callable

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault
from jungle_motion.tools.logs import columns
from jungle_motion.tools.logs.interpretation import Rows, usable_rows
from jungle_motion.tools.logs.log_files import LogFile
from jungle_motion.tools.logs.names import Sensor
from jungle_motion.tools.logs.table import Table

_LYING_FLAT = np.array([0.0, 0.0, 1.0])


def missing_gravity(
    table: Table, rows: Rows, beside: LogFile | None, warn: Callable[[str], None]
) -> Floats:
    """In g, from the log's own columns or from the file beside it. Failing both, a constant."""
    try:
        for axes in table.format.named_axes:
            if columns.sensor_of(table, axes) is Sensor.GRAVITY:
                known = usable_rows(table, None, axes)
                return _resampled(table, table.stack(axes)[known], known, rows)
        if beside and (other := Table(beside)).format.named_axes:
            ours, theirs = _shared_clock(table, other)
            known = usable_rows(other, theirs, axes := other.format.named_axes[0])
            times = other.column(theirs)[known]
            return _resampled(other, other.stack(axes)[known], times, table.column(ours)[rows])
    except UserError as error:
        warn(f"{error} (so gravity is taken to be constant)")
    return _LYING_FLAT


def _resampled(
    source: Table, vectors: Floats, known: Floats | Rows, wanted: Floats | Rows
) -> Floats:
    """Gravity is 1 g by definition, so its unit does not matter."""
    least, size, most = np.quantile(np.linalg.norm(vectors, axis=1), [0.25, 0.5, 0.75])
    in_step = (np.diff(known) >= 0).all() and known[0] <= wanted[-1] and wanted[0] <= known[-1]
    if not (in_step and most - least < 0.2 * size):
        raise fault(source.path, None, "its gravity does not go with the accelerometer's log")
    resampled = np.column_stack([np.interp(wanted, known, axis) for axis in vectors.T])
    return np.asarray(np.nan_to_num(resampled / size).clip(-2, 2))


def _shared_clock(table: Table, other: Table) -> tuple[int, int]:
    """Its column in each. One that counts from 1970 tells two recordings apart."""
    for theirs in reversed(columns.named_clocks(other)):
        for ours in columns.named_clocks(table):
            if table.format.header[ours : ours + 1] == other.format.header[theirs : theirs + 1]:
                return ours, theirs
    raise fault(other.path, None, "it shares no clock with the accelerometer's log")
