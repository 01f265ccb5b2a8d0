"""Who wins."""

from collections import Counter
from math import inf

import pytest

from jungle_motion.events import Control, Lost
from jungle_motion.games.cards.board import Choosing
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Tiebreak
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import Racing
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench

either_input = pytest.mark.parametrize("swinging", [False, True], ids=["keys", "swings"])


def duel(first, second, **how):
    bench = Bench("1y", "1o", **how)
    shown = bench.flip(2)
    bench.grab(0, shown + first)
    bench.grab(1, shown + second)
    return bench


@either_input
@pytest.mark.parametrize(("times", "winner"), [((0.40, 0.41), 0), ((0.41, 0.40), 1)])
def test_ten_milliseconds_decide_a_duel(swinging, times, winner):
    verdict = duel(*times, swinging=swinging).verdict()
    assert (verdict.reason, verdict.hand, verdict.losers) == (Reason.MATCH, winner, (1 - winner,))
    assert verdict.photo_finish


@pytest.mark.parametrize("seed", range(12))
def test_a_grab_that_waits_to_hear_the_other_end_of_its_cable_still_counts(seed):
    verdict = duel(0.40, 0.43, swinging=True, cabled=True, seed=seed).verdict()
    assert [entry.hand for entry in verdict.entries] == [0, 1]


def test_reaction_times_run_from_the_frame_that_showed_the_card():
    verdict = duel(0.431, 0.5).verdict()
    assert [entry.reaction for entry in verdict.entries] == pytest.approx([0.431, 0.5])
    assert not verdict.photo_finish


def test_a_slow_tv_is_taken_off_the_reaction():
    assert duel(0.5, 0.6, screen_lag=0.1).verdict().entries[0].reaction == pytest.approx(0.4)


@pytest.mark.parametrize(("slower", "winner"), [(0.69, 1), (0.71, 0)])
def test_a_handicap_is_added_to_the_onset(slower, winner):
    assert duel(0.4, slower, handicaps=[0.3]).verdict().hand == winner


def test_a_contest_waits_for_a_rival_only_so_long():
    bench = duel(0.4, 5.0, handicaps=[0.2])
    opened = bench.t + 0.4
    assert bench.verdict().t == pytest.approx(opened + timing.GRAB_WINDOW + 0.2, abs=0.01)


def test_the_winner_shows_before_the_contest_closes():
    bench = duel(0.4, 5.0)
    bench.run(0.45)
    assert isinstance(bench.sight.phase, Racing)
    assert bench.sight.phase.winner == 0


def test_in_a_dead_heat_more_fingers_win():
    bench = duel(0.400, 0.404)
    bench.button(1, Control.SPARE_1, bench.t + 0.1, held=inf)
    verdict = bench.verdict()
    assert (verdict.hand, verdict.tiebreak) == (1, Tiebreak.FINGERS)


def test_with_nothing_else_between_them_the_earlier_wins_a_dead_heat():
    verdict = duel(0.404, 0.400).verdict()
    assert (verdict.hand, verdict.tiebreak) == (1, Tiebreak.EARLIER)


def test_an_exact_tie_is_drawn_by_the_seed():
    verdicts = [duel(0.4, 0.4, seed=seed).verdict() for seed in range(30)]
    assert {verdict.tiebreak for verdict in verdicts} == {Tiebreak.DRAW}
    assert min(Counter(verdict.hand for verdict in verdicts)[hand] for hand in (0, 1)) >= 8


def test_a_grab_that_began_before_a_card_counted_slides_it_back():
    bench = Bench("1y 4y", "1o")
    bench.flip(2)
    covered = bench.flip()
    bench.grab(1, covered + timing.REACTION - 0.02)
    assert bench.verdict().reason is Reason.MATCH
    assert str(bench.table.draw[0][0]) == "4y"


def test_a_gap_in_a_rivals_samples_voids_the_contest():
    bench = duel(0.4, 0.5, swinging=True)
    shown = bench.t
    bench.tamper = lambda hand, s: None if hand == 1 and 0.2 < s.t - shown < 0.45 else s
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.SIGNAL_LOST, 1)


def test_a_gap_in_a_bystanders_samples_voids_nothing():
    bench = Bench("1y", "1o", "4y", "7y", swinging=True)
    shown = bench.flip(2)
    bench.tamper = lambda hand, sample: None if hand == 3 else sample
    bench.grab(1, shown + 0.4)
    assert bench.verdict().reason is Reason.MATCH


def test_an_unplugged_gamepad_voids_the_contest():
    bench = duel(0.4, 5.0)
    bench.game.feed(Lost(bench.t + 0.005, "c1"))
    assert bench.verdict().reason is Reason.SIGNAL_LOST


def test_the_last_to_place_a_hand_loses_and_mashing_does_not_place():
    bench = Bench("4y", "hands", "7y", "13y")
    shown = bench.flip(2)
    for number in range(30):
        bench.press(2, shown + 0.02 + 0.1 * number)
    for hand, after in ((3, 0.5), (0, 0.6), (1, 1.5)):
        bench.press(hand, shown + after)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand, verdict.losers) == (Reason.HANDS, 3, (2,))


def test_with_automatic_flips_one_key_does_everything():
    bench = Bench("4y", "hands", flipping=Flipping.AUTOMATIC)
    shown = bench.until(lambda: bench.sight.board.up == (1, 1))
    bench.grab(1, shown + 0.4)
    bench.grab(0, shown + 0.5)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.losers) == (Reason.HANDS, (0,))


def three_way_win(**house):
    bench = Bench("1y", "1o", "1g", "4y", **house)
    bench.grab(0, bench.flip(3) + 0.4)
    return bench


@pytest.mark.parametrize(("presses", "piles"), [(0, [3, 5, 4]), (2, [3, 4, 5])])
def test_the_winner_may_choose_who_takes_the_cards(presses, piles):
    bench = three_way_win(winner_chooses=True)
    asked = bench.until(lambda: isinstance(bench.sight.phase, Choosing))
    for number in range(presses):
        bench.press(0, asked + 0.4 * (number + 1))
    assert bench.verdict().t == pytest.approx(asked + timing.CHOICE, abs=0.02)
    assert [len(pile) for pile in bench.table.draw[:3]] == piles


def test_the_winner_is_not_asked_unless_the_house_wants_it():
    bench = three_way_win()
    assert bench.verdict().t - bench.verdicts[0].entries[0].onset < 0.7
