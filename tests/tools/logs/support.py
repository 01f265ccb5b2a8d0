"""The logs in logs/ all hold one generated swing, laid out as different apps write it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

from benchmarks.detector_signals import swings_in

LOGS = Path(__file__).parent / "logs"
T, X, Y, Z = np.loadtxt(LOGS / "clean.csv", delimiter=",", skiprows=1).T
SWING = np.column_stack([X, Y, Z])  # g
GRAVITY = np.broadcast_to([0, 0.6, 0.8], SWING.shape)
# Its size is about 1, so by size alone it would pass for an accelerometer in g.
SPIN = np.loadtxt(LOGS / "app" / "Gyroscope.csv", delimiter=",", skiprows=1)[:, :1:-1]
G = 9.80665


def table(header, *columns, separator=","):
    """Each of `columns` has a cell, or a row of cells, for each sample."""
    rows = (
        separator.join(_text(cell) for part in parts for cell in np.atleast_1d(part))
        for parts in zip(*columns, strict=True)
    )
    return "\n".join([header, *rows]) + "\n"


def _text(cell):
    return cell if isinstance(cell, str) else f"{round(cell, 5):.15g}"


@dataclass
class Outcome:
    grabs: list | None  # None if the log was refused
    said: str

    @classmethod
    def of(cls, status, out, err):
        if status == 0:
            return cls(json.loads(out)["grabs"], err)
        assert (status, out, err.count("\n")) == (2, "", 1)
        return cls(None, err)

    @property
    def advice(self):
        """The options of each reading that is suggested."""
        return re.findall(r"add (--\w+ [^\s,]+(?:,\d+)*(?: --\w+ [^\s,]+)*)", self.said)

    def is_the_swing(self, start=0):
        [grab] = self.grabs or pytest.fail(f"no grab: {self.said}")
        [clean] = swings_in(np.column_stack([T, SWING]))
        on_time = abs(grab["onset"] - start - clean.onset) < 0.01
        return on_time and abs(grab["strength"] - clean.strength) < 0.2
