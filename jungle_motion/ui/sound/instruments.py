"""Sounds of wood, skin, seeds, paper and birds. Each plays one note, of a pitch in hertz, at a
sample rate. Every note starts and ends at zero, so that none can click."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float32]
Instrument = Callable[[float, int], Wave]
Mode = tuple[float, float, float]  # a multiple of the pitch, its strength, its share of the ring


def marimba(hertz: float, rate: int) -> Wave:
    modes = (1, 1, 1), (4, 0.4, 0.25), (9.9, 0.12, 0.08)
    return _struck(hertz, rate, modes, ring=0.15 * (440 / hertz) ** 0.5, knock=0.08)


def kalimba(hertz: float, rate: int) -> Wave:
    modes = (1, 1, 1), (1.004, 0.3, 1), (2, 0.12, 0.5), (5.9, 0.25, 0.12)
    return _struck(hertz, rate, modes, ring=0.17, knock=0.03)


def log_drum(hertz: float, rate: int) -> Wave:
    modes = (1, 1, 1), (2, 0.4, 0.6), (2.76, 0.45, 0.35), (5.4, 0.2, 0.15)
    return _struck(hertz, rate, modes, ring=0.065, knock=0.15, sag=0.04)


def hand_drum(hertz: float, rate: int) -> Wave:
    """Strong overtones carry the low drums through a TV's small speakers."""
    modes = (1, 1, 1), (1.5, 0.5, 0.6), (2, 0.5, 0.55), (2.65, 0.35, 0.3), (4.1, 0.25, 0.2)
    return _struck(hertz, rate, modes, ring=0.08 * (200 / hertz) ** 0.5, knock=0.25, sag=0.25)


def slap(hertz: float, rate: int) -> Wave:
    modes = (1, 0.6, 1), (1.59, 0.6, 0.8), (2.3, 0.6, 0.6), (3.6, 0.4, 0.5)
    return _struck(hertz, rate, modes, ring=0.028, knock=0.8, sag=0.1)


def woodblock(hertz: float, rate: int) -> Wave:
    return _struck(hertz, rate, ((1, 1, 1), (2.57, 0.35, 0.45)), ring=0.018, knock=0.12)


def shaker(hertz: float, rate: int) -> Wave:
    t = _seconds(0.12, rate)
    return _eased(0.5 * hiss(hertz, 0.35, len(t), rate) * _swell(t, 0.011), rate)


def card(hertz: float, rate: int) -> Wave:
    """It slides off the pile and snaps down."""
    t = _seconds(0.13, rate)
    slide = 0.25 * hiss(hertz, 0.6, len(t), rate) * _swell(t, 0.014)
    snap = 0.6 * hiss(hertz / 2.2, 0.8, len(t), rate) * _swell((t - 0.04).clip(0), 0.003)
    return _eased(slide + snap, rate)


def whoosh(hertz: float, rate: int) -> Wave:
    t = _seconds(0.24, rate)
    low, high = hiss(hertz, 0.35, len(t), rate), hiss(hertz * 2.2, 0.35, len(t), rate)
    return _eased(0.35 * low * _swell(t, 0.02) + 0.3 * high * _swell(t, 0.06) ** 3, rate)


def pan_pipe(hertz: float, rate: int) -> Wave:
    t = _seconds(0.9, rate)
    phase = _phase(hertz * (1 + 0.012 * t * np.sin(2 * np.pi * 5.5 * t)), rate)
    breath = hiss(hertz * 2, 0.5, len(t), rate) * (0.03 + 0.2 * _swell(t, 0.015))
    tone = np.sin(phase) + 0.18 * np.sin(3 * phase) + breath
    return _eased(tone * np.tanh(t / 0.03) * (1 - t / t[-1]), rate)


def chirp(hertz: float, rate: int) -> Wave:
    return _call(hertz, rate, 0.09, tune=(0.67, 0.8, 1.12, 1), overtones=(1, 0.06))


def coo(hertz: float, rate: int) -> Wave:
    return _call(hertz, rate, 0.24, tune=(0.9, 1, 1, 0.97, 0.84), overtones=(1, 0.2, 0.06))


def squawk(hertz: float, rate: int) -> Wave:
    overtones = 0.4, 0.6, 0.7, 0.35, 0.2, 0.1
    return _call(hertz, rate, 0.2, tune=(0.8, 1.04, 1, 0.95, 0.75), overtones=overtones, rasp=0.45)


def hiss(hertz: float, octaves: float, length: int, rate: int) -> Wave:
    """Noise of unit power, in a band round a pitch. The pitch is also its seed."""
    size = 1 << length.bit_length()
    pitches = np.fft.rfftfreq(size, 1 / rate).clip(1)
    band = np.exp(-((np.log2(pitches / hertz) / octaves) ** 2).clip(max=60) / 2)
    angles = np.random.default_rng(round(hertz)).uniform(0, 2 * np.pi, len(band))
    noise = np.fft.irfft(band * np.exp(1j * angles))[:length]
    return np.asarray(noise / noise.std(), np.float32)


def _struck(
    hertz: float, rate: int, modes: tuple[Mode, ...], ring: float, knock: float, sag: float = 0
) -> Wave:
    """`ring` is the time to die down to a third. A skin starts sharp, by the share `sag`."""
    t = _seconds(6 * ring, rate)
    phase = _phase(hertz * (1 + sag * _fall(t, 0.015)), rate)
    wave = knock * hiss(hertz + 1500, 0.9, len(t), rate) * _fall(t, 0.006)
    for multiple, strength, share in modes:
        if hertz * multiple * (1 + sag) < rate / 2:
            # Each mode pulls against the last; together they would push the speaker off centre.
            wave *= -1
            wave += strength * np.sin(multiple * phase) * _fall(t, ring * share)
    return _eased(0.6 * wave, rate)


def _call(
    hertz: float,
    rate: int,
    seconds: float,
    tune: tuple[float, ...],
    overtones: tuple[float, ...],
    rasp: float = 0,
) -> Wave:
    t = _seconds(seconds, rate)
    phase = _phase(hertz * np.interp(t, np.linspace(0, seconds, len(tune)), tune), rate)
    wave = np.zeros_like(t)
    for multiple, strength in enumerate(overtones, 1):
        if hertz * multiple * max(tune) < rate / 2:
            # Each mode pulls against the last; together they would push the speaker off centre.
            wave *= -1
            wave += strength * np.sin(multiple * phase)
    throat = 1 - rasp * np.sin(np.pi * 65 * t) ** 2
    return _eased(0.7 * wave * throat * np.sin(np.pi * (t / seconds) ** 0.6), rate)


def _seconds(length: float, rate: int) -> Wave:
    return np.linspace(0, length, round(length * rate), dtype=np.float32)


def _phase(hertz: NDArray[np.floating], rate: int) -> Wave:
    return (np.cumsum(hertz, dtype=np.float64) * (2 * np.pi / rate)).astype(np.float32)


def _fall(t: Wave, time: float) -> Wave:
    fall: Wave = np.exp(-(t / time).clip(max=30))  # the floor keeps slow subnormal floats out
    return fall


def _swell(t: Wave, peak: float) -> Wave:
    return np.e * t / peak * _fall(t, peak)


def _eased(wave: NDArray[np.floating], rate: int) -> Wave:
    rise, fall = round(0.0012 * rate), len(wave) // 5
    wave[:rise] *= np.linspace(0, 1, rise)
    wave[-fall:] *= np.linspace(1, 0, fall)
    return wave.astype(np.float32)
