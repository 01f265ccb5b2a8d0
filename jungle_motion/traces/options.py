"""What the user says of a log on the command line. It overrides what the header says."""

from dataclasses import dataclass, fields

PER_SECOND = {"s": 1.0, "ms": 1e3, "us": 1e6, "ns": 1e9}
PER_G = {"g": 1.0, "m/s2": 9.80665, "mg": 1e3}
USUAL_ZERO = 128  # Raw readings of 8 bits have 0 g in the middle of their range.


@dataclass(frozen=True)
class LogOptions:
    """Each field is the option of `detect` that has its name."""

    columns: tuple[str, ...] = ()
    time: str | None = None
    rate: float | None = None
    unit: str | None = None
    counts: float | None = None
    zero: float | None = None

    def words(self) -> list[str]:
        """As they would be typed, one string for each option."""
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return [f"--{name} {_typed(value)}" for name, value in values if value not in (None, ())]


def _typed(value: tuple[str, ...] | str | float) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    return value if isinstance(value, str) else f"{value:g}"
