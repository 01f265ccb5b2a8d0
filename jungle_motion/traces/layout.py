"""Works out from a log's first lines how its cells are separated, and which hold what."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jungle_motion.textfiles import excerpt, fault

_SEPARATORS = ("\t", ";", "|", ",", " ")  # a comma may be a decimal one, so it comes late
_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "'": None, "\ufffd": None})
_TIME = re.compile(
    r"(elapsed)?(t|ts|time|timestamp|temps|zeit|seconds?|secs?|elapsed|millis|ms)"
    r"(elapsed|s|secs?|seconds|ms|us|ns)?"
)
_ACCELERATION = r"(?:a|g|gf|raw|acc|accel|acceleration|accelerometer|axis|axe|ms2?|mg|counts)*"
_AXIS = re.compile(f"{_ACCELERATION}([xyz]){_ACCELERATION}")
_GYROSCOPE = re.compile("g[xyz]")

Line = tuple[int, str]


@dataclass(frozen=True)
class Layout:
    separator: str
    columns: tuple[int, ...]  # of t, x, y and z, or of the last three
    header: list[str]  # empty if there is none
    first_line: int  # of samples


def cells_of(line: str, separator: str) -> list[str]:
    if separator == " " and '"' not in line:
        return line.split()
    if '"' not in line:
        return line.split(separator)
    return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))


def number_in(cell: str) -> float | None:
    try:
        return float(cell)
    except ValueError:
        try:
            return float(cell.translate(_SPELLINGS))
        except ValueError:
            return None


def find_layout(path: Path, lines: Sequence[Line], timed: bool, chosen: Sequence[str]) -> Layout:
    """`chosen` holds the columns' names or numbers, if the user gave them."""
    roles = "txyz" if timed else "xyz"
    for index, (number, line) in enumerate(lines):
        for separator in _SEPARATORS:
            header = cells_of(line, separator)
            if columns := _named_columns(path, number, header, roles, chosen):
                return Layout(separator, columns, header, _after_units(lines, index, separator))

    for index, (number, line) in enumerate(lines):
        separator = max(_SEPARATORS, key=lambda mark: _numbers(cells_of(line, mark)))
        cells = cells_of(line, separator)
        if _numbers(cells) < 3 or 2 * _numbers(cells) < sum(map(bool, cells)):
            continue
        above = cells_of(lines[index - 1][1], separator) if index else []
        header = above if len(above) == len(cells) else []
        return Layout(separator, _placed(path, number, cells, header, roles, chosen), [], number)

    if not lines:
        raise fault(path, None, "there are no samples in it; is it the right file?")
    number, line = lines[0]
    cause = f"expected rows of t, x, y and z, not `{excerpt(line, 40)}`; is it the right file?"
    raise fault(path, number, cause)


def _numbers(cells: list[str]) -> int:
    return sum(number_in(cell) is not None for cell in cells)


def _plain(name: str) -> str:
    """Without case, punctuation, or a unit in brackets."""
    return re.sub(r"[(\[].*|[\W_]", "", name.casefold().replace("é", "e"))


def _role(name: str) -> str | None:
    plain = _plain(name)
    if _TIME.fullmatch(plain):
        return "t"
    axis = len(plain) < 30 and not _GYROSCOPE.fullmatch(plain) and _AXIS.fullmatch(plain)
    return axis[1] if axis else None


def _named_columns(
    path: Path, number: int, header: list[str], roles: str, chosen: Sequence[str]
) -> tuple[int, ...]:
    """Nothing, unless this row is a header that names them."""
    if chosen:
        names = [_plain(name) for name in header]
        wanted = [_plain(name) for name in chosen]
        if all(name in names and not name.isdecimal() for name in wanted):
            return tuple(map(names.index, wanted))
        return ()
    found = [_role(name) for name in header]
    if not {*"xyz"} <= {*found}:
        return ()
    for role in roles:
        if role not in found:
            cause = "no column is named as the time; name it with --columns, or give --rate"
            raise fault(path, number, cause)
        if found.count(role) > 1:
            cause = f"more than one column could be {role}; choose with --columns"
            raise fault(path, number, cause)
    return tuple(map(found.index, roles))


def _after_units(lines: Sequence[Line], header: int, separator: str) -> int:
    """A header may have a row of units or a rule under it."""
    number, line = lines[min(header + 1, len(lines) - 1)]
    return number if _numbers(cells_of(line, separator)) else number + 1


def _placed(
    path: Path, number: int, cells: list[str], header: list[str], roles: str, chosen: Sequence[str]
) -> tuple[int, ...]:
    """The columns by position, where that leaves no doubt."""
    if chosen:
        if not all(name.isdecimal() and len(name) < 6 and int(name) for name in chosen):
            cause = f"no header names the columns {', '.join(chosen)}; check --columns"
            raise fault(path, None, cause)
        return tuple(int(name) - 1 for name in chosen)
    filled = [n for n, cell in enumerate(cells) if cell.strip()]
    if len(filled) < len(roles):
        raise fault(path, number, "three columns, not four; if none is the time, give --rate")
    if _numbers(cells) > len(roles) and (header or "t" not in roles):
        example = ",".join(str(n + 2) for n in range(len(roles)))
        cause = f"cannot tell which columns hold {', '.join(roles)}; choose, as in"
        raise fault(path, number, f"{cause} --columns {example}")
    return tuple(filled[: len(roles)])
