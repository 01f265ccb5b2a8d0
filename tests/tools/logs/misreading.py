"""Movements in each unit and layout. For more: `python -m tests.tools.logs.misreading 5`."""

import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np

from jungle_motion.errors import UserError
from jungle_motion.tools.logs.options import LogOptions
from jungle_motion.tools.logs.reader import read_takes
from tests.tools.logs.signals import grab, walk, wave_about
from tests.tools.logs.support import G, Outcome

MOVEMENTS = (walk, wave_about, grab)
# The signal, what one of it is written as, its zero, and the unit's name in a header.
SCALES = {
    "g": ("felt", 1, 0, "g"),
    "m/s2": ("felt", G, 0, "m/s^2"),
    "mg": ("felt", 1000, 0, "mg"),
    "8 bits": ("felt", 26, 128, None),
    "10 bits": ("felt", 102, 512, None),
    "signed counts": ("felt", 4096, 0, None),
    "g without gravity": ("linear", 1, 0, "g"),
    "m/s2 without gravity": ("linear", G, 0, "m/s^2"),
    "mg without gravity": ("linear", 1000, 0, "mg"),
    "rad/s": ("spin", 1, 0, "rad/s"),
    "deg/s": ("spin", 57.3, 0, "deg/s"),
}
# The header, the separator, the clock's ticks to a second, and whether --columns is given.
LAYOUTS = {
    "no header": ("", " ", 1, False),
    "no clock": ("", ",", None, False),
    "bare names": ("time,X_value,Y_value,Z_value", ",", 1, False),
    "called acceleration": ("ms;ax;ay;az", ";", 1000, False),
    "chosen columns": ("a\tb\tc\td", "\t", 1, True),
    "stated units": ("t (s),x ({0}),y ({0}),z ({0})", ",", 1, False),
}


def try_one(make, scale, layout, seed, folder):
    """Gives "read", "advised" or "refused". Fails if the log is read as what it is not."""
    movement = make(np.random.default_rng(seed))
    (signal, gain, zero, unit), (header, separator, ticks, chosen) = SCALES[scale], LAYOUTS[layout]
    written = (getattr(movement, signal) * gain + zero).round(0 if gain > 20 else 4)
    written = written.clip(0, 2 * zero - 1) if zero else written
    truth = (written - zero) / gain + ([0, 0, 1] if signal == "linear" else 0)
    rows = np.column_stack([movement.times * ticks, written]) if ticks else written
    path = folder / "mine.csv"
    np.savetxt(path, rows, "%.10g", separator, header=header.format(unit or "raw"), comments="")
    given = {"rate": None if ticks else movement.rate, "columns": tuple("abcd" if chosen else "")}

    def is_right(options):
        [samples] = read_takes(path, LogOptions(**given, **options), lambda note: None)
        return signal != "spin" and np.allclose(samples, np.column_stack([movement.times, truth]))

    try:
        assert is_right({}), "misread"
    except UserError as error:
        ways = [] if signal == "spin" else Outcome(None, str(error)).advice
        return "advised" if any(is_right(_options(way)) for way in ways) else "refused"
    return "read"


def _options(typed):
    words = typed.replace("--", "").split()
    pairs = zip(words[::2], words[1::2], strict=True)
    return {name: value if name == "unit" else float(value) for name, value in pairs}


if __name__ == "__main__":
    outcomes = {scale: Counter() for scale in SCALES}
    with tempfile.TemporaryDirectory() as scratch:
        cases = product(range(int(sys.argv[1])), MOVEMENTS, LAYOUTS, SCALES)
        for seed, (_, make, layout, scale) in enumerate(cases):
            try:
                outcomes[scale][try_one(make, scale, layout, seed, Path(scratch))] += 1
            except AssertionError:
                outcomes[scale]["misread"] += 1
                print(f"misread: {make.__name__}, {scale}, {layout}, seed {seed}")
    for scale, counts in outcomes.items():
        print(f"{scale}: {dict(counts)}")
    sys.exit(any(counts["misread"] for counts in outcomes.values()))
