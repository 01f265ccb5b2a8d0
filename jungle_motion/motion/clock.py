"""When samples were taken, given when they arrived.

A controller samples on a steady clock, but Bluetooth delivers late, in bunches, and not always.
No sample arrives early, so the promptest arrivals show where the clock's ticks were.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_BLOCK = 10  # So many samples usually include a prompt one, and no lost one.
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
        period = float(np.median(np.diff(starts))) / _BLOCK
    if period <= 0:
        return 0.0
    # That is near enough to count the ticks between blocks, lost ones too, and fit them all.
    ticks = np.round(np.diff(starts, prepend=starts[0]) / period).cumsum()
    return float(np.polyfit(ticks, starts - starts[0], 1)[0])
