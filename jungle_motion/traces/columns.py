"""Which of a table's columns could be the time, and which the accelerometer's axes."""

from itertools import groupby

import numpy as np

from jungle_motion.traces.names import (
    ACCELERATIONS,
    OTHER_SENSORS,
    Sensor,
    plain_name,
    sensor_of_file,
)
from jungle_motion.traces.plausibility import ticks_like_a_clock
from jungle_motion.traces.table import Table
from jungle_motion.traces.table_format import Axes

_SENSOR_LOGGER = {"time", "secondselapsed", "z", "y", "x"}


def named_clocks(table: Table) -> list[int]:
    """The likeliest comes first: a plain name, then the one that counts from the latest start."""

    def rank(n: int) -> tuple[bool, bool, bool, float]:
        name = table.name(n)
        start = np.nan_to_num(abs(table.columns[n][0]))
        return bool(name.stem), name.sensor not in ACCELERATIONS, n in table.dated, float(start)

    clocks = [n for n in table.columns if table.name(n).role == "t" or n in table.dated]
    numeric = [n for n in clocks if np.isfinite(table.columns[n]).any()]
    return sorted(numeric or clocks, key=rank)


def is_clock(table: Table, column: int) -> bool:
    role = table.name(column).role
    if role in ("x", "y", "z") and column not in table.dated:
        return False
    return role == "t" or column in table.dated or ticks_like_a_clock(table.columns[column])


def named_accelerometers(table: Table) -> list[Axes]:
    """Axes with names such as `gx` or `left_x` count only where no others are named."""
    kept = [axes for axes in table.format.named_axes if {*axes} <= {*table.columns}]
    likely = [axes for axes in kept if sensor_of(table, axes) in (*ACCELERATIONS, Sensor.UNNAMED)]
    return likely or [axes for axes in kept if sensor_of(table, axes) is Sensor.UNKNOWN]


def unnamed_axes(table: Table) -> list[Axes]:
    """Neighbouring columns of numbers, in threes counted from either end of their run."""

    def could_be_axis(n: int) -> bool:
        return (
            n in table.columns
            and table.name(n).sensor not in OTHER_SENSORS
            and bool(np.isfinite(table.columns[n]).any())
            and not is_clock(table, n)
        )

    found: list[Axes] = []
    for numeric, columns in groupby(range(len(table.first_row)), could_be_axis):
        run = tuple(columns) if numeric else ()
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
    if _from_sensor_logger(table) and plain_name(table.path.stem).startswith("accelerometer"):
        return Sensor.ACCELEROMETER if _uncalibrated(table) else Sensor.LINEAR
    return by_file


def stated_unit(table: Table, axes: Axes) -> str | None:
    units = {table.name(n).unit for n in axes if table.name(n).role != "t"} - {None}
    if units:
        return units.pop() if len(units) == 1 else None
    # Sensor Logger names no units. Its uncalibrated files are in g on some phones.
    return "m/s2" if _from_sensor_logger(table) and not _uncalibrated(table) else None


def _from_sensor_logger(table: Table) -> bool:
    return {*map(plain_name, table.format.header)} >= _SENSOR_LOGGER


def _uncalibrated(table: Table) -> bool:
    return "uncalibrated" in table.path.stem.lower()
