"""Makes TOML of a file with slips in it, so that each slip costs only its own value.

Every line keeps its number, and what cannot be read stays in the text as a comment.
"""

import json
import re
import tomllib
from collections.abc import Callable
from pathlib import Path

from jungle_motion.errors import UserError
from jungle_motion.textfiles import parse_toml, toml_place

MOST_LINES, MOST_CHARACTERS, MOST_REPEATS = 5000, 200_000, 50  # A file with more is given up.
_LONGEST_VALUE = 40  # lines

_SETTING = re.compile(r"\s*([\w-]+)\s*=(.*)")
# One bracket is enough. A comma marks a row of a list.
_HEADING = re.compile(r"\s*\[+([^\],#]*)(?:[\]#]|$)|\s*([^\s\]=,#][^\]=,#]*)\]\s*(?:#|$)")

StandIn = Callable[[str, str], str | None]


def mended(text: str, path: Path, stand_in: StandIn) -> tuple[str, list[UserError]]:
    """The text, which is still not TOML if it was given up, and a fault for each slip.

    `stand_in` gets a key and its unreadable value, and may give a line to put in their place.
    """
    lines, faults, at = text.split("\n"), [], 0
    if len(lines) > MOST_LINES or len(text) > MOST_CHARACTERS:
        return text, []
    while at < len(lines):
        if end := _end_of_sound(lines, at):
            at = end
            continue
        end = _next(lines, at, _SETTING, _HEADING)
        faults += _faults("\n".join(lines[at:end]), path, at + 1)
        setting, heading = _SETTING.match(lines[at]), _HEADING.match(lines[at])
        _comment_out(lines, at, end)
        if heading:  # Without it, the values below would become those of the table above.
            lines[at] = _heading(heading[1] or heading[2] or "")
        elif setting:
            lines[at] = stand_in(setting[1], _printable(setting[2]).strip()) or lines[at]
        at = end
    for _repeat in range(MOST_REPEATS):
        text = "\n".join(lines)
        if not (error := _error_in(text)):
            break
        faults += _faults(text, path, 1)
        _comment_out(lines, *_repeated(lines, toml_place(error, text)[0] - 1))
    return "\n".join(lines), faults


def _end_of_sound(lines: list[str], start: int) -> int | None:
    """Where the statement that begins here ends, if it is TOML when taken alone."""
    for end in range(start + 1, min(len(lines), start + _LONGEST_VALUE) + 1):
        if not (error := _error_in("\n".join(lines[start:end]))):
            return end
        if "end of document" not in str(error):
            break
    return None


def _repeated(lines: list[str], last: int) -> tuple[int, int]:
    """The lines of a repeat: one statement, or all of a table that has no heading of its own."""
    earlier = range(last, max(-1, last - _LONGEST_VALUE), -1)
    start = next((at for at in earlier if _end_of_sound(lines, at) == last + 1), last)
    key, end_of_table = _key(lines[start]), _next(lines, last, _HEADING)
    first = max((at for at in range(start) if _key(lines[at]) == key), default=start)
    gaps = [at for at in range(first, start) if not lines[at].strip()]
    if key and gaps and any(map(_HEADING.match, lines[:first])):
        return gaps[-1], end_of_table
    return start, end_of_table if key == "name" or _HEADING.match(lines[start]) else last + 1


def _key(line: str) -> str | None:
    setting = _SETTING.match(line)
    return setting[1] if setting else None


def _next(lines: list[str], after: int, *kinds: re.Pattern[str]) -> int:
    later = range(after + 1, len(lines))
    return next((at for at in later if any(kind.match(lines[at]) for kind in kinds)), len(lines))


def _heading(typed: str) -> str:
    keys = [_printable(key).strip(" \"'") for key in typed.split(".")]
    spelled = [key if re.fullmatch(r"[\w-]+", key, re.ASCII) else toml_text(key) for key in keys]
    return f"[{'.'.join(spelled)}]"


def toml_text(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _comment_out(lines: list[str], start: int, end: int) -> None:
    for at in range(start, end):
        line = _printable(lines[at]).rstrip()
        lines[at] = line if line.lstrip().startswith("#") or not line else f"# {line}"


def _printable(line: str) -> str:
    """TOML allows no control character, even in a comment."""
    return re.sub(r"[\x00-\x1f\x7f]|\s", " ", line)


def _error_in(text: str) -> Exception | None:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        return error
    return None


def _faults(text: str, path: Path, first_line: int) -> list[UserError]:
    try:
        parse_toml(text, path, first_line)
    except UserError as error:
        return [error]
    return []
