import numpy as np
import pytest

from benchmarks.detector_signals import Hand, swings_in
from jungle_motion.motion.practice import Practice, Stage
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.sensor import Sensor


def practised(strength, every=2.0):
    hand, practice = Hand(np.random.default_rng(1)), Practice()
    for at in np.arange(every, 7, every):
        hand.swing(at, strength)
    for row in hand.record(7).tolist():
        practice.feed(*row)
    return practice


def test_after_three_practice_grabs_a_childs_swing_counts():
    practice = practised(1.2)
    grab = Hand(np.random.default_rng(2)).swing(1, 1.1).record(2)
    assert practice.stage is Stage.DONE
    assert (len(swings_in(grab)), len(swings_in(grab, practice.threshold))) == (0, 1)


def test_a_show_of_strength_never_makes_grabbing_harder():
    assert practised(7).threshold == DEFAULT_THRESHOLD


def test_practice_waits_for_a_still_hand():
    assert practised(3, every=0.7).stage is Stage.STILL


def test_a_plausible_factory_calibration_is_used():
    sensor = Sensor.for_controller("remote", (120, 130, 125), (145, 157, 151))
    assert sensor.to_g(120, 157, 73) == (0, 1, -2)


@pytest.mark.parametrize(
    ("zero", "one"),
    [(None, None), ((0,) * 3, (0,) * 3), ((255,) * 3, (255,) * 3), ((128,) * 3, (179, 179, 128))],
)
def test_a_bad_one_falls_back_to_the_usual(zero, one):
    assert Sensor.for_controller("nunchuk", zero, one).to_g(128, 128, 179) == (0, 0, 1)
