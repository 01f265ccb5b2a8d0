from itertools import combinations, product

import numpy as np
import pytest

from jungle_motion.animals import Animal
from jungle_motion.ui.sound.device import RATE
from jungle_motion.ui.sound.effects import SCORES, effect, takes
from jungle_motion.ui.sound.grooves import GROOVES, PHRASE, STEPS, bar
from jungle_motion.ui.sound.synthesis import loudness
from jungle_motion.ui.sound.voices import CALLS, DECIBELS, call


def assert_clean(wave):
    """A click is a step, at either end or within, and a step reaches the top of the spectrum."""
    assert max(abs(wave[0]), abs(wave[-1])) < 1e-4
    assert abs(wave.mean()) < 2e-3
    top = np.fft.rfft(wave, 1 << len(wave).bit_length())
    top[: len(top) * 22_000 // (RATE // 2)] = 0
    assert abs(np.fft.irfft(top)).max() < 0.004


@pytest.mark.parametrize("cue", SCORES)
def test_every_cue_is_prompt_level_and_clean(cue):
    for take in takes(cue):
        wave = effect(cue, take, RATE)
        assert np.argmax(abs(wave) > 0.1 * abs(wave).max()) < 0.01 * RATE
        assert loudness(wave, RATE) == pytest.approx(SCORES[cue][0], abs=1.5)
        assert_clean(wave)


def test_no_two_cues_are_the_same():
    assert len({effect(cue, 1, RATE).tobytes() for cue in SCORES}) == len(SCORES)


def test_every_bar_is_whole_level_and_clean():
    for groove, number in product(GROOVES, set(PHRASE)):
        assert {len(part.split()[number]) for part in groove.parts} == {STEPS}
        wave = bar(groove, number, RATE)
        assert len(wave) == round(RATE * 240 / groove.tempo)
        assert loudness(wave, RATE) == pytest.approx(groove.decibels, abs=1.5)
        assert_clean(wave)


def test_every_call_is_level_and_clean():
    for animal, cue in product(Animal, CALLS):
        wave = call(animal, cue, RATE)
        assert loudness(wave, RATE) == pytest.approx(DECIBELS, abs=2), (animal, cue)
        assert_clean(wave)


@pytest.mark.parametrize("cue", CALLS)
def test_no_two_animals_have_a_like_spectrum(cue):
    def thirds_of_octaves(animal):
        power = abs(np.fft.rfft(call(animal, cue, RATE), RATE * 2)) ** 2
        edges = (2 * 100 * 2 ** (np.arange(20) / 3)).astype(int)
        bands = np.add.reduceat(power, edges)
        return bands / bands.sum()

    for one, other in combinations(Animal, 2):
        shared = np.minimum(thirds_of_octaves(one), thirds_of_octaves(other)).sum()
        assert shared < 0.8, (one, other)
