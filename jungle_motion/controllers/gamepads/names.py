"""Gives a pad the name that it had before, so that it comes back to its own seat."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

LINUX_INPUTS = Path("/sys/class/input")


class Identity(NamedTuple):
    model: str  # SDL's GUID, which pads of one model share
    serial: str  # It is empty if the pad has none.
    port: str


def identify(guid: str, serial: str, path: str) -> Identity:
    """SDL gives no serial for a pad that Linux's own driver has, and its path is reused."""
    if path.startswith("/dev/input/"):
        device = LINUX_INPUTS / Path(path).name / "device"
        with suppress(OSError):
            serial = serial or (device / "uniq").read_text(errors="replace")
            path = (device / "phys").read_text(errors="replace").strip()
    return Identity(guid, _tidied(serial), path)


def _tidied(serial: str) -> str:
    """Most serials are Bluetooth addresses, which each driver spells in its own way."""
    plain = re.sub("[^0-9A-Z]", "", serial.upper())[:32]
    if len(set(plain)) < 2:  # Cheap pads answer with all zeros.
        return ""
    return ":".join(re.findall("..", plain)) if re.fullmatch("[0-9A-F]{12}", plain) else plain


class Names:
    def __init__(self) -> None:
        self._numbered: dict[str, Identity] = {}  # The last to leave comes last.

    def name(self, identity: Identity, taken: Collection[str]) -> str:
        """Without a serial, a pad is the one that left its port, or the last to leave."""
        if identity.serial and (name := f"gamepad-{identity.serial}") not in taken:
            return name
        gone = [
            name
            for name, known in reversed(self._numbered.items())
            if name not in taken and known.model == identity.model
        ]
        same_port = [name for name in gone if self._numbered[name].port == identity.port]
        name = [*same_port, *gone, f"gamepad-{len(self._numbered) + 1}"][0]
        self._numbered[name] = identity
        return name

    def note_leaving(self, name: str) -> None:
        if name in self._numbered:
            self._numbered[name] = self._numbered.pop(name)
