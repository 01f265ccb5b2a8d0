"""When the referee cannot know, it says so. When it can, a broken stream changes nothing."""

from collections import deque

import pytest

from jungle_motion.events import Alive, Lost
from jungle_motion.motion.acts import Why
from jungle_motion.referee.game_events import Unheard
from jungle_motion.referee.sight import Racing
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench
from tests.referee.test_contests import duel, either_input


def delay_samples(bench, late_hand, seconds):
    """From now on. They keep their stamps."""
    held = deque()

    def tamper(hand, sample):
        if hand != late_hand:
            return sample
        held.append(sample)
        return held.popleft() if held[0].t <= sample.t - seconds else None

    bench.tamper = tamper


@pytest.mark.parametrize("late", [0.1, 0.3, 0.45])
def test_a_swing_whose_samples_come_late_still_wins(late):
    bench = duel(0.5, 0.45, swinging=True)
    delay_samples(bench, 1, late)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.MATCH, 1)


@pytest.mark.parametrize("late", [0.55, 0.8, 2.0])
def test_samples_that_come_later_than_their_controller_promised_void_the_duel(late):
    bench = duel(0.5, 0.45, swinging=True)
    delay_samples(bench, 1, late)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.SIGNAL_LOST, 1)


def test_a_swing_that_came_too_late_to_count_is_shown_as_such():
    bench = Bench("1y", "1o", swinging=True)
    delay_samples(bench, 1, 0.8)
    bench.grab(1, bench.flip(2) + 0.4)
    bench.until(lambda: bench.sight.set_aside)
    assert [(each.hand, each.why) for each in bench.sight.set_aside] == [(1, Why.SIGNAL_LAG)]
    assert bench.sight.resting == {1}


def test_a_swinging_hand_that_sends_no_samples_but_is_alive_does_not_hold_the_referee_up():
    bench = duel(0.4, 9.0, swinging=True)
    bench.tamper = lambda hand, s: Alive(s.t, s.controller) if hand == 1 else s
    assert bench.verdict().reason is Reason.SIGNAL_LOST


def test_a_swing_that_is_lost_whole_in_a_gap_voids_the_duel():
    bench = duel(1.6, 0.4, swinging=True)
    shown = bench.t
    bench.tamper = lambda hand, s: None if hand == 1 and 0.3 < s.t - shown < 1.0 else s
    assert bench.verdict().reason is Reason.SIGNAL_LOST


@either_input
@pytest.mark.parametrize("after", [0.0, 0.2, 0.5])
def test_unplugging_once_the_winner_shows_voids_nothing(swinging, after):
    bench = duel(0.4, 9.0, swinging=swinging, handicaps=[0.2])
    bench.until(lambda: isinstance(bench.sight.phase, Racing) and bench.sight.phase.winner == 0)
    gone = bench.t + after + 0.005
    bench.tamper = lambda hand, sample: None if hand == 1 and sample.t > gone else sample
    bench.plan(gone, lambda: bench.game.feed(Lost(gone, "c1")))
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.MATCH, 0)


@pytest.mark.parametrize(("gone", "reason"), [(0.5, Reason.SIGNAL_LOST), (0.9, Reason.HANDS)])
def test_the_last_hand_cannot_escape_the_totem_by_unplugging(gone, reason):
    bench = Bench("4y", "hands", "7y")
    shown = bench.flip(2)
    bench.press(0, shown + 0.4)
    bench.press(1, shown + 0.7)
    bench.plan(shown + gone, lambda: bench.game.feed(Lost(shown + gone, "c2")))
    assert bench.verdict().reason is reason


@pytest.mark.parametrize(("until", "reason"), [(0.2, Reason.MATCH), (0.4, Reason.INTERRUPTED)])
def test_presses_that_were_stamped_after_a_freeze_decide_nothing(until, reason):
    bench = duel(0.4, 0.4)
    bench.game.feed(Unheard(bench.t + 0.005, bench.t + until))
    assert bench.verdict().reason is reason
