"""Turns the lines of a version 1 recording into those of version 2. Other lines are the same.

Version 1 knew five kinds of controller, and said of each only its kind and its calibration.
"""

from typing import Any

import msgspec

from jungle_motion.devices import ButtonNames, Counts, Device
from jungle_motion.motion.sensor import calibrated, usual_accelerometer

_CONTROLS = {
    "a": "flip",
    "b": "grab",
    "c": "flip",
    "z": "flip-or-grab",
    "home": "pause",
    "1": "spare-1",
    "2": "spare-2",
    "plus": "spare-3",
    "minus": "spare-4",
}
_LATENESS = 0.5  # The referee of version 1 waited this long for any stream.


# What each kind implied: its entry in sensors.toml, and the names of its flip, grab and pause
_KINDS = {
    "remote": ("remote", ("A", "B", "Home")),
    "nunchuk": ("nunchuk", ("C", "Z")),
    "gamepad": ("remote", ("A", "B", "Start")),
    "keys": ("remote", ()),
    "bot": ("remote", ()),
}


class _Seat(msgspec.Struct):
    """The fields that version 2 gathers in a seat's `device`."""

    controller: str
    kind: str
    threshold: float | None = None
    zero: Counts | None = None
    one: Counts | None = None
    cabled_to: str | None = None


class _Setup(msgspec.Struct):
    seats: list[dict[str, Any]]
    options: dict[str, Any] = {}


class _Header(msgspec.Struct):
    setup: _Setup


def header(line: bytes) -> bytes:
    old, whole = msgspec.json.decode(line, type=_Header).setup, msgspec.json.decode(line)
    sides = [0, 1, 0, 1] if old.options.get("two_hands") else []
    whole["setup"] |= {"seats": [*map(_seat, old.seats)], "options": old.options | {"sides": sides}}
    return msgspec.json.encode(whole | {"judged_by": {"detector": 1, "referee": 1}})


def event(line: bytes) -> bytes:
    match msgspec.json.decode(line):
        case ["button", t, controller, str(control), *rest]:
            new = ["button", t, controller, _CONTROLS.get(control, control), *rest]
        case ["seated", t, hand, seat, *rest]:
            new = ["seated", t, hand, _seat(seat), *rest]
        case _:
            return line
    return msgspec.json.encode(new)


def _seat(fields: Any) -> Any:
    old = msgspec.convert(fields, _Seat)
    if old.kind not in _KINDS:
        raise msgspec.ValidationError(f"Invalid enum value {old.kind!r} - at `$.kind`")
    sensor, buttons = _KINDS[old.kind]
    swings = old.kind in ("remote", "nunchuk") or old.threshold is not None
    accelerometer = calibrated(usual_accelerometer(sensor), old.zero, old.one)
    device = Device(
        old.controller,
        old.kind,
        ButtonNames(*buttons),
        accelerometer if swings else None,
        swings=swings,
        lateness=_LATENESS if swings else 0.0,
        cabled_to=old.cabled_to,
        arrows=bool(buttons),
    )
    return fields | {"device": device, "person": person_of(fields)}


def person_of(seat: dict[str, Any]) -> Any:
    """A version 1 profile has become the person whose key is the animal, until they are removed."""
    return seat.get("person", "" if seat.get("level") else seat.get("animal"))
