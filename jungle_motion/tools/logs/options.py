"""What the user says of a log on the command line. It overrides what the header says."""

from dataclasses import dataclass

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

    @property
    def scale_given(self) -> bool:
        return bool(self.unit or (self.counts and self.zero is not None))

    @property
    def at_0_g(self) -> float:
        return self.zero if self.zero is not None else USUAL_ZERO if self.counts else 0

    def beyond(self, given: "LogOptions") -> str:
        """The options that `given` lacks, as they would be typed."""
        added = (name for name, value in vars(given).items() if value in (None, ()))
        values = ((name, getattr(self, name)) for name in added)
        return " ".join(f"--{name} {_typed(v)}" for name, v in values if v not in (None, ()))


def _typed(value: tuple[str, ...] | str | float) -> str:
    if isinstance(value, tuple):
        return ",".join(value)
    return value if isinstance(value, str) else f"{value:g}"
