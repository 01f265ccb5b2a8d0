"""Balance!: a totem stays up only for as long as it is steered."""

from math import inf

import pytest

from jungle_motion.games.balance import PRESS_TAKES, Balance
from jungle_motion.referee.calls import Gesture, Move
from tests.games.staging import every, moves, played, staged


def steered(game, hand):
    """By buttons, at once and without fail."""
    for t in every(0.05, game.starts, game.starts + game.length):
        goes_right = game.totems[hand].heading(t - game.starts) > 0
        if game.counts(move := Move(t, hand, Gesture.PRESS if goes_right else Gesture.GRAB)):
            game = game.after(move)
    return game


@pytest.mark.parametrize("seed", range(4))
def test_only_steering_keeps_it_up(seed):
    game = staged(Balance, 4, seed=seed)
    drumming = [
        moves(2, gesture, every(0.24, game.starts + offset, game.ends))
        for gesture, offset in ((Gesture.PRESS, 0), (Gesture.GRAB, 0.12))
    ]
    assert all(totem.falls < 3 for totem in game.totems.values())
    assert played(game, moves(1, Gesture.GRAB, [game.starts])).totems[1].falls < 3
    assert played(game, *drumming).totems[2].falls < 4
    assert steered(game, 0).ended().ranking[0] == (0,)


def test_a_steady_hand_lasts_to_the_end():
    assert steered(staged(Balance, 1), 0).totems[0].falls == inf


def test_it_ends_soon_after_the_last_fall():
    game = staged(Balance)
    assert game.ends - game.starts - game.totems[0].falls < 1


def test_a_roll_and_a_press_steer_alike():
    game = staged(Balance, swinging=[0], seed=1)
    at = game.starts + 0.3
    rolled = played(game, moves(0, Gesture.LEFT, [at + PRESS_TAKES]))
    pressed = played(staged(Balance, seed=1), moves(0, Gesture.PRESS, [at]))
    assert rolled.totems[0].falls == pytest.approx(pressed.totems[0].falls)
    assert rolled.totems[0].falls != game.totems[0].falls


def test_only_a_change_of_side_is_recorded():
    game = staged(Balance, swinging=[0])
    rolls = moves(0, Gesture.RIGHT, every(0.15, game.starts, game.starts + 0.6))
    assert len(played(game, rolls, moves(0, Gesture.PRESS, [game.starts + 0.7])).moves) == 1


def test_a_heart_stands_it_up_once():
    totems = staged(Balance, little=0).totems
    assert totems[0].forgiven == pytest.approx(totems[1].falls)
    assert totems[0].tilt_at(totems[0].forgiven) == pytest.approx(0)
    assert totems[0].forgiven < totems[0].falls < inf
