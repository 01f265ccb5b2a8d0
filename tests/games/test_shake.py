"""Shake!: coconuts for daring, and wasps for greed."""

from jungle_motion.games.shake import CHASE, Shake
from jungle_motion.referee.calls import Gesture
from tests.games.staging import every, moves, played, staged


def bursts(game, hand, seconds, stroke=0.15, gesture=Gesture.PRESS):
    starts = every(seconds + 1.2, game.starts, game.ends)
    return moves(hand, gesture, [t for at in starts for t in every(stroke, at, at + seconds)])


def hammering(game, hand):
    return moves(hand, Gesture.PRESS, every(0.02, game.starts, game.ends))


def test_daring_beats_timidity_and_greed():
    game = staged(Shake, 4)
    game = played(game, bursts(game, 0, 1.05), bursts(game, 1, 0.3), hammering(game, 2))
    assert game.ranking[0] == (0,) and game.ranking[-1] == (3,)
    assert [bool(game.tree(hand).stings) for hand in game.hands] == [False, False, True, False]


def test_shaking_faster_gains_nothing():
    game = staged(Shake)
    slow, fast = (played(game, bursts(game, 0, 1.0, stroke)).score(0) for stroke in (0.25, 0.1))
    assert slow >= fast > 8


def test_single_taps_bring_nothing_down():
    game = staged(Shake)
    assert played(game, moves(0, Gesture.PRESS, every(0.4, game.starts, game.ends))).score(0) == 0


def test_the_stung_drop_half_and_come_back_after_the_chase():
    game = staged(Shake)
    whole = played(game, hammering(game, 0))
    stung = whole.tree(0).stings[0]
    tree = played(game, [move for move in whole.moves if move.t <= stung]).tree(0)
    assert tree.coconuts == len(tree.drops) // 2 > 0
    assert stung + CHASE <= min(move.t for move in whole.moves if move.t > stung)


def test_a_heart_calms_the_wasps_once():
    game = staged(Shake, little=0)
    tree = played(game, hammering(game, 0)).tree(0)
    assert tree.forgiven < tree.stings[0] < game.ends


def test_whoever_swings_must_shake():
    game = staged(Shake, swinging=[0, 1])
    game = played(game, bursts(game, 0, 0.9), bursts(game, 1, 0.9, gesture=Gesture.SHAKE))
    assert game.score(0) == 0 < game.score(1)
