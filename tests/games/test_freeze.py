"""Freeze!: the last to stop gets the mango."""

from statistics import fmean

import pytest

from jungle_motion.games.freeze import Freeze
from jungle_motion.referee.calls import Gesture
from tests.games.staging import every, moves, played, staged


def dancing(game, hand, late, step=0.15, phase=0.0):
    spells = (every(step, d.starts + 0.3 + phase, d.stops + late) for d in game.dances)
    return moves(hand, Gesture.PRESS, [t for spell in spells for t in spell])


def mangoes(game):
    return [sum(halt.mango for halt in game.halts[hand]) for hand in game.hands]


def test_the_last_to_stop_gets_each_mango():
    game = staged(Freeze, 3)
    game = played(game, dancing(game, 0, 0.4), dancing(game, 1, 0.2), dancing(game, 2, 0.6))
    assert mangoes(game) == [0, 0, 3]
    assert game.ranking == ((1,), (0,), (2,))


def test_not_dancing_is_worse_than_never_stopping():
    game = staged(Freeze, 4)
    mashing = moves(1, Gesture.PRESS, every(0.02, game.starts, game.ends))
    game = played(game, dancing(game, 0, 0.4), mashing, dancing(game, 3, -0.4))
    assert mangoes(game) == [0, 3, 3, 3]
    assert game.ranking == ((0,), (1,), (2, 3))
    assert len(game.moves_of(1)) <= 10 * (game.ends - game.starts) + 1


@pytest.mark.parametrize("step", [0.12, 0.25, 0.4])
def test_slow_steps_do_not_pass_for_a_quick_stop(step):
    game = staged(Freeze)
    games = [played(game, dancing(game, 0, 0.4, step, step * n / 20)) for n in range(20)]
    lates = [halt.late for each in games for halt in each.halts[0] if halt.late is not None]
    assert fmean(lates) == pytest.approx(0.4, abs=0.02)


def test_whoever_swings_cannot_dance_on_a_button():
    game = staged(Freeze, swinging=[0])
    assert not played(game, dancing(game, 0, 0.3)).moves


def test_a_heart_keeps_off_one_mango():
    game = staged(Freeze, little=1)
    assert mangoes(played(game, dancing(game, 0, 0.2), dancing(game, 1, 0.6))) == [0, 2]
