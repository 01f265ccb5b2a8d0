"""The files in calibration/, which people edit by hand."""

from collections.abc import Mapping
from typing import Any

import msgspec

from jungle_motion.resources import CALIBRATION
from jungle_motion.textfiles import excerpt, fault, line_of, parse_toml, quoted, read_text


def read_calibration(name: str, needed: Mapping[str, Any], others: Any = Any) -> dict[str, Any]:
    """`needed` has the type of each key that must be there, and `others` that of any other."""
    path = CALIBRATION / f"{name}.toml"
    text = read_text(path, errors="replace")  # These files hold no names.
    values = {}
    for key, written in parse_toml(text, path).items():
        if isinstance(written, str):  # It may go into a message of one line.
            written = " ".join(written.split())
        try:
            values[key] = msgspec.convert(written, needed.get(key, others), strict=False)
        except msgspec.ValidationError as error:
            cause = f"`{excerpt(key)}` cannot be {quoted(written)} ({error}); correct it"
            raise fault(path, line_of(text, "", key), cause) from error
    if missing := [key for key in needed if key not in values]:
        raise fault(path, None, f"`{missing[0]}` is missing; put it back")
    return values
