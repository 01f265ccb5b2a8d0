"""Splits a line into cells, and reads a cell as a number or as a date."""

import csv
import re
import unicodedata
from datetime import UTC, datetime

SEPARATORS = ("\t", ";", "|", ",", " ")  # A comma may be a decimal one, so it comes late.
DAY = 86_400  # seconds
THOUSANDS = "seems to have thousands separators; save the log without them"

_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "'": None})
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}(?:[.,\s’]\d{3})+(?:[.,]\d+)?")
_NO_BREAK_SPACES = dict.fromkeys(map(ord, "\u00a0\u2009\u202f"))  # as sheets group digits
_WORD_AND_UNIT = re.compile(r"[^\W\d]\S*\s[(\[]\S*|\S+")
_IN_BRACKETS = re.compile(r'( *"?)[(\[]([^()\[\]]*)[)\]]("?)[\s,;]*')  # a tuple, or a list
_TIME_OF_DAY = re.compile(
    r"(?:^|[\sT_])(?:(?P<h>\d\d?):)?(?P<m>\d\d?):(?P<s>\d\d)(?:[.,](?P<fraction>\d+)|:(?P<ms>\d+))?"
    r"\s*(?P<half>[AP]M)?\s*(?:Z|UTC|GMT)?(?:[+-]\d\d:?\d\d)?$",
    re.IGNORECASE,
)


def cells_of(line: str, separator: str) -> list[str]:
    if row := _IN_BRACKETS.fullmatch(line):
        line = "".join(row.groups())
    if '"' in line:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))
    if separator != " ":
        return line.split(separator)
    return _WORD_AND_UNIT.findall(line) if "(" in line or "[" in line else line.split()


def has_thousands(cell: str) -> bool:
    """Whether its digits could be grouped in threes, as in 1 234,5 or 1,234,567."""
    return bool(_GROUPED.fullmatch(cell.strip()))


def number_in(cell: str) -> float | None:
    """A comma or a point is always the decimal one, because 1,234 alone cannot say otherwise."""
    try:
        return float(cell)
    except ValueError:
        if not cell.isascii() and has_thousands(cell):
            cell = cell.translate(_NO_BREAK_SPACES)
        try:
            return float(unicodedata.normalize("NFKC", cell).translate(_SPELLINGS))
        except ValueError:
            return None


def moment_in(cell: str) -> float | None:
    """Seconds since 1970 for an ISO 8601 date and time, and since midnight for any other.

    Only the time of day is read from other dates, because 01/02 could be in either month.
    """
    if ":" not in cell:
        return None
    try:
        moment = datetime.fromisoformat(cell.strip())
    except ValueError:
        return _time_of_day(cell.strip())
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _time_of_day(cell: str) -> float | None:
    if not (found := _TIME_OF_DAY.search(cell)):
        return None
    hours = int(found["h"] or 0)
    if found["half"]:
        hours = hours % 12 + 12 * (found["half"].upper() == "PM")
    fraction = float(found["ms"]) / 1000 if found["ms"] else float(f"0.{found['fraction'] or 0}")
    return 3600 * hours + 60 * int(found["m"]) + int(found["s"]) + fraction
