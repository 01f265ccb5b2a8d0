"""A log's numbers as they are written, before anything is made of them."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from math import inf, nan
from pathlib import Path

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import excerpt, fault
from jungle_motion.traces.cells import THOUSANDS, cells_of, has_thousands, moment_in, number_in
from jungle_motion.traces.lines import (
    Line,
    is_comment,
    is_tag,
    numbered_lines,
    starts_with_an_error,
)
from jungle_motion.traces.log_files import LogFile
from jungle_motion.traces.names import (
    ACCELERATIONS,
    OTHER_SENSORS,
    ColumnName,
    Sensor,
    sensor_of_row,
)
from jungle_motion.traces.table_format import TableFormat, find_format

MOST_TITLE_LINES = 100
MOST_COLUMNS = 24  # Only so many are kept, which bounds the memory that a log can take.
MEND_ROW = "correct or delete the row"

_LARGEST_NUMBER = 1e20


@dataclass
class Table:
    """A blank cell is NaN, and any other that holds no usable number is infinite."""

    path: Path
    format: TableFormat
    first_row: list[str]
    dated: set[int]  # These columns hold dates or times of day, as seconds.
    columns: dict[int, Floats] = field(default_factory=dict)
    lines: "array[int]" = field(default_factory=lambda: array("l"))  # of each row
    take_starts: list[int] = field(default_factory=lambda: [0])  # rows
    tag_lines: list[int] = field(default_factory=lambda: [0])
    flaws: dict[int, str] = field(default_factory=dict)  # why a column is first infinite
    needs_names: bool = False  # Its header is found only through the names in --columns.
    left_out: list[int] = field(default_factory=list)  # rows that passed for titles or comments

    def name(self, column: int) -> ColumnName:
        names = self.format.names
        return names[column] if column < len(names) else ColumnName()

    def stack(self, columns: Iterable[int]) -> Floats:
        return np.column_stack([self.columns[column] for column in columns])


def read_table(log: LogFile, chosen: Sequence[str] = ()) -> Table:
    """`chosen` holds the columns' names or numbers, if the user gave them."""
    with closing(numbered_lines(log)) as lines:
        opening = read_opening(lines)
        form = find_format(log.path, opening, chosen)
        rows = [cells for _, _, cells in _rows(opening, form) if cells]
        if not rows:
            raise fault(log.path, form.first_line - 1, "there are no samples under the header")
        if chosen and not form.columns_called(chosen):
            cause = f"no header names the columns {excerpt(', '.join(chosen))}; check --columns"
            raise fault(log.path, None, cause)
        wanted = _row_filter(log.path, rows)
        first = next(filter(wanted, rows))
        kept = _worth_keeping(form, first, chosen)
        dated = {n for n in kept if n < len(first) and moment_in(first[n]) is not None}
        table = Table(log.path, form, first, dated, left_out=[*form.damaged_lines])
        table.needs_names = bool(chosen) and not _found_unaided(log.path, opening, form)
        _fill(table, kept, _rows(_noting_errors(table, chain(opening, lines)), form), wanted)
    table.left_out.sort()
    return table


def _found_unaided(path: Path, opening: list[Line], form: TableFormat) -> bool:
    try:
        return find_format(path, opening) == form
    except UserError:
        return False


def _noting_errors(table: Table, lines: Iterable[Line]) -> Iterator[Line]:
    for number, line in lines:
        if starts_with_an_error(line):
            table.left_out.append(number)
        yield number, line


def read_opening(lines: Iterator[Line]) -> list[Line]:
    """Enough lines to hold the header. Of a run of comments, only the last can be it."""
    opening: list[Line] = []
    counted = 0
    for line in lines:
        if not is_comment(line[1]):
            counted += 1
        elif opening and is_comment(opening[-1][1]):
            opening.pop()
        opening.append(line)
        if counted == MOST_TITLE_LINES + 3:
            break
    return opening


def _rows(lines: Iterable[Line], form: TableFormat) -> Iterator[tuple[int, str, list[str]]]:
    """A tag line has no cells."""
    for number, line in lines:
        if number < form.first_line or is_comment(line):
            continue
        if is_tag(line):
            yield number, line, []
        elif (cells := cells_of(line, form.separator)) not in (form.header, form.units):
            yield number, line, cells  # Loggers repeat their header.


def _row_filter(path: Path, rows: list[list[str]]) -> Callable[[list[str]], bool]:
    """Where each row names its sensor, only the accelerometer's rows are wanted."""
    for column in range(min(MOST_COLUMNS, *map(len, rows))):
        words = dict.fromkeys(row[column] for row in rows if number_in(row[column]) is None)
        sensors = {word: sensor_of_row(word) for word in words}
        found = {*sensors.values()}
        ours = [word for kind in ACCELERATIONS for word in words if sensors[word] is kind]
        if ours and len(found - {Sensor.UNKNOWN}) > 1:  # Otherwise these are mere labels.
            return lambda cells: cells[column : column + 1] == ours[:1]
        if rows[0][column] in words and found <= {Sensor.GYROSCOPE, Sensor.MAGNETOMETER}:
            cause = f"its rows are from {sensors[rows[0][column]].value}, not an accelerometer"
            raise fault(path, None, f"{cause}; give the accelerometer's log")
    return lambda cells: True


def _worth_keeping(form: TableFormat, first: list[str], chosen: Sequence[str]) -> list[int]:
    unwanted = {*OTHER_SENSORS} - {Sensor.GRAVITY}
    axes = [n for three in form.named_axes for n in three if form.names[n].sensor not in unwanted]
    times = [n for n, name in enumerate(form.names) if name.role == "t"]
    others = [] if axes and times else [n for n, cell in enumerate(first) if cell.strip()]
    ranked = [*form.columns_called(chosen), *times[:6], *axes, *others]
    return list(dict.fromkeys(ranked))[:MOST_COLUMNS]


def _fill(
    table: Table,
    kept: list[int],
    rows: Iterable[tuple[int, str, list[str]]],
    wanted: Callable[[list[str]], bool],
) -> None:
    columns = [(n, moment_in if n in table.dated else number_in, array("d")) for n in kept]
    width = len(table.format.header)
    after_tag = False
    for number, line, cells in rows:
        if not cells:
            after_tag = True
            table.tag_lines.append(number)
        if not cells or not wanted(cells):
            continue
        if cause := _misshapen(cells, width):
            raise fault(table.path, number, f"`{excerpt(line, 40)}` has {cause}")
        if after_tag and table.lines:
            table.take_starts.append(len(table.lines))
        after_tag = False
        table.lines.append(number)
        for n, read, values in columns:
            value = read(cells[n]) if n < len(cells) else None
            if value is None or not abs(value) < _LARGEST_NUMBER:
                value = _flaw(table, n, line, cells)
            values.append(value)
    table.columns = {n: np.frombuffer(values) for n, _, values in columns}


def _flaw(table: Table, column: int, line: str, cells: list[str]) -> float:
    if column < len(cells) and not cells[column].strip():
        return nan
    if column not in table.flaws:
        table.flaws[column] = _why_unusable(table, column, line, cells)
    return inf


def _why_unusable(table: Table, column: int, line: str, cells: list[str]) -> str:
    if column >= len(cells):
        return f"`{excerpt(line, 40)}` has too few columns; {MEND_ROW}"
    cell = f"column {column + 1}: `{excerpt(cells[column], 30)}`"
    if has_thousands(cells[column]) and number_in(cells[column]) is None:
        return f"{cell} {THOUSANDS}"
    return f"{cell} is not a usable {'time' if column in table.dated else 'number'}; {MEND_ROW}"


def _misshapen(cells: list[str], width: int) -> str | None:
    if len(cells) < 3:
        return "too few columns; complete or delete the row"
    if width and any(number_in(cell) is not None for cell in cells[width:]):
        return "more numbers than the header has names; with decimal commas, separate by semicolons"
    return None
