"""Reads an accelerometer log as people save it. docs/detector.md lists the forms."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import excerpt, fault
from jungle_motion.traces.layout import Layout, Line, cells_of, find_layout, number_in
from jungle_motion.traces.lines import numbered_lines
from jungle_motion.traces.units import Units, check_gravity, check_rate

MOST_TITLE_LINES = 100
LARGEST_G = 1000
LATEST = 1e10  # seconds; past it a float is too coarse for an onset

_LARGEST_NUMBER = 1e20


def read_trace(
    path: Path, units: Units, columns: Sequence[str], warn: Callable[[str], None]
) -> Floats:
    """Rows of (t, x, y, z) in seconds and g. `columns` names or numbers them, if not empty."""
    lines = numbered_lines(path)
    opening = list(islice(lines, MOST_TITLE_LINES + 2))
    layout = find_layout(path, opening, timed=not units.rate, chosen=columns)
    numbers, rows = _rows(path, chain(opening, lines), layout)
    samples = units.convert(rows)

    def refuse(wrong: NDArray[np.bool_], cause: str) -> None:
        if wrong.any():
            raise fault(path, numbers[int(wrong.argmax())], cause)

    times, readings = samples[:, 0], samples[:, 1:]
    refuse(np.diff(times, prepend=times[0]) < 0, "time runs backwards; sort or split the log")
    check_rate(path, numbers[0], times, units)
    check_gravity(path, numbers[0], readings, units, warn)
    refuse(abs(times) > LATEST, f"the time is past the limit of {LATEST:g} s; check this row")
    refuse(abs(readings).max(axis=1) > LARGEST_G, f"over {LARGEST_G} g; correct or delete this row")
    return samples


def _rows(path: Path, lines: Iterable[Line], layout: Layout) -> tuple[Sequence[int], Floats]:
    """The samples in the file's own units, and the line of each."""
    numbers, values = array("l"), array("d")
    for number, line in lines:
        cells = cells_of(line, layout.separator)
        if number < layout.first_line or cells == layout.header:  # loggers repeat their header
            continue
        if cause := _misshapen(cells, layout):
            raise fault(path, number, f"`{excerpt(line, 40)}` has {cause}")
        for column in layout.columns:
            value = number_in(cells[column])
            if value is None or not abs(value) < _LARGEST_NUMBER:  # NaN too
                cell = excerpt(cells[column], 20)
                cause = f"`{cell}` is not a usable number" if cell else "the cell is empty"
                raise fault(
                    path, number, f"column {column + 1}: {cause}; correct or delete the row"
                )
            values.append(value)
        numbers.append(number)
    if not numbers:
        raise fault(path, layout.first_line - 1, "there are no samples under the header")
    return numbers, np.frombuffer(values).reshape(len(numbers), -1)


def _misshapen(cells: list[str], layout: Layout) -> str | None:
    if len(cells) <= max(layout.columns):
        return "too few columns; complete or delete the row"
    surplus = cells[len(layout.header) :] if layout.header else []
    if any(number_in(cell) is not None for cell in surplus):
        return "more numbers than the header has names; with decimal commas, separate by semicolons"
    return None
