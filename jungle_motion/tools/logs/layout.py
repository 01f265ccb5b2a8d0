"""Settles which columns to read, by the options or else the header. It never picks among equals."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import isclose

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import fault
from jungle_motion.tools.logs import columns
from jungle_motion.tools.logs.names import OTHER_SENSORS
from jungle_motion.tools.logs.options import PER_G, PER_SECOND, LogOptions
from jungle_motion.tools.logs.plausibility import Pull, interval_of, plausible_interval
from jungle_motion.tools.logs.table import Table
from jungle_motion.tools.logs.table_format import Axes

_CHOOSE = "choose the columns with --columns"


class Doubt(UserError):
    """More options might settle this. The remedy is for when none is found that does."""

    def __init__(self, table: Table, cause: str, remedy: str, line: int | None = None) -> None:
        self.cause = str(fault(table.path, line, cause))
        super().__init__(f"{self.cause}; {remedy}")


@dataclass(frozen=True)
class Layout:
    """One way to read a table."""

    table: Table
    options: LogOptions
    clock: int | None  # None with --rate
    axes: Axes

    @cached_property
    def stated_unit(self) -> str | None:
        return columns.stated_unit(self.table, self.axes)

    @property
    def per_g(self) -> float:
        return self.options.counts or PER_G[self.options.unit or self.stated_unit or "g"]

    def in_g(self) -> Floats:
        return (self.table.stack(self.axes) - self.options.at_0_g) / self.per_g

    @property
    def peak(self) -> float:
        sizes = np.linalg.norm(self.in_g(), axis=1)
        return float(sizes[np.isfinite(sizes)].max(initial=0))

    @cached_property
    def gravity(self) -> Pull:
        rows = np.isfinite(readings := self.in_g()).all(axis=1)
        interval = 1 / (self.options.rate or 1)
        if self.clock is not None:
            interval = interval_of(seconds(self.table, self.clock, self.options.time)[rows])
        return Pull.of(readings[rows], interval)

    @property
    def shows_gravity_in_some_unit(self) -> bool:
        sizes = (self.gravity.size * self.per_g / per_g for per_g in PER_G.values())
        return any(replace(self.gravity, size=size).is_gravity for size in sizes)


def seconds(table: Table, clock: int, unit: str | None) -> Floats:
    stated = table.name(clock).unit if table.name(clock).role == "t" else None
    return table.column(clock) / (1 if table.dated(clock) else PER_SECOND[unit or stated or "s"])


def layout_of(table: Table, options: LogOptions) -> Layout:
    if chosen := table.format.columns_called(options.columns):
        layout = Layout(table, options, None if options.rate else chosen[0], chosen[-3:])
    else:
        layout = (_by_name if table.format.named_axes else _by_position)(table, options)
    _check_sensor(table, layout.axes)
    return layout


def _by_name(table: Table, options: LogOptions) -> Layout:
    """Of several accelerations, the one with gravity is the accelerometer's own."""
    named = columns.named_accelerometers(table) or table.format.named_axes[:1]
    _check_sensor(table, named[0])
    clock = None if options.rate else _named_clock(table, options)
    found = [Layout(table, options, clock, axes) for axes in named]
    if len(found) > 1:
        likely = [layout for layout in found if layout.gravity.could_be_gravity]
        found = [layout for layout in likely if layout.gravity.steady] or likely
    if len(found) != 1:
        raise Doubt(table, "more than one sensor could be the accelerometer", _CHOOSE)
    return found[0]


def _named_clock(table: Table, options: LogOptions) -> int:
    if not (clocks := columns.named_clocks(table)):
        raise Doubt(table, "no column is named as the time", f"{_CHOOSE}, or give --rate")
    paces = {n: interval_of(seconds(table, n, options.time)) for n in clocks}
    best, *others = [n for n in clocks if plausible_interval(paces[n])] or clocks[:1]
    for other in others:
        alike = table.name(other).stem == table.name(best).stem
        if alike and not isclose(paces[other], paces[best], rel_tol=0.1):
            raise Doubt(table, "more than one column could be the time, and they differ", _CHOOSE)
    return best


def _by_position(table: Table, options: LogOptions) -> Layout:
    """The first columns of numbers, unless others would do as well."""
    numeric, needed = columns.numeric(table), 3 if options.rate else 4
    if len(numeric) < needed:
        cause = f"it has {len(numeric)} columns of numbers, not {needed}"
        raise Doubt(table, cause, "it needs x, y and z, and their time or --rate")
    clock, axes = None if options.rate else numeric[0], tuple(numeric[needed - 3 : needed])
    for n in axes:
        if columns.is_clock(table, n):
            if len(unnamed := {*"xyz"} - {name.role for name in table.format.names}) == 1:
                cause = f"the header names two axes, but no {unnamed.pop()}"
                raise Doubt(table, cause, "export all three")
            raise Doubt(table, f"column {n + 1} climbs like a clock, not an axis", _CHOOSE)
    others = (each for each in columns.unnamed_axes(table) if each != axes)
    if len(numeric) > needed and (
        table.format.header
        or options.rate
        or any(Layout(table, options, clock, each).shows_gravity_in_some_unit for each in others)
    ):
        raise Doubt(table, "nothing says which columns hold x, y and z", _CHOOSE)
    return Layout(table, options, clock, axes)


def _check_sensor(table: Table, axes: Axes) -> None:
    if (sensor := columns.sensor_of(table, axes)) in OTHER_SENSORS:
        by_header = any(table.name(n).sensor is sensor for n in axes)
        witness = "the header" if by_header else "the file's name"
        cause = f"this is not an accelerometer: {witness} says that it is {sensor.value}"
        raise fault(table.path, None, f"{cause}; give the accelerometer's log")
