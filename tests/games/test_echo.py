"""Echo!: the rhythm counts, and a steady lag does not."""

import pytest

from jungle_motion.games.echo import PULSE, Echo
from jungle_motion.referee.calls import Gesture
from tests.games.staging import every, moves, played, staged


def answer(game, hand=0, lag=0.0, gesture=Gesture.PRESS):
    return moves(hand, gesture, [game.answers_from + mark + lag for mark in game.rhythm])


@pytest.mark.parametrize("lag", [-0.09, 0, 0.09])
def test_a_controller_that_is_always_a_little_early_or_late_costs_nothing(lag):
    game = staged(Echo)
    game = played(game, answer(game, lag=lag))
    assert game.score(0) == 100 and not game.slips(0)


def test_following_a_perfect_rival_earns_half_at_best():
    game = staged(Echo)
    assert played(game, answer(game, lag=0.2)).score(0) <= 50


@pytest.mark.parametrize("seed", range(8))
def test_a_metronome_scores_little_and_mashing_less_than_silence(seed):
    game = staged(Echo, 3, seed=seed)
    first = game.answers_from + game.rhythm[0]
    steady = moves(0, Gesture.PRESS, every(PULSE, first, game.ends - 0.1))
    game = played(game, steady, moves(1, Gesture.GRAB, every(0.1, game.starts, game.ends)))
    assert game.score(1) < game.score(2) == 0 and game.score(0) <= 60


def test_two_buttons_at_once_cancel_out():
    game = staged(Echo)
    assert played(game, answer(game), answer(game, gesture=Gesture.GRAB)).score(0) == 0


def test_drumming_along_with_the_parrot_is_free():
    game = staged(Echo)
    along = moves(0, Gesture.PRESS, [game.starts + mark for mark in game.rhythm])
    assert played(game, along, answer(game)).score(0) == 100


def test_a_heart_forgives_a_beat_in_the_wrong_place():
    game = staged(Echo, little=1)
    early = game.answers_from + game.rhythm[0] - 0.35
    slipped = [answer(game, hand)[1:] + moves(hand, Gesture.PRESS, [early]) for hand in (0, 1)]
    game = played(game, *slipped)
    assert len(game.slips(0)) == 2 and game.score(0) <= 60 < game.score(1) == 100


def test_whoever_swings_must_flick():
    game = staged(Echo, swinging=[0, 1])
    game = played(game, answer(game, 0), answer(game, 1, gesture=Gesture.BEAT))
    assert (game.score(0), game.score(1)) == (0, 100)
