"""From written notes to a wave: played, given an echo, and levelled."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from jungle_motion.ui.sound.instruments import Instrument, Wave, hiss

# C major pentatonic, in semitones from A. It has no two notes that clash, whatever sounds at once.
SCALE = {"C": -9, "D": -7, "E": -5, "G": -2, "A": 0}
ECHO = 0.3  # seconds
WETNESS = 0.6  # the echo's strength at the pitch that it favours most
DAMPING = 0.025  # seconds
INAUDIBLE = 0.004  # A wave is cut off once it stays below this share of its peak.
LOUDNESS_WINDOW = 0.1  # loudness is judged over this many seconds


class Note(NamedTuple):
    at: float
    instrument: Instrument
    hertz: float
    force: float = 1


def pitch(name: str) -> float:
    """The hertz of a note such as "G4"."""
    return 440 * 2 ** (int(name[1]) - 4 + SCALE[name[0]] / 12)


def tune(
    instrument: Instrument, names: str, step: float = 0, at: float = 0, force: float = 1
) -> list[Note]:
    """Notes `step` seconds apart, which is a chord at 0. A dot is a rest."""
    return [
        Note(at + place * step, instrument, pitch(name), force)
        for place, name in enumerate(names.split())
        if name != "."
    ]


def perform(notes: Iterable[Note], rate: int, seconds: float | None = None) -> Wave:
    """With `seconds`, whatever still rings then is damped, so that any wave may follow."""
    played = [(round(n.at * rate), n.force * _played(n.instrument, n.hertz, rate)) for n in notes]
    natural = max(start + len(wave) for start, wave in played) + round(ECHO * rate / 2)
    length = natural if seconds is None else round(seconds * rate)
    dry = np.zeros(max(length, natural), np.float32)
    for start, wave in played:
        dry[start : start + len(wave)] += wave
    wet = dry[:length] + _echo(dry[:length], rate)
    if seconds is None:
        wet = wet[: np.flatnonzero(abs(wet) > INAUDIBLE * abs(wet).max())[-1]]
    damping = round(DAMPING * rate)
    wet[-damping:] *= np.linspace(1, 0, damping)
    return wet


def loudness(wave: Wave, rate: int) -> float:
    """The power of its loudest moment, in decibels below full scale. Bass counts for less, as
    it does for the ear and for a TV."""
    window = round(LOUDNESS_WINDOW * rate)
    size = 1 << (len(wave) + window).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / rate)
    weight = hertz / np.hypot(hertz, 200) * (1 + 0.6 * hertz**2 / (hertz**2 + 1800**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(wave, size) * weight) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def levelled(wave: Wave, rate: int, decibels: float, peak: float) -> Wave:
    """At that loudness, or as near as it gets without passing `peak`."""
    gain = min(10 ** ((decibels - loudness(wave, rate)) / 20), peak / float(abs(wave).max()))
    return wave * np.float32(gain)


@lru_cache(maxsize=24)
def _played(instrument: Instrument, hertz: float, rate: int) -> Wave:
    return instrument(hertz, rate)


def _echo(wave: Wave, rate: int) -> Wave:
    response = _impulse_response(rate)
    size = 1 << (len(wave) + len(response)).bit_length()
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))
    return echo[: len(wave)].astype(np.float32)


@lru_cache(maxsize=1)
def _impulse_response(rate: int) -> Wave:
    """The echo of a single tap."""
    t = np.linspace(0, ECHO, round(ECHO * rate))
    answer = hiss(1100, 1.3, len(t), rate) * np.exp(-6 * t / ECHO) * (t > 0.018)
    return np.asarray(WETNESS * answer / abs(np.fft.rfft(answer)).max(), np.float32)
