"""Each animal's own voice: a hello when it joins, a cheer when it wins and a groan when it fouls.

A voice is a buzz of harmonics, shaped by the resonances of a throat. The animals differ in pitch,
resonances, roughness and rhythm. The three calls differ in their tune.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from jungle_motion.animals import Animal
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.instruments import Wave, hiss
from jungle_motion.ui.sound.synthesis import levelled

DECIBELS = -15
PEAK = 0.6
_AFTER_THE_DRUM = 0.12  # A call waits this long, so that its cue's first stroke is heard.
_HIGHEST_HARMONIC = 5000


class Throat(NamedTuple):
    hertz: float
    closed: tuple[float, float]  # the two resonances as a syllable begins
    wide: tuple[float, float]  # and in its middle
    syllable: float  # seconds
    syllables: int  # in a hello
    flutter: float = 0  # pulses a second: slow for a growl, fast for a croak
    breath: float = 0.03


THROATS = {
    Animal.MONKEY: Throat(600, (700, 1300), (1250, 1900), 0.12, 3),
    Animal.TIGER: Throat(125, (350, 900), (750, 1250), 0.5, 1, flutter=27, breath=0.35),
    Animal.ELEPHANT: Throat(440, (1100, 2000), (1500, 3100), 0.52, 1, flutter=9, breath=0.12),
    Animal.FROG: Throat(190, (500, 2100), (650, 1500), 0.13, 2, flutter=58),
    Animal.TOUCAN: Throat(1050, (1900, 2900), (2300, 3700), 0.085, 3, flutter=85),
    Animal.PANDA: Throat(800, (600, 2600), (800, 2400), 0.27, 1, flutter=13),
    Animal.HIPPO: Throat(92, (300, 620), (480, 880), 0.17, 3, breath=0.08),
    Animal.CROCODILE: Throat(68, (700, 2400), (1200, 3300), 0.3, 2, flutter=17, breath=0.9),
}

# Each call's pitch from start to end, its extra syllables, and how drawn out they are.
CALLS = {
    Cue.JOIN: ((1, 1, 1.2), 0, 1.0),
    Cue.CALL: ((1, 1.1, 1), 0, 1.0),
    Cue.WIN: ((1, 1.25, 1.6, 1.5), 1, 0.85),
    Cue.FOUL: ((1.1, 0.95, 0.6), 0, 1.5),
}


@cache
def call(animal: Animal, cue: Cue, rate: int) -> Wave:
    throat, (tune, extra, stretch) = THROATS[animal], CALLS[cue]
    syllables, length = throat.syllables + extra, throat.syllable * stretch
    t = np.linspace(0, syllables * length, round(syllables * length * rate), dtype=np.float32)
    opening = np.sin(np.pi * t / length) ** 2
    hertz = throat.hertz * np.interp(t, np.linspace(0, t[-1], len(tune)), tune)
    hertz *= 0.88 + 0.12 * opening
    wave = _voiced(throat, hertz.astype(np.float32), opening, rate)
    wave += throat.breath * hiss(throat.wide[1], 0.5, len(t), rate)
    wave *= np.tanh(4 * opening) * (1 - 0.85 * np.sin(np.pi * throat.flutter * t) ** 2)
    wait = np.zeros(round(_AFTER_THE_DRUM * rate), np.float32)
    return levelled(np.concatenate([wait, wave]), rate, DECIBELS, PEAK)


def _voiced(throat: Throat, hertz: Wave, opening: Wave, rate: int) -> Wave:
    """Of unit power."""
    phase = (np.cumsum(hertz, dtype=np.float64) * (2 * np.pi / rate)).astype(np.float32)
    ends = zip(throat.closed, throat.wide, strict=True)
    resonances = [closed + (wide - closed) * opening for closed, wide in ends]
    wave = np.zeros_like(phase)
    for harmonic in range(1, int(min(_HIGHEST_HARMONIC, rate / 2) / hertz.max()) + 1):
        strength = sum(1 / (1 + (5 * (harmonic * hertz / peak - 1)) ** 2) for peak in resonances)
        # Harmonics that are out of step make a smaller peak for the same loudness.
        wave += strength * np.sin(harmonic * phase + 0.7 * harmonic**2) / harmonic**0.5
    wave /= wave.std()
    return wave
