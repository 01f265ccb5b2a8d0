"""Which of a table's columns could be the time, and which the accelerometer's axes."""

from itertools import groupby

import numpy as np

from jungle_motion.tools.logs.cells import has_thousands
from jungle_motion.tools.logs.names import (
    ACCELERATIONS,
    OTHER_SENSORS,
    Sensor,
    plain_name,
    sensor_of_file,
)
from jungle_motion.tools.logs.plausibility import ticks_like_a_clock
from jungle_motion.tools.logs.table import MOST_COLUMNS, Table
from jungle_motion.tools.logs.table_format import Axes

_SENSOR_LOGGER = {"time", "secondselapsed", "z", "y", "x"}
_CAPTURED = (["# label: grab", "t,x,y,z"], ["# label: calm", "t,x,y,z"])


def numeric(table: Table) -> list[int]:
    first = enumerate(table.first_row[:MOST_COLUMNS])
    return [n for n, cell in first if has_thousands(cell) or np.isfinite(table.column(n)).any()]


def named_clocks(table: Table) -> list[int]:
    """The likeliest comes first: a plain name, then the one that counts from the latest start."""

    def rank(n: int) -> tuple[bool, bool, bool, float]:
        name = table.name(n)
        start = np.nan_to_num(abs(table.column(n)[0]))
        return bool(name.stem), name.sensor not in ACCELERATIONS, table.dated(n), float(start)

    named = [n for n, name in enumerate(table.format.names) if name.role == "t"]
    clocks = (named or [*filter(table.dated, range(len(table.first_row)))])[:MOST_COLUMNS]
    return sorted([n for n in clocks if np.isfinite(table.column(n)).any()] or clocks, key=rank)


def is_clock(table: Table, column: int) -> bool:
    role = table.name(column).role
    unnamed_clock = not role and ticks_like_a_clock(table.column(column))
    return role == "t" or table.dated(column) or unnamed_clock


def named_accelerometers(table: Table) -> list[Axes]:
    """Axes with names such as `gx` or `left_x` count only where no others are named."""
    for kinds in ((*ACCELERATIONS, Sensor.UNNAMED), (Sensor.UNKNOWN,)):
        if found := [axes for axes in table.format.named_axes if sensor_of(table, axes) in kinds]:
            return found[: MOST_COLUMNS // 3]
    return []


def unnamed_axes(table: Table) -> list[Axes]:
    """Neighbouring columns of numbers, in threes counted from either end of their run."""
    ours = [n for n in numeric(table) if table.name(n).sensor not in OTHER_SENSORS]
    free = {n for n in ours if not is_clock(table, n)}
    found: list[Axes] = []
    for is_free, columns in groupby(range(MOST_COLUMNS), free.__contains__):
        run = tuple(columns) if is_free else ()
        for offset in sorted({0, len(run) % 3}):
            found += [run[n : n + 3] for n in range(offset, len(run) - 2, 3)]
    return found


def sensor_of(table: Table, axes: Axes) -> Sensor:
    """The header decides. Where it does not say, the file's name may."""
    sensors = [table.name(n).sensor for n in axes]
    sensor = next((sensor for sensor in sensors if sensor in OTHER_SENSORS), sensors[0])
    by_file = sensor_of_file(table.path.stem)
    if sensor not in (Sensor.UNNAMED, Sensor.UNKNOWN) or by_file is Sensor.UNKNOWN:
        return sensor
    if from_sensor_logger(table) and plain_name(table.path.stem).startswith("accelerometer"):
        return Sensor.LINEAR
    return by_file


def stated_unit(table: Table, axes: Axes) -> str | None:
    if units := {table.name(n).unit for n in axes if table.name(n).role != "t"} - {None}:
        return units.pop() if len(units) == 1 else None
    return "m/s2" if from_sensor_logger(table) else "g" if table.text[:2] in _CAPTURED else None


def from_sensor_logger(table: Table) -> bool:
    """It names no unit, but writes m/s². Its uncalibrated files are in g on some phones."""
    header = {*map(plain_name, table.format.header)}
    return header >= _SENSOR_LOGGER and "uncalibrated" not in table.path.stem.lower()
