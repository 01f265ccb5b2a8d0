"""How loud a sound is, and how well a line was heard. The tests hold the shipped files to these."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.floating]

MOST_WRONG = 0.15  # of a line's letters
_WINDOW = 0.05  # seconds
_PAUSE = 0.01  # A window with less than this share of the mean power is a pause.


def powers(wave: Samples, window: int) -> Samples:
    """The mean square of each window of samples, over all channels."""
    windows = len(wave) // window
    return np.asarray((wave[: windows * window].reshape(windows, -1) ** 2).mean(axis=1))


def level(wave: Samples, rate: int) -> float:
    """In decibels below full scale, leaving out the pauses."""
    power = powers(wave, round(_WINDOW * rate))
    return float(10 * np.log10(power[power > _PAUSE * power.mean()].mean()))


def levelled(wave: Samples, rate: int, decibels: float, peak: float) -> Samples:
    """At that level, with the few samples that would pass `peak` rounded off."""
    wave = wave * 10 ** ((decibels - level(wave, rate)) / 20)
    knee = 0.6 * peak
    over = (abs(wave) - knee).clip(0)
    return np.asarray(wave - np.sign(wave) * (over - (peak - knee) * np.tanh(over / (peak - knee))))


def share_wrong(text: str, heard: str) -> float:
    """The edit distance between their letters, as a share of the text's. A wrong accent counts."""
    wanted, got = ([each for each in words.lower() if each.isalnum()] for words in (text, heard))
    costs = list(range(len(got) + 1))
    for row, letter in enumerate(wanted, 1):
        above, costs = costs, [row]
        for column, other in enumerate(got):
            swapped = above[column] + (letter != other)
            costs.append(min(swapped, above[column + 1] + 1, costs[-1] + 1))
    return costs[-1] / len(wanted)
