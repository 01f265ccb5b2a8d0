"""Nobody is ignored in silence, and a swing that cannot foul cannot win."""

from math import sin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from jungle_motion.motion.acts import Grab, Why
from jungle_motion.motion.hand_reader import HandReader
from jungle_motion.referee import timing
from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.rulings import Outcome, Reason
from tests.referee.support import Bench


def told(bench):
    return [(each.hand, each.why) for each in bench.sight.set_aside]


@settings(max_examples=5)
@given(
    waits=st.lists(st.tuples(st.integers(0, 2), st.floats(0.01, 1.2)), min_size=18, max_size=18),
    cards=st.permutations(["1y", "1o", "1g", "1p", "4y", "4o", "4g", "in", "hands"]),
    pace=st.sampled_from([0.4, 0.7]),
)
def test_each_swing_is_counted_or_fouled_or_shown_as_set_aside(waits, cards, pace):
    piles = (" ".join(cards[hand::3]) for hand in range(3))
    bench = Bench(*piles, swinging=True, flipping=Flipping.AUTOMATIC, pace=pace)
    seats, swings, shown, t = bench.sight.seats, set(), set(), bench.t
    readers = [HandReader(seat.device, seat.threshold, hand) for hand, seat in enumerate(seats)]

    def overhear(hand, sample):
        swings.update((hand, act.t) for act in readers[hand].read(sample) if isinstance(act, Grab))
        return sample

    bench.tamper = overhear
    for hand, wait in waits:
        bench.grab(hand, t := t + wait)
    while bench.t < t + 4:
        bench.step()
        shown.update((each.hand, each.t) for each in bench.sight.set_aside)
    judged = {(entry.hand, entry.onset) for verdict in bench.verdicts for entry in verdict.entries}
    assert swings
    assert [
        (hand, onset)
        for hand, onset in swings
        if not any(h == hand and abs(t - onset) < 0.01 for h, t in judged | shown)
    ] == []


@pytest.mark.parametrize("beat", [0.7, 0.9, 1.1])
def test_an_excused_swing_earns_no_excuse_for_the_next(beat):
    bench = Bench("1y", "4y", swinging=True)
    for number in range(5):
        bench.grab(1, bench.t + 0.1 + number * beat)
    bench.run(0.3)
    bench.flip()
    verdict = bench.verdict()
    assert (verdict.outcome, verdict.hand) == (Outcome.FOUL, 1)


def test_a_hand_whose_covered_match_would_be_forgiven_cannot_win_meanwhile():
    bench = Bench("1y 4y", "1o 4o", pace=0.4)
    bench.flip(2)
    bench.press(1, bench.flip() + 0.05)
    shown = bench.until(lambda: bench.sight.board.up == (2, 2))
    bench.grab(1, shown + timing.REACTION + 0.02)
    bench.run(0.25)
    assert (bench.sight.resting, told(bench)) == ({0, 1}, [(1, Why.TOO_LATE)])
    assert bench.stays_quiet()
    assert (bench.sight.resting, bench.table.showing.may_grab) == (set(), {0, 1})


def test_a_hand_that_is_still_cheering_is_shown_resting_and_told_why():
    bench = Bench("1y 4y", "1o 4o", swinging=True)
    shown = bench.flip(2)
    bench.grab(0, shown + 0.4)
    bench.verdict()

    def wave(hand, sample):
        return replace(sample, x=sample.x + round(24 * sin(17 * sample.t))) if hand else sample

    bench.tamper = wave
    bench.until_playing()
    bench.grab(1, bench.flip(2) + 0.4)
    assert bench.sight.resting == {1}
    assert bench.stays_quiet(1.2)
    assert (1, Why.NOT_STILL) in told(bench)


def test_a_right_grab_counts_after_fidgeting():
    bench = Bench("1y 4y", "1o 4o", swinging=True)
    bench.tamper = lambda _, sample: replace(sample, x=sample.x + round(8 * sin(25 * sample.t)))
    for _ in range(2):
        bench.until_playing()
        bench.grab(1, bench.flip(2) + 0.4)
        assert (bench.verdict().reason, bench.verdicts[-1].hand) == (Reason.MATCH, 1)
        bench.run(0.5)


def test_a_loser_who_comes_after_the_verdict_is_told_too_late():
    bench = Bench("1y", "1o")
    shown = bench.flip(2)
    bench.grab(0, shown + 0.4)
    bench.grab(1, shown + 1.3)
    bench.run(1.5)
    assert told(bench) == [(1, Why.TOO_LATE)]


def test_fouling_at_each_turn_does_not_keep_the_turn_for_ever():
    bench = Bench("1y", "4y")
    for _ in range(3):
        bench.until_playing()
        bench.grab(0, bench.flip() + 0.3)
        assert bench.verdict().outcome is Outcome.FOUL
        bench.run(0.5)
    bench.until_playing()
    bench.grab(0, bench.flip() + 0.3)
    assert bench.stays_quiet(1)
    assert (bench.sight.resting, told(bench)) == ({0}, [(0, Why.NOT_NOW)])
    bench.grab(0, bench.flip() + 0.3)
    assert bench.verdict().outcome is Outcome.FOUL
    assert bench.table.cards_of(1) == 3
