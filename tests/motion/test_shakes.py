"""Counting the strokes of a shaken controller."""

import numpy as np
import pytest

from benchmarks.detector_signals import POOR, SENSORS, Hand
from jungle_motion.motion.shakes import Shakes


def hand(seed=1, kind="remote"):
    return Hand(np.random.default_rng(seed), kind)


def strokes(samples):
    shakes = Shakes()
    return sum(shakes.feed(*row) for row in samples.tolist())


@pytest.mark.parametrize("kind", SENSORS)
@pytest.mark.parametrize("hertz", [2, 5, 8])
def test_each_turn_counts_once_however_hard_and_with_whatever_controller(kind, hertz):
    for seed, g in enumerate((0.9, 2, 8)):
        shaken = hand(seed, kind).shake(1, g, 2, hertz).record(3, POOR)
        assert 4 * hertz - 2 <= strokes(shaken) <= 4 * hertz


def test_rumble_fidgets_tilts_and_taps_count_for_nothing():
    for seed in range(5):
        arm = hand(seed).rumble(1, 0.5, 1).fidget(3, 0.3, 1).tilt(5, 90, 0.4).knock(7, 3, 0.02)
        assert strokes(arm.record(8, POOR)) == 0
