"""A log's numbers as they are written, before anything is made of them."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import inf, nan

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.motion.clock import Floats
from jungle_motion.textfiles import excerpt, fault
from jungle_motion.tools.logs.cells import THOUSANDS, cells_of, has_thousands, moment_in, number_in
from jungle_motion.tools.logs.lines import content, is_tag, lines_of
from jungle_motion.tools.logs.log_files import LogFile
from jungle_motion.tools.logs.names import ACCELERATIONS, ColumnName, Sensor, sensor_of_row
from jungle_motion.tools.logs.table_format import find_format

MOST_COLUMNS = 24  # Only so many are searched, which bounds the time that a wide log can take.

_LARGEST_NUMBER = 1e20
_MEND = "correct or delete the row"


class Table:
    """`chosen` holds the columns' names or numbers, if the user gave them."""

    def __init__(self, log: LogFile, chosen: Sequence[str] = ()) -> None:
        self.path, self.text = log.path, lines_of(log)
        self.format = find_format(self.path, self.text, chosen)
        self.lines = array("l")  # the number of each row's line
        self.take_starts: list[int] = []  # the row after each tag
        self._columns: dict[int, Floats] = {}
        if chosen and not self.format.columns_called(chosen):
            cause = f"no header names the columns {excerpt(', '.join(chosen))}; check --columns"
            raise fault(self.path, None, cause)
        wanted = self._row_filter()
        for line, cells in self._rows():
            if not cells:
                self.take_starts.append(len(self.lines))
            elif wanted(cells):
                self._check_shape(line, cells)
                self.lines.append(line)
        self.first_row = self._cells(self.lines[0])

    def name(self, column: int) -> ColumnName:
        names = self.format.names
        return names[column] if column < len(names) else ColumnName()

    def dated(self, column: int) -> bool:
        return column < len(self.first_row) and moment_in(self.first_row[column]) is not None

    def column(self, n: int) -> Floats:
        """A date is in seconds, a blank cell is NaN, and any other with no number is infinite."""
        if n not in self._columns:
            read = moment_in if self.dated(n) else number_in
            values = (_value(self._cells(line), n, read) for line in self.lines)
            self._columns[n] = np.fromiter(values, float, len(self.lines))
        return self._columns[n]

    def stack(self, columns: Iterable[int]) -> Floats:
        return np.column_stack([self.column(n) for n in columns])

    def flaw(self, row: int, column: int) -> UserError:
        """Why a cell is unusable."""
        cells = self._cells(line := self.lines[row])
        if column >= len(cells):
            return self._misshapen(line, f"too few columns; {_MEND}")
        cell = cells[column]
        cause = f"is not a usable {'time' if self.dated(column) else 'number'}; {_MEND}"
        if has_thousands(cell) and number_in(cell) is None:
            cause = THOUSANDS
        found = f"`{excerpt(cell, 30)}`" if cell.strip() else "an empty cell"
        return fault(self.path, line, f"column {column + 1}: {found} {cause}")

    def _cells(self, line: int) -> list[str]:
        return cells_of(self.text[line - 1], self.format.separator)

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        """A tag line has no cells. Loggers repeat their header, and that is left out."""
        for line, text in content(self.text):
            if line < self.format.first_line:
                continue
            if is_tag(text):
                yield line, []
            elif (cells := self._cells(line)) not in (self.format.header, self.format.units):
                yield line, cells

    def _row_filter(self) -> Callable[[list[str]], bool]:
        """Where each row names its sensor, only the accelerometer's rows are wanted."""
        if not (rows := list(islice((cells for _, cells in self._rows() if cells), 100))):
            cause = "there are no samples under the header"
            raise fault(self.path, self.format.first_line - 1, cause)
        for column in range(min(MOST_COLUMNS, *map(len, rows))):
            words = dict.fromkeys(row[column] for row in rows if number_in(row[column]) is None)
            sensors = {word: sensor_of_row(word) for word in words}
            found = {*sensors.values()}
            ours = [word for kind in ACCELERATIONS for word in words if sensors[word] is kind]
            if ours and len(found - {Sensor.UNKNOWN}) > 1:  # Otherwise these are mere labels.
                return lambda cells: cells[column : column + 1] == ours[:1]
            if rows[0][column] in words and found <= {Sensor.GYROSCOPE, Sensor.MAGNETOMETER}:
                cause = f"its rows are from {sensors[rows[0][column]].value}, not an accelerometer"
                raise fault(self.path, None, f"{cause}; give the accelerometer's log")
        return lambda cells: True

    def _check_shape(self, line: int, cells: list[str]) -> None:
        if len(cells) < 3:
            raise self._misshapen(line, f"too few columns; {_MEND}")
        if (width := len(self.format.header)) and any(
            number_in(cell) is not None for cell in cells[width:]
        ):
            remedy = "with decimal commas, separate by semicolons"
            raise self._misshapen(line, f"more numbers than the header has names; {remedy}")

    def _misshapen(self, line: int, cause: str) -> UserError:
        return fault(self.path, line, f"`{excerpt(self.text[line - 1], 40)}` has {cause}")


def _value(cells: list[str], column: int, read: Callable[[str], float | None]) -> float:
    if column >= len(cells):
        return inf
    if (value := read(cells[column])) is not None and abs(value) < _LARGEST_NUMBER:
        return value
    return inf if cells[column].strip() else nan
