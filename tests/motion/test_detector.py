"""The detector, on generated hands. benchmarks/detector_*.py measure the same at length."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.detector_signals import POOR, SENSORS, Hand, Link, cabled_swings, swings_in
from jungle_motion.motion.detector import GrabDetector
from jungle_motion.motion.horizon import LONGEST_LAG
from jungle_motion.motion.sensitivity import presets
from jungle_motion.motion.strokes import SHAPES

AHEAD = np.array([0.0, 1.0, 0.0])
every_shape = pytest.mark.parametrize("shape", range(SHAPES))


def hand(seed=1, kind="remote"):
    return Hand(np.random.default_rng(seed), kind)


def onset(samples, **how):
    [swing] = swings_in(samples, **how)
    return swing.onset


@every_shape
def test_a_strong_arm_a_gentle_one_and_a_clipping_nunchuk_get_the_same_onset(shape):
    arms = [(2.2, "remote"), (6.0, "remote"), (4.5, "nunchuk")]
    onsets = [
        onset(hand(seed, kind).swing(1, strength, shape).record(2))
        for seed, (strength, kind) in enumerate(arms)
    ]
    assert np.ptp(onsets) < 0.008


@pytest.mark.parametrize(("shape", "latest"), list(enumerate([0.012, 0.01, 0.017, 0.037, 0.037])))
def test_a_swing_is_timed_from_its_start_as_a_key_is_from_its_press(shape, latest):
    """The last two shapes creep at first: after 30 ms, they have not moved a millimetre."""
    onsets = [onset(hand(seed).swing(1, 3, shape).record(2)) for seed in range(5)]
    assert 0 < min(onsets) - 1 <= max(onsets) - 1 < latest


def test_a_sharp_push_and_one_that_leans_in_first_are_timed_by_their_speed():
    """Both leave rest at 1 s, but the second is half-way up its push 40 ms after the first."""
    up = np.array([0.0, 0.0, 1.0])

    def reach(seed, leaning):
        arm = hand(seed).lobe(1, 0.8 * up, 0.06) if leaning else hand(seed)
        push = 1.04 if leaning else 1
        return arm.lobe(push, 3 * AHEAD, 0.08).lobe(push + 0.08, -1.2 * AHEAD, 0.2).record(2)

    for seed in range(5):
        assert onset(reach(seed, True)) - onset(reach(seed, False)) < 0.02


def slow_swing(seed, strength):
    """A long push, a longer brake and a sharp rebound, as people's slow strokes have."""
    arm = hand(seed)
    for at, g, seconds in (1, 0.35, 0.25), (1.25, -0.7, 0.35), (1.6, 0.55, 0.2):
        arm.lobe(at, strength * g * arm.gravity, seconds)
    return arm.record(3)


@pytest.mark.parametrize("seed", range(3))
def test_a_slow_swing_is_timed_from_its_push_though_only_its_end_reaches_the_threshold(seed):
    [gentle], [strong] = swings_in(slow_swing(seed, 2.2)), swings_in(slow_swing(seed, 6))
    assert gentle.onset == pytest.approx(strong.onset, abs=0.01)
    assert strong.onset < strong.decided - 0.2 < 1.1 < 1.6 < gentle.decided


BEFORE_THE_SWING = {
    "raising the controller": lambda hand: hand.tilt(1.2, 60, 0.4),
    "fidgeting": lambda hand: hand.fidget(0, 0.3, 3),
    "wagging": lambda hand: hand.shake(1, 0.7, 0.6, 4),
    "stirring": lambda hand: hand.stir(1, 0.7, 0.6, 2.5),
    "a twitch": lambda hand: hand.swing(1.2, 1.2),
}


@pytest.mark.parametrize("before", BEFORE_THE_SWING.values(), ids=BEFORE_THE_SWING)
def test_moving_beforehand_usually_earns_no_time(before):
    plain = onset(hand().swing(1.6, 3.5).record(2.3))
    onsets = [onset(before(hand(seed)).swing(1.6, 3.5).record(2.3)) for seed in range(5)]
    assert sorted(onsets)[1] == pytest.approx(plain, abs=0.025)


@pytest.mark.parametrize("g", [0.3, 0.5])
def test_the_speed_of_a_circling_hand_is_not_counted_towards_its_swing(g):
    plain = onset(hand().swing(1.6, 3.5).record(2.3))
    stirred = [hand(seed).stir(1, g, 0.6, 2.5).swing(1.6, 3.5).record(2.3) for seed in range(9)]
    assert np.median([onset(samples) for samples in stirred]) > plain - 0.006


def test_a_hand_that_keeps_waving_holds_the_horizon_back_only_once():
    detector, lags = GrabDetector(), []
    for row in hand().shake(1, 0.7, 3, 3).record(4).tolist():
        assert not detector.feed(*row)
        lags.append(row[0] - detector.horizon)
    assert max(lags[:95]) < 0.1 < max(lags[250:]) < 0.45 < max(lags)


@pytest.mark.parametrize("rate", [50, 100, 200, 250])
def test_neither_the_rate_nor_a_poor_link_moves_an_onset(rate):
    link = Link(rate, POOR.jitter, POOR.loss)
    clean = onset(hand().swing(3, 3).record(4))
    onsets = [onset(hand(seed).swing(3, 3).record(4, link)) for seed in range(9)]
    assert np.median(onsets) == pytest.approx(clean, abs=0.004)


@pytest.mark.parametrize("kind", ["joy-con", "dualshock", "phone"])
@pytest.mark.parametrize("strength", [2.2, 12])
def test_the_kind_of_sensor_does_not_move_an_onset(kind, strength):
    remote = onset(hand().swing(3, 3).record(4))
    onsets = [onset(hand(seed, kind).swing(3, strength).record(3.6, POOR)) for seed in range(3)]
    assert np.median(onsets) == pytest.approx(remote + SENSORS[kind].age / 2, abs=0.004)


def test_the_sensitivity_does_not_move_an_onset():
    samples = hand().swing(1, 4).record(2)
    onsets = [onset(samples, threshold=threshold) for threshold in presets().values()]
    assert len(onsets) == 5
    assert np.ptp(onsets) < 0.002


@pytest.mark.parametrize("again", ["delivered twice", "read twice"])
def test_repeated_samples_do_not_move_an_onset(again):
    samples = hand().swing(1, 3).record(2)
    repeated = samples.repeat(2, axis=0)
    if again == "read twice":
        repeated[1::2, 0] += 0.005
    assert onset(repeated) == pytest.approx(onset(samples), abs=0.005)


DISTURBANCES = {
    "tilt": lambda hand: hand.tilt(1, 90, 0.4),
    "sip": lambda hand: hand.tilt(1, 100, 0.8).tilt(2, -100, 0.6),
    "button": lambda hand: hand.knock(1, 1, 0.03),
    "tap": lambda hand: hand.knock(1, 3, 0.02),
    "rumble": lambda hand: hand.rumble(1, 0.5, 0.5),
}


@pytest.mark.parametrize("disturb", DISTURBANCES.values(), ids=DISTURBANCES)
def test_a_disturbance_is_no_grab_and_hides_none(disturb):
    for seed in range(5):
        samples = disturb(hand(seed)).swing(3, 3).record(4, POOR)
        assert onset(samples) == pytest.approx(3, abs=0.015)


def test_the_arm_coming_back_is_no_grab_but_the_next_swing_is():
    swung = hand().swing(1, 4, 0, AHEAD).swing(1.8, 3, 0, -AHEAD).swing(3, 4, 0, AHEAD)
    assert [round(swing.onset) for swing in swings_in(swung.record(4))] == [1, 3]


@pytest.mark.parametrize("lag", [-0.1, 0, 0.1])
@pytest.mark.parametrize(("share", "grabs"), [(0.25, 0), (0.6, 1)], ids=["tug", "true grab"])
def test_a_tug_down_the_cable_is_told_from_a_grab(share, grabs, lag):
    remote = hand(1).swing(1, 8).record(2)
    nunchuk = hand(2, "nunchuk").swing(1.03, 8 * share).record(2)
    assert len(swings_in(nunchuk, 1.2)) == 1
    assert [len(swings) for swings in cabled_swings((remote, nunchuk), 1.2, lag)] == [1, grabs]


@every_shape
@pytest.mark.parametrize(("strength", "grabs"), [(2, 0), (3.5, 1)], ids=["tug", "true grab"])
def test_a_tug_is_told_from_a_grab_when_the_nunchuk_clips(strength, grabs, shape):
    for seed in range(6):
        remote = hand(seed).swing(1.03, strength, shape).record(2)
        nunchuk = hand(seed + 10, "nunchuk").swing(1, 8, shape).record(2)
        assert len(cabled_swings((remote, nunchuk))[0]) == grabs


@every_shape
def test_a_log_that_is_cut_at_the_decision_gives_the_same_grab(shape):
    samples = hand().swing(1, 3, shape).record(2)
    [swing] = swings_in(samples)
    assert swings_in(samples[samples[:, 0] <= swing.decided]) == [swing]


def test_a_swing_tells_its_strength_and_how_the_controller_pointed():
    lowered = hand()
    lowered.gravity = np.array([0, -0.5, 0.866])
    [swing] = swings_in(lowered.swing(1, 3).record(2))
    assert swing.strength == pytest.approx(3, abs=0.2)
    assert swing.pitch == pytest.approx(-30, abs=4)
    assert max(swing.curve[:5]) < 0.3 < 1 < max(swing.curve)


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.floats(0, 0.4))
def test_whatever_a_hand_does_the_horizon_keeps_its_word_and_keeps_up(seed, loss):
    dice = np.random.default_rng(seed)
    wild = Hand(dice, dice.choice(["remote", "nunchuk"]))
    for at in dice.uniform(0, 3, 6):
        wild.swing(at, dice.uniform(0.5, 8), dice.integers(SHAPES)).knock(3 - at, 3, 0.02)
    detector = GrabDetector()
    for row in wild.record(4, Link(100, 0.03, loss)).tolist():
        promised = detector.horizon
        if swing := detector.feed(*row):
            assert promised <= swing.onset <= swing.decided == row[0]
        assert max(promised, row[0] - LONGEST_LAG) <= detector.horizon


@every_shape
@pytest.mark.parametrize(
    ("degrees", "downward"), [(0, True), (40, True), (65, False), (180, False)]
)
def test_a_slap_is_a_swing_that_goes_mostly_down_in_any_grip(degrees, downward, shape):
    arm = hand(shape)
    level = np.cross(arm.gravity, arm.any_direction())
    level /= np.linalg.norm(level)
    way = np.sin(np.radians(degrees)) * level - np.cos(np.radians(degrees)) * arm.gravity
    [swing] = swings_in(arm.swing(1, 3, shape, way).record(2))
    assert swing.downward is downward


def test_a_stream_that_stops_tells_a_swing_under_way_from_fidgeting():
    def may_have_begun(samples):
        detector = GrabDetector()
        assert not any(detector.feed(*row) for row in samples.tolist())
        assert detector.horizon < 1.7
        return detector.swing_may_have_begun()

    assert may_have_begun(hand().fidget(0, 0.4, 3).record(2)) > 1.8
    whole = hand().fidget(0, 0.4, 3).swing(1.75, 4, 4).record(3)
    assert may_have_begun(whole[whole[:, 0] < 2]) == pytest.approx(onset(whole), abs=0.02)
