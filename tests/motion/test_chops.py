"""Swings in which the wrist turns. benchmarks/detector_fairness.py measures the same at length."""

import numpy as np
import pytest

from benchmarks.detector_signals import POOR, Chop, Hand, cabled_swings, swings_in
from jungle_motion.motion.detector import GrabDetector
from jungle_motion.motion.meter import Meter
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD

SLAP = 3  # The shape with the faintest push beside its brake, which a turn dwarfs soonest.


def hand(seed):
    return Hand(np.random.default_rng(seed))


def reading(samples):
    """The meter's highest level."""
    meter = Meter()
    return max(meter.add(*row) or meter.level for row in samples.tolist())


def cancelled_chops():
    """Chops of 2.3 g that read under the threshold, as the turn works against the push.

    Those that hardly change the controller's weight are left out: they read just as a tilt does.
    """
    chops = (hand(seed).chop(1, 2.3, Chop.CARRIED, 140, 0.4, 4).record(2.5) for seed in range(30))
    felt = (rows for rows in chops if np.ptp(np.linalg.norm(rows[:, 1:], axis=1)) > 0.6)
    found = [samples for samples in felt if reading(samples) < DEFAULT_THRESHOLD]
    assert len(found) >= 3
    return found


@pytest.mark.parametrize(
    ("kind", "share"), [(Chop.ARC, 0.95), (Chop.CARRIED, 0.95), (Chop.STRAIGHT, 0.85)]
)
def test_even_the_hardest_chops_are_mostly_timed_from_the_push(kind, share):
    chops = [
        hand(degrees).chop(1, 2.4, kind, degrees, 0.35, SLAP).record(2)
        for degrees in range(80, 161, 2)
    ]
    timed = [[1 < swing.onset < 1.05 for swing in swings_in(samples)] for samples in chops]
    assert timed.count([True]) >= share * len(chops)


def test_a_chop_counts_by_the_arms_strength_though_its_turn_cancels_it():
    for samples in cancelled_chops():
        told = []
        detector = GrabDetector(on_dismissed=told.append)
        [swing] = [swing for row in samples.tolist() if (swing := detector.feed(*row))]
        assert (swing.onset, told) == (pytest.approx(1.03, abs=0.01), [])
        assert swing.strength == pytest.approx(2.3, abs=0.4)
        assert swings_in(samples[samples[:, 0] <= swing.decided]) == [swing]


def test_a_cancelled_chop_is_told_from_a_tug():
    for samples in cancelled_chops():
        resting, pulling = hand(0).record(2.5), hand(0).swing(0.95, 9).record(2.5)
        assert len(cabled_swings((samples, resting))[0]) == 1
        assert cabled_swings((samples, pulling))[0] == []


def test_a_quick_turn_is_no_grab_though_it_reads_as_one():
    turns = [hand(seed).chop(1, 0.7, Chop.STRAIGHT, 150, 0.25).record(2) for seed in range(20)]
    strong = [samples for samples in turns if reading(samples) > DEFAULT_THRESHOLD]
    assert len(strong) >= 5
    assert sum(bool(swings_in(samples)) for samples in strong) <= 1


@pytest.mark.parametrize("kind", Chop)
def test_the_horizon_keeps_its_word_through_a_chop(kind):
    for seed in range(15):
        dice = np.random.default_rng(seed)
        turn = dice.uniform(60, 180), dice.uniform(0.2, 0.7)
        detector = GrabDetector()
        for row in Hand(dice).chop(1, dice.uniform(1, 3), kind, *turn).record(2.2, POOR).tolist():
            promised = detector.horizon
            if swing := detector.feed(*row):
                assert promised <= swing.onset <= swing.decided
            assert promised <= detector.horizon
