"""Who is in a tug of war, and that only pulling decides it."""

import pytest

from jungle_motion.events import Button, Control, Lost
from jungle_motion.games.tug import WARNING, Tug
from jungle_motion.referee import timing
from jungle_motion.referee.sight import Judged, Playing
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


PARTY = {"tug_of_war": True, "tug_within": timing.TUG_WITHIN, "even_tugs": True, "replays": True}


def even_tug(second=0.435, **rules):
    bench = duel(0.4, second, **PARTY, **rules)
    bench.until(lambda: isinstance(bench.sight.phase, Tug))
    return bench


def test_at_a_party_a_close_duel_goes_to_a_tug_and_is_not_replayed():
    bench = even_tug()
    pull(bench, 0, 5, after=WARNING + 0.2)
    pull(bench, 1, 6, after=WARNING + 0.2)
    verdict = bench.verdict()
    assert (verdict.hand, verdict.losers, verdict.tuggers) == (1, (0,), (0, 1))
    bench.until(lambda: not isinstance(bench.sight.phase, Judged))
    assert isinstance(bench.sight.phase, Playing)


def test_the_screen_names_no_winner_while_a_rival_can_still_force_a_tug():
    bench = duel(0.4, 0.435, **PARTY)
    while not isinstance(bench.sight.phase, Tug):
        assert getattr(bench.sight.phase, "winner", None) is None
        bench.step()


def test_a_duel_that_is_not_close_has_no_tug():
    verdict = duel(0.445, 0.4, **PARTY).verdict()
    assert (verdict.hand, verdict.tuggers) == (1, ())


def test_a_grab_that_did_not_wait_for_a_bubble_forces_no_tug():
    verdict = duel(0.4, 0.42, bubbles=(1.0, 0), **PARTY).verdict()
    assert (verdict.reason, verdict.hand, verdict.tuggers) == (Reason.MATCH, 0, ())


def test_pulls_during_the_warning_count_for_nothing_and_a_draw_goes_to_the_first_grab():
    bench = even_tug()
    for number in range(5):
        bench.press(1, bench.t + 0.1 + 0.15 * number)
    assert bench.verdict().hand == 0


@pytest.mark.parametrize("rate", [3, 4.5, 6])
def test_a_shake_there_and_back_scores_as_one_press(rate):
    scores = []
    for swinging in (False, True):
        bench = even_tug(second=0.4, swinging=swinging)
        pull(bench, 0, rate * (1 + swinging), after=WARNING + 0.2)
        bench.run(WARNING + 2.9)
        scores.append(bench.sight.phase.score(0))
    assert abs(scores[0] - scores[1]) <= 1 < scores[0]


@pytest.mark.parametrize(("rate", "winner"), [(3.5, 0), (5, 1)])
def test_a_little_one_wins_by_pulling_hard_for_their_age(rate, winner):
    bench = even_tug(head_starts=(0, 0.37))
    pull(bench, 0, 6, after=WARNING + 0.2)
    pull(bench, 1, rate, after=WARNING + 0.2)
    assert bench.verdict().hand == winner
