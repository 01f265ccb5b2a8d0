"""When samples were taken, given when they arrived.

A controller samples on a steady clock, but Bluetooth delivers late, in bunches, and not always.
No sample arrives early, so the promptest arrivals show where the clock's ticks were.
"""

from statistics import median

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_BLOCK = 10  # A block of this many samples usually has a prompt one, and no lost one.
_FEWEST_BLOCKS = 4


def sample_times(arrivals: Floats) -> Floats:
    """Each sample as late as it can be: by its arrival, and a whole tick before the next one.

    A lost sample needs no finding. It only leaves the ones before it more room.
    """
    if len(arrivals) < _BLOCK * _FEWEST_BLOCKS:
        return arrivals
    ticks = _period(arrivals) * np.arange(len(arrivals))
    starts: Floats = np.minimum.accumulate((arrivals - ticks)[::-1])[::-1]
    return starts + ticks


def _period(arrivals: Floats) -> float:
    """The time between ticks. A mean interval would take lost samples for a slower clock."""
    blocks = arrivals[len(arrivals) % _BLOCK :].reshape(-1, _BLOCK)
    period = float(blocks[-1, -1] - blocks[0, 0]) / (blocks.size - 1)
    for _ in range(2):
        # A block's promptest sample tells when the block began.
        starts = (blocks - period * np.arange(_BLOCK)).min(axis=1)
        period = median(np.diff(starts).tolist()) / _BLOCK
    if period <= 0:
        return 0.0
    # The rough period counts the ticks between blocks, lost ones too. A fitted line refines it.
    ticks = np.concatenate([[0], np.round(np.diff(starts) / period).cumsum()])
    ticks -= ticks.mean()
    return float(ticks @ (starts - starts[0]) / (ticks @ ticks))
