"""What can be read of a file that is not TOML as a whole, so that one slip costs nobody else."""

import re
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

_MOST_STATEMENTS = 5000
# A heading may lack a bracket. A row of a list has a comma.
_HEADING = r"[ \t]*(?:\[[\w-]+\].*|\[[^,=#\n]+|[^,=#\s][^,=#\n]*\][ \t]*)(?:#.*)?$"
_STATEMENT_STARTS = re.compile(rf"^(?=[ \t]*\w|{_HEADING})", re.MULTILINE)
_QUOTES = "\"'“”„«» \t\0"


def salvaged(text: str) -> dict[str, Any]:
    """Reads each statement alone. Of repeats the first counts, and a bad value is plain text."""
    document: dict[str, Any] = {}
    table = document
    before_gap: dict[str, Any] = {}
    for statement in _STATEMENT_STARTS.split(text, _MOST_STATEMENTS):
        line = re.split("[#\n]", statement, maxsplit=1)[0]
        if re.match(_HEADING, line):
            table = document
            for key in line.lstrip("[ \t").partition("]")[0].split(".", 3):
                inner = table.setdefault(key.strip(_QUOTES), {})
                table = inner if isinstance(inner, dict) else {}
            table = {} if table else table  # A repeated heading is somebody else's.
            before_gap = {}
            continue
        try:
            values = tomlkit.parse(statement).unwrap()
        except (TOMLKitError, RecursionError):
            key, _equals, value = line.partition("=")
            values = {key.strip(): value.strip(_QUOTES)}
        if table is not document and values.keys() & before_gap:
            # A key comes again after a blank line, so this paragraph has lost its own heading.
            table.clear()
            table |= before_gap
            table = {}
        table |= values | table
        if re.search(r"\n[ \t]*\n", statement):
            before_gap = dict(table)
    return document
