"""Reads an accelerometer log as people save it. docs/logs.md lists the forms."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault
from jungle_motion.traces.advice import Suggestion, in_words, suggestions
from jungle_motion.traces.exports import accelerometer_file, gravity_file
from jungle_motion.traces.gravity import missing_gravity
from jungle_motion.traces.interpretation import Doubt, Interpretation, interpret
from jungle_motion.traces.log_files import files_at, files_beside
from jungle_motion.traces.options import LogOptions
from jungle_motion.traces.table import Table, read_table

_AS_GOOD = 0.02  # g; two sensors whose gravity differs by less are equally believable


def read_takes(path: Path, options: LogOptions, warn: Callable[[str], None]) -> list[Floats]:
    """For each take, rows of (t, x, y, z) in seconds and g, with gravity.

    `path` is a log, or an app's folder or zip. A log without tag lines is one take.
    """
    with files_at(path) as files:
        alone = [file.path for file in files] == [path]
        log = files[0] if alone else accelerometer_file(path, files)
        table = read_table(log, options.columns)
        read = _interpret_or_advise(table, options, warn)
        if table.left_out:
            first, *later = table.left_out
            cause = "this row is not all numbers, so it is left out"
            warn(
                str(fault(log.path, first, f"{cause}, with {len(later)} more" if later else cause))
            )
        if read.lacks_gravity:
            beside = gravity_file(log, files_beside(path) if alone else files)
            read.samples[:, 1:] += missing_gravity(table, read, beside, warn)
        else:
            _weigh_other_readings(table, options, read, warn)
    takes = np.split(read.samples, np.searchsorted(read.rows, table.take_starts[1:]))
    return [take for take in takes if len(take)]


def _interpret_or_advise(
    table: Table, options: LogOptions, warn: Callable[[str], None]
) -> Interpretation:
    try:
        return interpret(table, options)
    except UserError as error:
        # Where the header names the columns, a bad cell in one is no reason to try others.
        open_to_advice = isinstance(error, Doubt) or not table.format.named_axes
        if open_to_advice and (found := suggestions(table, options)):
            if len(found) == 1 and _only_overrules_the_header(found[0], options):
                cause = "the header's units do not fit the numbers, so it is read with"
                warn(str(fault(table.path, None, f"{cause} {' '.join(found[0].options.words())}")))
                return interpret(table, found[0].options)
            cause = error.cause if isinstance(error, Doubt) else str(error).rpartition("; ")[0]
            raise UserError(f"{cause}; {in_words(found, options)}") from error
        raise


def _only_overrules_the_header(suggestion: Suggestion, given: LogOptions) -> bool:
    """People convert a log to seconds and g, and leave its old header on."""
    time, unit = given.time or "s", given.unit or "g"
    converted = (
        replace(given, time=time),
        replace(given, unit=unit),
        replace(given, time=time, unit=unit),
    )
    return suggestion.gravity.usual and suggestion.options in converted


def _weigh_other_readings(
    table: Table, options: LogOptions, read: Interpretation, warn: Callable[[str], None]
) -> None:
    """Refuses columns that were taken only for being first, if others are more believable."""
    by_position = not options.columns and not table.format.named_axes
    found = suggestions(table, options) if by_position or options.unit or options.counts else []
    others = [other for other in found if other.gravity != read.gravity or other.axes != read.axes]
    error = abs(read.gravity.size - 1)
    if by_position and any(
        other.axes != read.axes and abs(other.gravity.size - 1) < error - _AS_GOOD
        for other in others
    ):
        cause = "nothing says which columns hold x, y and z"
        raise fault(table.path, table.lines[0], f"{cause}; {in_words(found, options)}")
    if others:
        cause = "it can also be read in another way"
        warn(str(fault(table.path, None, f"{cause}; for that, {in_words(others, options)}")))
    elif not read.gravity.usual:
        cause = f"the units are in doubt: gravity reads {read.gravity.size:.3g} g, not about 1"
        warn(str(fault(table.path, None, f"{cause}; strengths will be off by as much")))
