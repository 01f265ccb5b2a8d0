"""Between an accelerometer's 8-bit counts and g."""

from dataclasses import dataclass
from typing import Self

from jungle_motion.motion.sensitivity import read_calibration

Counts = tuple[int, int, int]

# Real parts differ from the usual by a few counts. A calibration that is far off is corrupt.
_ZERO_TOLERANCE = 24  # counts
_GAIN_TOLERANCE = 0.3  # of the usual counts a g


@dataclass(frozen=True, slots=True)
class Sensor:
    zero: Counts  # each axis's reading at 0 g
    one: Counts  # and at 1 g

    @classmethod
    def for_controller(cls, kind: str, zero: Counts | None, one: Counts | None) -> Self:
        """The factory calibration if plausible for a "remote" or "nunchuk", else the usual."""
        table = read_calibration("sensors")[kind]
        usual = cls(tuple(table["zero"]), tuple(table["one"]))
        if zero is None or one is None:
            return usual
        plausible = all(
            abs(low - usual_low) <= _ZERO_TOLERANCE
            and abs((high - low) / (usual_high - usual_low) - 1) <= _GAIN_TOLERANCE
            for low, high, usual_low, usual_high in zip(
                zero, one, usual.zero, usual.one, strict=True
            )
        )
        return cls(zero, one) if plausible else usual

    def to_g(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        (x0, y0, z0), (x1, y1, z1) = self.zero, self.one
        return (x - x0) / (x1 - x0), (y - y0) / (y1 - y0), (z - z0) / (z1 - z0)

    def to_counts(self, x: float, y: float, z: float) -> Counts:
        (x0, y0, z0), (x1, y1, z1) = self.zero, self.one
        return _byte(x0 + x * (x1 - x0)), _byte(y0 + y * (y1 - y0)), _byte(z0 + z * (z1 - z0))


def _byte(counts: float) -> int:
    return 0 if counts < 0 else 255 if counts > 255 else round(counts)
