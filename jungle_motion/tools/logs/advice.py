"""Names each set of options under which a refused log would be read. It chooses none of them."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.calibration_files import read_calibration
from jungle_motion.tools.logs import columns
from jungle_motion.tools.logs.interpretation import contradiction, samples_of
from jungle_motion.tools.logs.layout import Layout, layout_of, seconds
from jungle_motion.tools.logs.options import PER_G, PER_SECOND, USUAL_ZERO, LogOptions
from jungle_motion.tools.logs.plausibility import interval_of, plausible_interval
from jungle_motion.tools.logs.table import Table

_USUAL = read_calibration(
    "logs", {"rate_hz": int, "rate_of": str, "unsigned": list[tuple[int, int]], "signed": list[int]}
)
_MOST_NAMED = 6
_SOFTEST, _HARDEST = 0.1, 16  # g; the peak of any movement, on a phone's sensor


def advice(table: Table, given: LogOptions) -> str:
    """Options to add to those that were given. It is empty if none would do."""
    chosen = table.format.columns_called(given.columns)
    sensors = [chosen[-3:]] if chosen else columns.named_accelerometers(table)
    sensors = sensors or columns.unnamed_axes(table)
    ways = [
        way
        for clock, timed in _clocks(table, given)
        for axes in sensors
        if clock not in axes
        for layout in _scales(Layout(table, timed, clock, axes), alone=len(sensors) == 1)
        if (way := _tried(layout))
    ]
    if len(ways) > 1:  # The peak helps the user, who knows what the movement was like.
        each = (f"add {way.options.beyond(given)} (peak {way.peak:.1f} g)" for way in ways)
        text = f"it reads in {len(ways)} ways: " + ", or ".join([*each][:_MOST_NAMED])
    else:
        text = f"add {ways[0].options.beyond(given)}" if ways else ""
    if any(way.options.rate != given.rate for way in ways):
        text += f" (that is {_USUAL['rate_of']}'s rate; give your logger's if it differs)"
    return text


def _clocks(table: Table, given: LogOptions) -> list[tuple[int | None, LogOptions]]:
    """One way to time the samples for each rate that the log could have."""
    if given.rate:
        return [(None, given)]
    clocks = [*table.format.columns_called(given.columns)[:1]] or columns.named_clocks(table)
    clocks = clocks or [n for n in columns.numeric(table) if columns.is_clock(table, n)]
    # A column that goes up by one could be milliseconds, but is more often the row's number.
    timers = [n for n in clocks if table.name(n).role or interval_of(table.column(n)) != 1]
    by_pace: dict[int, tuple[int | None, LogOptions]] = {}
    for unit in [given.time] if given.time else [None, *PER_SECOND]:
        for clock in timers or clocks:
            if plausible_interval(pace := interval_of(seconds(table, clock, unit))):
                by_pace.setdefault(round(4 * np.log(pace)), (clock, replace(given, time=unit)))
    if (timers and by_pace) or given.columns or given.time:
        return [*by_pace.values()]
    return [(None, replace(given, rate=_USUAL["rate_hz"])), *by_pace.values()]


def _scales(layout: Layout, alone: bool) -> list[Layout]:
    """The layout in each scale that fits. Axes that have rivals must show something of gravity."""
    given, readings = layout.options, layout.table.stack(layout.axes)
    if given.scale_given or (layout.stated_unit and not given.counts and not contradiction(layout)):
        return [layout] if alone or layout.gravity.could_be_gravity else []
    signed = ((readings < 0) | (readings >= 2**10)).any()
    raw = [(n, 0) for n in _USUAL["signed"]] if signed else _USUAL["unsigned"]
    if given.counts:
        raw = [(given.counts, zero) for zero in sorted({0, *dict(_USUAL["unsigned"]).values()})]
    elif given.zero is not None or (readings > np.floor(readings)).any():
        raw = []
    # Raw scales come first, because raw counts often pass for mg, and mg seldom for counts.
    scales = [
        replace(given, counts=n, zero=None if zero == USUAL_ZERO else zero) for n, zero in raw
    ]
    scales += [] if given.counts else [replace(given, unit=unit) for unit in PER_G]
    any_unit = alone and not layout.gravity.steady
    return [
        each
        for each in (replace(layout, options=options) for options in scales)
        if each.gravity.could_be_gravity
        or (any_unit and each.options.unit and _SOFTEST < each.peak < _HARDEST)
    ]


def _tried(layout: Layout) -> Layout | None:
    """The layout with the fewest options that lead to it, if any do."""
    told = layout.options
    numbers = tuple(str(n + 1) for n in (layout.clock, *layout.axes) if n is not None)
    evident = told.unit == "g" and layout.gravity.is_gravity and not layout.stated_unit
    for names in dict.fromkeys([told.columns, told.columns or numbers]):
        with suppress(UserError):
            options = replace(told, columns=names, unit=None if evident else told.unit)
            samples_of(found := layout_of(layout.table, options))
            if (found.clock, found.axes) == (layout.clock, layout.axes):
                return found
    return None
