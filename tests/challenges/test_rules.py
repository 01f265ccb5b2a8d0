"""Draw, Pass and Listen, move by move."""

from functools import reduce

import pytest
from msgspec.structs import replace

from jungle_motion.games.draw import Draw
from jungle_motion.games.hot_coconut import TANGLED, HotCoconut
from jungle_motion.games.listen import APART, Listen
from jungle_motion.levels import Level
from jungle_motion.referee.calls import Gesture, Move
from jungle_motion.referee.gaps import Gap, Gaps
from jungle_motion.referee.setup import HouseRules
from tests.challenges.trials import setup_for

QUICK, CUB = Level.QUICK, Level.CUB


def dealt(rules, *levels, seed=1, lag=0.0, **more):
    setup = setup_for(rules.name, levels, [False] * len(levels), seed)
    setup = replace(setup, house=HouseRules(screen_lag=lag))
    return rules(0.0, tuple(range(len(levels))), setup, **more)


def grabbed(game, *grabs):
    """Each is a time and a hand."""
    moves = (Move(t, hand, Gesture.GRAB) for t, hand in sorted(grabs))
    return reduce(lambda game, move: game.after(move) if game.counts(move) else game, moves, game)


def test_in_draw_the_first_grab_wins_and_a_false_start_is_final():
    game = dealt(Draw, *[QUICK] * 4)
    totem, decoy = game.script.totems[0], game.script.pops[0]
    game = grabbed(game, (decoy.t + 0.3, 0), (totem + 0.2, 0), (totem + 0.5, 1), (totem + 0.4, 2))
    assert game.ended().ranking == ((2,), (1,), (0,), (3,))
    assert game.caught(game.grab_of(0)) is decoy.decoy


def test_in_draw_a_little_ones_totem_comes_first_and_a_heart_pays_for_one_false_start():
    game = dealt(Draw, CUB, QUICK)
    little, quick = game.script.totems.values()
    assert little < quick
    game = grabbed(game, (game.starts, 0), (quick + 0.3, 0), (quick + 0.31, 1))
    assert game.ended().ranking == ((0,), (1,))


@pytest.mark.parametrize(("lag", "is_early"), [(0.0, False), (0.2, True)])
def test_in_draw_nobody_can_grab_before_a_slow_tv_has_shown_the_totem(lag, is_early):
    game = dealt(Draw, QUICK, QUICK, lag=lag)
    assert game.is_early(Move(game.script.totems[0] + 0.25, 0, Gesture.GRAB)) == is_early


@pytest.mark.parametrize(("unplugs", "ranked"), [(-0.1, ((1,), (2,))), (0.1, ((1,), (2,), (0,)))])
def test_unplugging_after_a_false_start_excuses_nothing(unplugs, ranked):
    game = dealt(Draw, *[QUICK] * 3)
    slip, totem = game.starts + 0.3, game.script.totems[0]
    game = dealt(Draw, *[QUICK] * 3, gaps=Gaps((Gap(0, slip + unplugs),)))
    assert grabbed(game, (slip, 0), (totem + 0.3, 1), (totem + 0.4, 2)).ended().ranking == ranked


def test_in_pass_a_thrown_coconut_lands_on_another_and_bursts_there():
    game = dealt(HotCoconut, QUICK, QUICK)
    (first,) = game.volleys.catches
    assert game.ended().losers == (first.hand,)
    assert grabbed(game, (first.lands + 0.3, first.hand)).ended().losers == (1 - first.hand,)


def test_in_pass_a_flick_at_nothing_tangles_the_paws_for_a_while():
    game = dealt(HotCoconut, QUICK, QUICK)
    (first,) = game.volleys.catches
    early = first.lands - 0.2, first.hand
    assert len(grabbed(game, early, (first.lands + 0.3, first.hand)).volleys.catches) == 1
    assert len(grabbed(game, early, (first.lands + TANGLED, first.hand)).volleys.catches) == 2


@pytest.mark.parametrize("players", range(2, 9))
def test_in_listen_the_parrot_tries_everyone_once_but_a_little_one(players):
    for seed in range(5):
        game = dealt(Listen, CUB, *[QUICK] * (players - 1), seed=seed)
        assert [len(game.calls_for(hand)) for hand in game.hands] == [3, *[2] * (players - 1)]
        animals = [call.animal for call in game.calls]
        assert {animals.count(seat.animal) for seat in game.setup.seats} == {3}
        assert all(len({*animals[n : n + APART]}) == APART for n in range(len(animals) - APART))


def test_in_listen_answering_the_parrot_costs_more_than_being_slow_and_silence_most():
    game = dealt(Listen, *[QUICK] * 4)
    times, fooled = {0: 0.4, 1: 1.0, 2: 0.3}, game.setup.seats[2].animal
    answers = [(call.t + t, hand) for hand, t in times.items() for call in game.calls_for(hand)]
    (prank,) = (call for call in game.calls if call.animal is fooled and call.is_a_prank)
    game = grabbed(game, (prank.t + 0.3, 2), *answers)
    assert game.ended().ranking == ((0,), (1,), (2,), (3,))
    assert [hand for hand in game.hands if game.fell_for_the_parrot(hand)] == [2]
