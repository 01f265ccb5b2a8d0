"""The slap, the tug of war and the instant replay."""

import pytest
from msgspec.structs import replace

from jungle_motion.events import Control
from jungle_motion.games.tug import Tug
from jungle_motion.motion.strokes import stroke
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Tiebreak
from jungle_motion.referee.sight import Playing, Replaying
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench
from tests.referee.test_contests import duel, either_input


def slapping(times):
    def tamper(hand, sample):
        down = 3 * stroke(sample.t - times.get(hand, 0))
        return replace(sample, z=sample.z - round(26 * down))

    return tamper


def test_those_who_swing_play_hands_with_a_slap():
    bench = Bench("4y", "hands", "7y", swinging=True)
    shown = bench.flip(2)
    bench.tamper = slapping({2: shown + 0.4, 0: shown + 0.9})
    bench.press(1, shown + 0.7)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand, verdict.losers) == (Reason.HANDS, 2, (0,))


def test_a_forward_swing_at_hands_is_still_a_foul():
    bench = Bench("4y", "hands", "7y", swinging=True)
    shown = bench.flip(2)
    bench.tamper = slapping({2: shown + 0.4})
    bench.grab(0, shown + 0.9)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.GRABBED_ON_HANDS, 0)


@either_input
@pytest.mark.parametrize("keener", [0, 1])
def test_a_dead_heat_goes_to_whoever_tugs_more(swinging, keener):
    bench = duel(0.4, 0.4, swinging=swinging, tug_of_war=True)
    began = bench.until(lambda: isinstance(bench.sight.phase, Tug))
    for hand in (0, 1):
        every = 0.15 if hand == keener else 0.2
        for t in (began + 0.3 + every * number for number in range(int(2 / every))):
            if swinging:
                bench.plan(t, lambda t=t, hand=hand: bench.arms[hand].pull(t))
            else:
                bench.button(hand, Control.GRAB, t)
    verdict = bench.verdict()
    assert (verdict.hand, verdict.losers) == (keener, (1 - keener,))
    assert verdict.tiebreak is Tiebreak.TUG_OF_WAR


def test_a_clear_win_needs_no_tug_of_war():
    assert duel(0.41, 0.4, tug_of_war=True).verdict().tiebreak is None


@pytest.mark.parametrize(("skips", "longest"), [(False, 5.0), (True, 3.0)])
def test_a_photo_finish_is_replayed_until_someone_presses(skips, longest):
    bench = duel(0.40, 0.42, replays=True)
    verdict = bench.verdict()
    began = bench.until(lambda: isinstance(bench.sight.phase, Replaying))
    if skips:
        bench.button(0, Control.GRAB, began + 0.5)
    assert longest - 0.3 < bench.until_playing() + timing.FLIP - verdict.t <= longest


def test_a_clear_win_is_not_replayed():
    bench = duel(0.4, 0.5, replays=True)
    bench.verdict()
    bench.run(2)
    assert isinstance(bench.sight.phase, Playing)
