"""A quicker player waits for a slower rival's bubble to pop (rule 30)."""

import pytest

from jungle_motion.referee import timing
from jungle_motion.rules.options import Options
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench
from tests.referee.test_contests import either_input

BUBBLE = 0.9


def race(*piles, grabs, bubbles=(BUBBLE, 0), **house):
    """All flip, and then `grabs` has the seconds after which each hand goes."""
    bench = Bench(*piles, bubbles=bubbles, **house)
    shown = bench.flip(len(piles))
    for hand, seconds in grabs.items():
        bench.grab(hand, shown + seconds)
    verdict = bench.verdict()
    return bench, (verdict.reason, verdict.hand)


@either_input
@pytest.mark.parametrize(
    ("grabs", "result"),
    [
        ({0: 0.5}, (Reason.MATCH, 0)),
        ({0: 0.7, 1: 0.8}, (Reason.MATCH, 0)),
        ({0: 1.0, 1: 0.95}, (Reason.MATCH, 1)),
        ({1: 0.8}, (Reason.BUBBLE, 1)),
    ],
)
def test_the_first_grab_wins_unless_it_did_not_wait(swinging, grabs, result):
    assert race("1y", "1o", grabs=grabs, swinging=swinging)[1] == result


def test_following_an_arm_that_did_not_wait_changes_nothing():
    alone, followed = (race("1y", "1o", grabs=g)[0] for g in ({1: 0.5}, {1: 0.5, 0: 0.7}))
    assert alone.table == followed.table


def test_not_waiting_costs_that_duel_and_no_other_pile():
    bench, result = race("1y", "4p", "1o", grabs={2: 0.5}, bubbles=(BUBBLE, 0, 0))
    assert result == (Reason.BUBBLE, 2)
    assert [bench.table.cards_of(hand) for hand in range(3)] == [3, 4, 5]
    assert bench.table.up[1]


@pytest.mark.parametrize(
    ("bubbles", "reason"),
    [
        ((0, BUBBLE, 0), Reason.MATCH),
        ((BUBBLE, 0, BUBBLE), Reason.MATCH),
        ((0.6, 0, BUBBLE), Reason.MATCH),
        ((BUBBLE, 0, 0.6), Reason.BUBBLE),
    ],
)
def test_only_a_rivals_bigger_bubble_is_waited_for(bubbles, reason):
    assert race("1y", "4p", "1o", grabs={2: 0.4}, bubbles=bubbles)[1] == (reason, 2)


def test_a_bubble_that_wins_a_duel_is_gone_until_its_owner_loses_one():
    bench, results = Bench("1y 4y 7y", "1o 4o 7o", bubbles=(BUBBLE, 0)), []
    for grabber in (0, 1, 1):
        bench.grab(grabber, bench.flip(2) + 0.5)
        results.append(bench.verdict().reason)
        bench.until_playing()
    assert results == [Reason.MATCH, Reason.MATCH, Reason.BUBBLE]


def test_nobody_waits_at_an_in():
    assert race("1y", "in", grabs={1: 0.3})[1] == (Reason.IN, 1)


def test_a_slow_tv_shows_the_pop_later_and_so_it_counts_later():
    assert race("1y", "1o", grabs={1: 1.0}, screen_lag=0.2)[1] == (Reason.BUBBLE, 1)


def test_a_match_cannot_be_buried_before_the_bubble_has_popped():
    bench = Bench("1y", "1o", bubbles=(BUBBLE, 0), pace=0.4)
    shown = bench.flip(2)
    assert bench.flip() - shown == pytest.approx(BUBBLE + timing.AFTER_A_BUBBLE, abs=0.02)


def test_a_match_that_stands_is_not_waited_for_again_at_the_next_card():
    assert race("1y", "1o", "4p", grabs={1: 0.3}, bubbles=(BUBBLE, 0, 0))[1] == (Reason.MATCH, 1)


def test_cutting_the_signal_while_waiting_voids_nothing():
    bench = Bench("1y", "1o", bubbles=(BUBBLE, 0), swinging=True)
    shown = bench.flip(2)
    bench.tamper = lambda hand, sample: None if hand and sample.t < shown + 0.8 else sample
    bench.grab(0, shown + 0.6)
    assert bench.verdict().reason is Reason.MATCH


@pytest.mark.parametrize("bubbles", [(1,), (-1, 0), (3, 0), (float("nan"), 0)])
def test_bubbles_that_no_game_has_are_refused(bubbles):
    with pytest.raises(ValueError, match="bubble"):
        Options(bubbles=bubbles).check_hands(2)
