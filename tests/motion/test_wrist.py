"""The stirs, beats and rolls that challenges read from a swinging hand."""

import numpy as np
import pytest

from benchmarks.detector_signals import POOR, SENSORS, Hand
from jungle_motion.motion.acts import Beat, RollLeft, RollRight, Stir
from jungle_motion.motion.meter import Meter
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.strokes import SHAPES
from jungle_motion.motion.wrist import STIR_EVERY, Wrist

# Which way is up, and which way is the player's right, in the controller's own axes.
GRIPS = {
    "face up": ((0, 0, 1), (1, 0, 0)),
    "face down": ((0, 0, -1), (-1, 0, 0)),
    "upright": ((0, 1, 0), (1, 0, 0)),
    "raised": ((0, 0.707, 0.707), (1, 0, 0)),
    "drooping": ((0, -0.6, 0.8), (1, 0, 0)),
    "on its left side": ((1, 0, 0), (0, 0, -1)),
    "on its right side": ((-1, 0, 0), (0, 0, 1)),
}


def hand(seed, kind="remote"):
    return Hand(np.random.default_rng(seed), kind)


def acts(samples, *kinds):
    wrist, meter, found = Wrist(0), Meter(), []
    for t, *reading in samples.tolist():
        meter.add(t, *reading)
        found += wrist.feed(t, tuple(reading), meter.level, DEFAULT_THRESHOLD)
    return [act for act in found if not kinds or isinstance(act, kinds)]


@pytest.mark.parametrize("kind", SENSORS)
def test_a_hand_that_is_held_still_does_nothing(kind):
    assert acts(hand(1, kind).record(5, POOR)) == []


@pytest.mark.parametrize("kind", SENSORS)
def test_a_dance_stirs_throughout_and_no_longer_however_wild(kind):
    for seed, (g, hertz) in enumerate(((0.5, 2), (1.5, 3), (6, 5))):
        danced = hand(seed, kind).shake(1, g, 2, hertz).record(4, POOR)
        times = [stir.t for stir in acts(danced, Stir)]
        assert times[0] < 1.15 and 2.9 < times[-1] < 3.21
        assert STIR_EVERY <= min(np.diff(times)) <= max(np.diff(times)) < 0.3


@pytest.mark.parametrize("kind", SENSORS)
@pytest.mark.parametrize("shape", range(SHAPES))
def test_each_flick_is_one_beat_and_keeps_its_rhythm(kind, shape):
    rhythm = np.array([1, 1.42, 2.26, 2.68, 3.1])
    for seed, g in enumerate((2.2, 4)):
        arm = hand(seed, kind)
        down = arm.any_direction()
        for at in rhythm:
            arm.swing(at, g, shape, down)
        arm.swing(1.85, g / 4, 0, -down)  # In the rest, the stick is brought back up.
        onsets = [beat.t for beat in acts(arm.record(4, POOR), Beat)]
        assert onsets == pytest.approx(rhythm + 0.03, abs=0.05)


@pytest.mark.parametrize("grip", GRIPS)
@pytest.mark.parametrize("crooked", [-20, 0, 20])
def test_a_roll_has_the_same_side_in_any_grip(grip, crooked):
    up, right = GRIPS[grip]
    times = np.arange(0, 3, 0.01)
    degrees = np.interp(times, (0.5, 0.7, 1.5, 1.7, 2.3, 2.5), (0, 20, 20, -10, -10, 10))
    roll = np.radians(crooked + degrees)
    readings = np.outer(np.cos(roll), up) - np.outer(np.sin(roll), right)
    rolls = acts(np.column_stack([times, readings]), RollLeft, RollRight)
    turns = {(int(roll.t), type(roll)) for roll in rolls}
    assert turns == {(0, RollRight), (1, RollLeft), (2, RollRight)}
