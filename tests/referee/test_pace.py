"""Flips, prompts, pauses and the host's undo."""

import pytest

from jungle_motion.referee import timing
from jungle_motion.referee.game_events import Pause, PauseAsked, Resume, Undo
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import Hidden, Playing
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench


@pytest.mark.parametrize("pace", [0.7, 1.2])
def test_nobody_can_bury_a_card_before_it_is_seen(pace):
    bench = Bench("1y", "4y", pace=pace)
    first = bench.flip()
    assert bench.flip() - first == pytest.approx(pace, abs=0.011)


def test_a_flip_out_of_turn_does_nothing():
    bench = Bench("1y", "4y")
    bench.press(1)
    bench.run(2)
    assert bench.sight.board.up == (0, 0)


@pytest.mark.parametrize(("flipping", "up"), [(Flipping.BY_HAND, 0), (Flipping.NUDGED, 1)])
def test_a_dawdler_is_nudged_and_then_flipped_for(flipping, up):
    bench = Bench("1y", "4y", flipping=flipping)
    assert not bench.sight.phase.nudge
    bench.run(timing.NUDGE)
    assert bench.sight.phase.nudge
    bench.run(timing.FLIP_FOR - timing.NUDGE)
    assert bench.sight.board.up == (up, 0)


def test_someone_who_has_walked_away_is_waited_for_only_once():
    bench = Bench("1y 7y 13y", "4y 16y 19y", flipping=Flipping.NUDGED)

    def wait_for_the_first_hand():
        began, up = bench.t, bench.sight.board.up
        return round(bench.until(lambda: bench.sight.board.up != up) - began, 1)

    assert wait_for_the_first_hand() == 9.5
    bench.flip()
    assert wait_for_the_first_hand() == 1.3
    bench.press(0)
    bench.flip()
    assert wait_for_the_first_hand() == 10


def test_asking_for_a_pause_leaves_time_to_answer_the_newest_card():
    bench = Bench("1y", "1o")
    shown = bench.flip(2)
    bench.game.feed(PauseAsked(shown + 0.005))
    bench.grab(1, shown + 1.5)
    bench.run(1)
    assert bench.sight.phase.pausing
    assert (bench.verdict().reason, bench.verdicts[0].hand) == (Reason.MATCH, 1)
    bench.until(lambda: bench.sight.halted)


@pytest.mark.parametrize("second", ["1o", "4o"])
def test_a_pause_takes_as_long_with_a_match_as_without_and_lets_no_card_up(second):
    bench = Bench("1y 7y", second)
    shown = bench.flip(2)
    bench.game.feed(PauseAsked(shown + 0.005))
    bench.press(0)
    assert bench.until(lambda: bench.sight.halted) - shown == pytest.approx(2, abs=0.011)
    assert bench.sight.board.up == (1, 1)


def test_a_match_is_never_pointed_out_while_someone_can_flip():
    bench = Bench("1y", "1o")
    bench.flip(2)
    bench.run(20)
    assert not bench.sight.phase.prompt


@pytest.mark.parametrize("card", ["in", "hands"])
def test_an_unanswered_card_gets_a_prompt(card):
    bench = Bench(card, "1o")
    shown = bench.flip()
    assert bench.until(lambda: bench.sight.phase.prompt) - shown == pytest.approx(5, abs=0.02)


def test_after_out_all_flip_on_the_count_of_three():
    bench = Bench("out", "1o", "4y", "7y")
    shown = bench.flip()
    together = bench.until(lambda: bench.sight.board.up != (1, 0, 0, 0))
    assert together - shown == pytest.approx(timing.COUNT, abs=0.02)
    assert bench.sight.board.up == (2, 1, 1, 1)


@pytest.mark.parametrize(("rival", "longest"), [("1o", 2.5), ("4o", 2.5)])
def test_the_next_card_can_follow_a_verdict_soon(rival, longest):
    bench = Bench("1y", rival)
    shown = bench.flip(2)
    bench.grab(0, shown + 0.40)
    bench.grab(1, shown + 0.41)
    verdict = bench.verdict()
    bench.until_playing()
    assert bench.flip() - verdict.t <= longest


def test_a_pause_hides_the_cards_stops_the_clock_and_ends_with_a_count():
    bench = Bench("1y", "1o")
    paused = bench.flip(2)
    bench.game.feed(Pause(paused + 0.005))
    bench.grab(0, paused + 1)
    assert bench.stays_quiet(20)
    assert bench.sight.phase == Hidden(pytest.approx(paused + 0.005), None)
    assert bench.game.referee.duration == pytest.approx(paused, abs=0.01)
    bench.game.feed(Resume(resumed := bench.t + 0.005))
    bench.grab(0, resumed + 1)
    uncovered = bench.until_playing()
    assert uncovered - resumed == pytest.approx(timing.COUNT, abs=0.011)
    bench.grab(1, uncovered + 0.4)
    assert (bench.verdict().reason, bench.verdicts[0].hand) == (Reason.MATCH, 1)


def test_nobody_escapes_a_contest_by_pausing():
    bench = Bench("1y", "1o", swinging=True)
    shown = bench.flip(2)
    bench.grab(0, shown + 0.4)
    bench.plan(shown + 0.55, lambda: bench.game.feed(Pause(shown + 0.55)))
    assert bench.verdict().hand == 0
    bench.run(4)
    assert isinstance(bench.sight.phase, Hidden)


def test_undo_puts_every_card_back():
    bench = Bench("1y", "2y")
    shown = bench.flip(2)
    bench.run(0.3)
    before = bench.table
    bench.grab(0, shown + 0.5)
    bench.verdict()
    bench.until_playing()
    bench.flip()
    for event in (Pause, Undo, Resume):
        bench.run(0.2)
        bench.game.feed(event(bench.t + 0.005))
    bench.run(3)
    assert isinstance(bench.sight.phase, Playing)
    assert (bench.table, bench.verdicts) == (before, ())
