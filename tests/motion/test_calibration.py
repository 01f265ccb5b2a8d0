import numpy as np
import pytest

from benchmarks.detector_signals import Hand, swings_in
from jungle_motion.animals import Animal
from jungle_motion.controllers.wiimote.protocol.devices import remote
from jungle_motion.events import Sample
from jungle_motion.motion.calibration import Stage
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.sensor import calibrated, usual_accelerometer
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.practice import Practice


def practised(strength, every=2.0):
    hand, player = Hand(np.random.default_rng(1)), Player(Animal.FROG, remote("a"))
    practice = Practice(player)
    practice.calibrate(0.0)
    for at in np.arange(every, 7, every):
        hand.swing(at, strength)
    for t, *reading in hand.record(7).tolist():
        practice.feed(Sample(t, "a", *player.device.accelerometer.to_counts(*reading)))
    return practice


def test_after_three_practice_grabs_a_childs_swing_counts():
    practice = practised(1.2)
    grab = Hand(np.random.default_rng(2)).swing(1, 1.1).record(2)
    assert practice.calibration is None
    assert (len(swings_in(grab)), len(swings_in(grab, practice.player.threshold))) == (0, 1)


def test_a_show_of_strength_never_makes_grabbing_harder():
    assert practised(7).player.sensitivity.threshold_g == DEFAULT_THRESHOLD


def test_practice_waits_for_a_still_hand():
    assert practised(3, every=0.7).calibration.stage is Stage.STILL


def test_a_plausible_factory_calibration_is_used():
    sensor = calibrated(usual_accelerometer("remote"), (120, 130, 125), (145, 157, 151))
    assert sensor.to_g(120, 157, 73) == (0, 1, -2)


@pytest.mark.parametrize(
    ("zero", "one"),
    [(None, None), ((0,) * 3, (0,) * 3), ((255,) * 3, (255,) * 3), ((128,) * 3, (179, 179, 128))],
)
def test_a_bad_one_falls_back_to_the_usual(zero, one):
    assert calibrated(usual_accelerometer("nunchuk"), zero, one).to_g(128, 128, 179) == (0, 0, 1)
