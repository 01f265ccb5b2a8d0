"""Works out from a log's first lines how its cells are separated, and where its header is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

from jungle_motion.textfiles import excerpt, fault
from jungle_motion.tools.logs.cells import SEPARATORS, cells_of, has_thousands, number_in
from jungle_motion.tools.logs.lines import Line, content, is_comment, is_tag
from jungle_motion.tools.logs.names import ColumnName, column_name, plain_name

Axes = tuple[int, ...]  # the columns of x, y and z

_OPENING = 103  # lines: a hundred titles, the header, its units and a row


@dataclass(frozen=True)
class TableFormat:
    separator: str
    header: list[str]  # empty if there is none
    first_line: int  # of samples
    units: Sequence[str] = ()  # the row under the header, if it holds no numbers

    @cached_property
    def names(self) -> list[ColumnName]:
        units = dict(enumerate(unit.strip(" ()[]") for unit in self.units))
        return [column_name(f"{name} ({units.get(n, '')})") for n, name in enumerate(self.header)]

    @cached_property
    def named_axes(self) -> list[Axes]:
        """Each x, y and z that the header gives to one sensor."""
        sensors: defaultdict[object, list[int]] = defaultdict(list)
        axes = [n for n, name in enumerate(self.names) if name.role and name.role != "t"]
        for n in axes:
            sensors[self.names[n].sensor, self.names[n].stem].append(n)
        found = [three for columns in sensors.values() for three in self._in_threes(columns)]
        return found or self._in_threes(axes)[: len(axes) == 3]

    def _in_threes(self, columns: list[int]) -> list[Axes]:
        x, y, z = ([n for n in columns if self.names[n].role == axis] for axis in "xyz")
        return list(zip(x, y, z, strict=True)) if len(x) == len(y) == len(z) else []

    def columns_called(self, chosen: Sequence[str]) -> tuple[int, ...]:
        """The columns that --columns gives by name or by number, or none if one is not here."""
        if all(name.isdecimal() and len(name) < 6 and int(name) for name in chosen):
            return tuple(int(name) - 1 for name in chosen)
        for spelling in (str.strip, plain_name):
            names, wanted = [*map(spelling, self.header)], [*map(spelling, chosen)]
            if all(name in names and not name.isdecimal() for name in wanted):
                return tuple(map(names.index, wanted))
        return ()


def find_format(path: Path, log: Sequence[str], chosen: Sequence[str] = ()) -> TableFormat:
    """`chosen` holds the columns' names or numbers, if the user gave them."""
    lines = list(islice((line for line in content(log) if not is_tag(line[1])), _OPENING))
    if not lines:
        raise fault(path, None, "there are no samples in it; is it the right file?")
    childless = None
    for candidate, has_samples in _named_headers(lines, chosen):
        if has_samples:
            return candidate
        childless = childless or candidate
    if found := _first_numbers(lines, log) or childless:
        return found
    number, line = lines[0]
    cause = f"expected rows of t, x, y and z, not `{excerpt(line, 40)}`; is it the right file?"
    raise fault(path, number, cause)


def _named_headers(
    lines: Sequence[Line], chosen: Sequence[str]
) -> Iterator[tuple[TableFormat, bool]]:
    """Each line that names three axes, and whether numbers follow it, as they do not a title."""
    by_name = not all(map(str.isdecimal, chosen))
    for index, (number, line) in enumerate(lines):
        for separator in SEPARATORS:
            header = cells_of(line, separator)
            if len(header) < 3 or 2 * _numbers(header) > len(header):
                continue
            found = TableFormat(separator, header, number + 1)
            if not (found.columns_called(chosen) if by_name else found.named_axes):
                continue
            below = [cells_of(text, separator) for _, text in lines[index + 1 : index + 3]]
            if below and not _numbers(below[0]):
                if TableFormat(separator, below[0], 0).named_axes:
                    continue
                found = TableFormat(separator, header, lines[index + 1][0] + 1, below.pop(0))
            yield found, bool(below) and len(below[0]) > 2 and _numbers(below[0]) > 0


def _first_numbers(lines: Sequence[Line], log: Sequence[str]) -> TableFormat | None:
    """Goes by the first row of numbers. The line above it is a header if it has as many cells."""
    for index, (number, line) in enumerate(lines):
        separator = _separator_in(line)
        cells = cells_of(line, separator)
        if _numbers(cells) < 3 or 2 * _numbers(cells) < sum(map(bool, cells)):
            continue
        above = cells_of(lines[index - 1][1], separator) if index else []
        if len(above) == len(cells):
            if 2 * _numbers(above) > len(above):  # This is a damaged row, and no header.
                return TableFormat(separator, [], lines[index - 1][0])
            return TableFormat(separator, above, number)
        # NumPy and gnuplot write the header as a comment.
        comments = list(filter(is_comment, log[:number]))
        header = cells_of(comments[-1].partition("#")[2], separator) if comments else []
        commented = TableFormat(separator, header, number)
        if len(header) == len(cells) and commented.named_axes:
            return commented
        return TableFormat(separator, [], number)
    return None


def _separator_in(line: str) -> str:
    """The one that gives most numbers, unless it only groups the digits of 1 700 000."""
    splits = {mark: cells_of(line, mark) for mark in SEPARATORS}
    grouping = {
        char
        for mark, cells in splits.items()
        if _numbers(cells) > 2
        for cell in filter(has_thousands, cells)
        for char in " ".join(cell.split())
        if char != mark
    }
    marks = [mark for mark in SEPARATORS if mark not in grouping]
    return max(marks, key=lambda mark: _numbers(splits[mark]))


def _numbers(cells: list[str]) -> int:
    return sum(number_in(cell) is not None for cell in cells)
