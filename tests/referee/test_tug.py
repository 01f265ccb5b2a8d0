"""Neither a dropout nor a second button decides a tug of war."""

import pytest

from jungle_motion.events import Button, Control, Lost
from jungle_motion.games.tug import Tug
from jungle_motion.rules.rulings import Reason
from tests.referee.test_contests import duel


def tug(swinging=False):
    bench = duel(0.4, 0.4, swinging=swinging, tug_of_war=True)
    bench.until(lambda: isinstance(bench.sight.phase, Tug))
    return bench


def pull(bench, hand, rate, after=0.2, control=Control.FLIP, key=""):
    for t in (bench.t + after + number / rate for number in range(int(2.6 * rate))):
        if bench.arms:
            bench.plan(t, lambda t=t: bench.arms[hand].pull(t))
        for down in () if bench.arms else (True, False):
            button = Button(t, f"c{hand}", control, down, key)
            bench.plan(t, lambda button=button: bench.game.feed(button))


@pytest.mark.parametrize("dropper", [0, 1])
@pytest.mark.parametrize("after", [0.3, 0.8, 1.3, 1.8, 2.3])
def test_a_short_dropout_leaves_the_tug_to_the_quicker_hand(after, dropper):
    bench = tug(swinging=True)
    pull(bench, 0, 8)
    pull(bench, 1, 6.5)
    since = bench.t + after
    bench.tamper = lambda hand, s: None if hand == dropper and 0 < s.t - since < 0.6 else s
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.MATCH, 0)


@pytest.mark.parametrize(("gone", "reason"), [(0, Reason.SIGNAL_LOST), (1, Reason.MATCH)])
def test_a_battery_that_dies_voids_the_tug_unless_its_hand_was_behind(gone, reason):
    bench = tug()
    pull(bench, 0, 8)
    pull(bench, 1, 4)
    bench.plan(bench.t + 1, lambda: bench.game.feed(Lost(bench.t, f"c{gone}")))
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (reason, 0)


@pytest.mark.parametrize("second", [{"control": Control.GRAB}, {"key": "x"}])
def test_two_buttons_at_five_a_second_lose_to_one_at_seven(second):
    bench = tug()
    pull(bench, 0, 5)
    pull(bench, 0, 5, after=0.3, **second)
    pull(bench, 1, 7)
    assert bench.verdict().hand == 1


def test_a_turbo_button_scores_no_more_than_a_finger_could():
    bench = tug()
    pull(bench, 0, 50)
    bench.run(2.85)
    assert 25 < bench.sight.phase.score(0) < 38
