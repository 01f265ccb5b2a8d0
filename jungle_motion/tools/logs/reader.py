"""Reads an accelerometer log as people save it. docs/logs.md lists the forms."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.tools.logs.advice import advice
from jungle_motion.tools.logs.exports import accelerometer_file, gravity_file
from jungle_motion.tools.logs.gravity import missing_gravity
from jungle_motion.tools.logs.interpretation import (
    contradiction,
    lacks_gravity,
    samples_of,
    usable_rows,
)
from jungle_motion.tools.logs.layout import Doubt, layout_of
from jungle_motion.tools.logs.log_files import files_at
from jungle_motion.tools.logs.options import LogOptions
from jungle_motion.tools.logs.table import Table


def read_takes(path: Path, options: LogOptions, warn: Callable[[str], None]) -> list[Floats]:
    """For each take, rows of (t, x, y, z) in seconds and g, with gravity.

    `path` is a log, or an app's folder or zip. A log without tag lines is one take.
    """
    with files_at(path) as files:
        alone = [file.path for file in files] == [path]
        log = files[0] if alone else accelerometer_file(path, files)
        table = Table(log, options.columns)
        try:
            samples = samples_of(layout := layout_of(table, options))
        except Doubt as doubt:
            if ways := advice(table, options):
                raise UserError(f"{doubt.cause}; {ways}") from doubt
            raise
        if (options.unit or options.counts) and (cause := contradiction(layout)):
            warn(f"{log.path}: read as you asked, though then {cause}")
        rows = usable_rows(table, layout.clock, layout.axes)
        if lacks_gravity(layout):
            samples[:, 1:] += missing_gravity(table, rows, gravity_file(log, files), warn)
    takes = np.split(samples, np.searchsorted(rows, table.take_starts))
    return [take for take in takes if len(take)]
