"""What the detector sets aside and says so, and when it takes a hand to be still."""

import numpy as np
import pytest

from benchmarks.detector_signals import Hand
from jungle_motion.motion.detector import Dismissal, GrabDetector
from jungle_motion.motion.strokes import SHAPES

AHEAD, UP = np.array([0.0, 1.0, 0.0]), np.array([0.0, 0.0, 1.0])
GRAB, BACK, SOFT = "grab", Dismissal.ARM_BACK, Dismissal.TOO_SOFT


def hand(seed=1):
    return Hand(np.random.default_rng(seed))


def outcomes(samples, threshold=1.85):
    told = []
    detector = GrabDetector(threshold, lambda dismissed: told.append(dismissed.why))
    for row in samples.tolist():
        if detector.feed(*row):
            told.append(GRAB)
    return told


# Each swing is its time, its strength, its direction, and what should come of it.
STORIES = {
    "a hard pull back": [(1, 3, AHEAD, GRAB), (1.9, 6, -AHEAD, BACK)],
    "the arm drops": [(1, 3, AHEAD, GRAB), (1.9, 4, -UP, BACK)],
    "a rebound": [(1, 6, AHEAD, GRAB), (1.7, 2.4, AHEAD, BACK)],
    "a second grab": [(1, 3, AHEAD, GRAB), (1.7, 3, AHEAD, GRAB)],
    "a late pull back": [(1, 4, AHEAD, GRAB), (4, 3, -AHEAD, BACK), (4.8, 3, AHEAD, GRAB)],
    "a brisk late pull back": [(1, 3, AHEAD, GRAB), (3, 3, AHEAD, GRAB), (5.5, 3, -AHEAD, BACK)],
    "a cheer, then the pull back": [
        *((at, 3, AHEAD, GRAB) for at in (1, 3)),
        (4.6, 3, UP, GRAB),
        (6.3, 2.5, -AHEAD, BACK),
    ],
    "grabs every which way": [(1, 3, UP, GRAB), (3, 3, AHEAD, GRAB), (5.5, 3, -AHEAD, GRAB)],
    "only one pull back": [(1, 4, AHEAD, GRAB), (2, 3, -AHEAD, BACK), (3, 3, -AHEAD, GRAB)],
    "a soft pull back": [(1, 4, AHEAD, GRAB), (2, 1.3, -AHEAD, None), (4, 3, -AHEAD, GRAB)],
    "a cheer, then the usual grab": [
        (1, 3, AHEAD, GRAB),
        (3, 4, UP, GRAB),
        (3.9, 3, AHEAD, GRAB),
        (4.8, 3, -AHEAD, BACK),
    ],
    "a very late pull back": [(1, 3, AHEAD, GRAB), (6, 3, -AHEAD, GRAB), (7, 3, AHEAD, GRAB)],
    "to and fro on a beat": [
        (1 + 0.7 * n, 3, (-1) ** n * AHEAD, BACK if n % 2 else GRAB) for n in range(8)
    ],
    "too soft, then harder": [(1, 1.3, AHEAD, SOFT), (2, 3, AHEAD, GRAB)],
    "far too soft": [(1, 0.7, AHEAD, None)],
    "a wind-up": [(1, 1.2, -AHEAD, None), (1.45, 4, AHEAD, GRAB)],
    "a wobble after a grab": [(1, 4, AHEAD, GRAB), (1.5, 1.2, UP, None)],
}


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_each_swing_is_a_grab_or_is_dismissed_with_its_reason(story):
    for shape in range(SHAPES):
        arm = hand(shape)
        for at, strength, direction, _ in story:
            arm.swing(at, strength, shape, direction)
        assert outcomes(arm.record(story[-1][0] + 1.2)) == [what for *_, what in story if what]


def test_a_soft_swing_tells_a_threshold_that_would_catch_it():
    told = []
    detector = GrabDetector(1.85, told.append)
    rows = hand().swing(1, 1.3).swing(3, 1.3, 0, AHEAD).record(4).tolist()
    assert not any(detector.feed(*row) for row in rows[:200])
    [soft] = told
    assert (soft.t, soft.strength) == pytest.approx((1.02, 1.3), abs=0.1)
    assert detector.horizon > 1.9
    detector.threshold = 0.8 * soft.strength
    assert any(detector.feed(*row) for row in rows[200:])


@pytest.mark.parametrize("threshold", [0.8, 1.2, 1.85])
def test_fidgets_taps_and_tilts_are_no_near_miss(threshold):
    for seed in range(4):
        arm = hand(seed).fidget(1, 0.3, 3).knock(5, 3, 0.02).tilt(6, 90, 0.4)
        assert outcomes(arm.record(7.5), threshold) == []


def test_a_tug_is_told_once():
    told = []
    remote, nunchuk = GrabDetector(), GrabDetector(1.2, told.append)
    remote.cable_to(nunchuk)
    pull, tug = hand(1).swing(1, 8).record(3), hand(2).swing(1.03, 2).record(3)
    for one, other in zip(pull.tolist(), tug.tolist(), strict=False):
        remote.feed(*one)
        assert not nunchuk.feed(*other)
    assert [dismissed.why for dismissed in told] == [Dismissal.TUG]


def test_a_swing_whose_link_stalls_is_told_as_late():
    samples = hand().swing(1, 4).record(3)
    assert outcomes(samples[(samples[:, 0] < 1.17) | (samples[:, 0] > 2)]) == [Dismissal.SIGNAL_LAG]


def test_the_follow_through_shows_while_it_lasts():
    detector, blind = GrabDetector(), []
    for row in hand().swing(1, 3).record(2).tolist():
        if swing := detector.feed(*row):
            grab = swing
        if detector.following_through:
            blind.append(row[0])
    assert blind[0] == grab.decided
    assert blind[-1] == pytest.approx(grab.onset + 0.51, abs=0.011)


def test_a_fidgeting_hand_is_still_and_a_cheering_one_is_not():
    def last_still(arm):
        detector = GrabDetector()
        for row in arm.record(4).tolist():
            detector.feed(*row)
        return detector.last_still

    assert last_still(hand().fidget(0, 0.4, 4)) > 3.9
    assert last_still(hand().fidget(1, 1.5, 3)) < 1.1
