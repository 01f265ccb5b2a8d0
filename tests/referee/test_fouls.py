"""Who is fouled, and above all who is not."""

from math import sin

import pytest
from msgspec.structs import replace

from jungle_motion.motion.acts import Why
from jungle_motion.referee import timing
from jungle_motion.rules.rulings import Outcome, Reason
from tests.referee.support import Bench


@pytest.mark.parametrize(
    ("piles", "hand", "reason"),
    [
        (["1y", "4y"], 0, Reason.NO_MATCH),
        (["1y", "2y"], 0, Reason.LOOK_ALIKE),
        (["1y", "4y", "4o", "7y"], 0, Reason.NOT_YOUR_MATCH),
        (["freeze", "4y", "4o", "7y"], 1, Reason.FROZEN),
        (["colour", "4y", "4o", "7g"], 1, Reason.COLOURS_COUNT),
        (["pass", "4y", "7o", "4g"], 1, Reason.PASSED),
        (["1y", "hands"], 0, Reason.GRABBED_ON_HANDS),
    ],
)
def test_a_wrong_grab_is_told_why(piles, hand, reason):
    bench = Bench(*piles)
    bench.grab(hand, bench.flip(len(piles)) + 0.5)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (reason, hand)
    assert not any(bench.table.up)


def test_a_guess_gains_nothing():
    bench = Bench("1y", "1o")
    bench.grab(0, bench.flip(2) + timing.REACTION - 0.02)
    assert bench.verdict().reason is Reason.TOO_EARLY


def test_a_handicap_neither_makes_nor_excuses_a_foul():
    bench = Bench("1y", "1o", "4y", "7y", handicaps=[0.5])
    shown = bench.flip(2)
    bench.grab(0, shown + 0.4)
    bench.grab(2, shown + 0.5)
    assert (bench.verdict().reason, bench.verdicts[0].hand) == (Reason.MATCH, 0)


@pytest.mark.parametrize(("late", "forgiven"), [(0.65, True), (0.75, False)])
def test_a_grab_for_a_match_that_was_just_covered_is_forgiven(late, forgiven):
    bench = Bench("1y 4y", "1o")
    bench.grab(1, bench.flip(3) + timing.REACTION + late)
    assert bench.stays_quiet() == forgiven


def test_a_grab_at_a_bare_table_does_nothing():
    bench = Bench("1y", "1o")
    bench.grab(1, bench.t + 0.1)
    assert bench.stays_quiet()


@pytest.mark.parametrize("swinging", [False, True])
def test_a_late_grab_while_the_cards_are_gathered_does_nothing(swinging):
    bench = Bench("4y", "1y", "1o", "7y", swinging=swinging)
    shown = bench.flip(3)
    bench.grab(1, shown + 0.4)
    bench.grab(2, shown + 1.4)
    bench.grab(0, shown + 2.4)
    bench.run(6)
    assert [(verdict.reason, verdict.hand) for verdict in bench.verdicts] == [(Reason.MATCH, 1)]


def test_a_cheering_winner_is_not_fouled_until_they_have_been_still():
    bench = Bench("4y", "1y", "1o", "7y", swinging=True)
    shown = bench.flip(3)
    bench.grab(1, shown + 0.4)

    def cheer(hand, sample):
        waving = hand == 1 and 1 < sample.t - shown < 7
        return replace(sample, x=sample.x + round(50 * sin(20 * sample.t))) if waving else sample

    bench.tamper = cheer
    bench.verdict()
    assert bench.stays_quiet(9)
    bench.grab(1, bench.t + 0.1)
    assert bench.verdict().reason is Reason.NO_MATCH


@pytest.mark.parametrize(("topples", "reason"), [(False, Reason.MATCH), (True, Reason.TOPPLED)])
def test_a_wild_swing_topples_the_totem_only_if_the_house_says_so(topples, reason):
    bench = Bench("1y", "1o", swinging=True, usual_strength=1.0, topples=topples)
    bench.grab(0, bench.flip(2) + 0.4)
    assert bench.verdict().reason is reason


def next_grab(bench, hand, cards):
    bench.until_playing()
    bench.run(0.5)
    bench.grab(hand, bench.flip(cards) + 0.4)


def test_at_three_a_hand_that_fouls_twice_running_sits_out_and_is_told_so():
    bench = Bench("1y 4y 7y", "13o 16o 1o", "19g 22g 25g")
    for _ in range(2):
        next_grab(bench, 2, cards=3)
        assert bench.verdict().outcome is Outcome.FOUL
    next_grab(bench, 2, cards=2)
    assert bench.stays_quiet(1)
    assert [(each.hand, each.why) for each in bench.sight.set_aside] == [(2, Why.FOULING)]
    assert bench.sight.resting == {2}
