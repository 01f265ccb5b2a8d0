"""A few seeded games of each cheat. benchmarks/cheats.py plays enough to count the wins."""

import pytest

from tests.cheating import feints, strategies
from tests.cheating.people import Restless
from tests.cheating.table import Table, play_evening

EQUALS = Table.of("cup quick quick")  # A cup's games are the shortest.


@pytest.mark.parametrize("cheat", [strategies.Beat, strategies.ToAndFro, strategies.Foul])
def test_blind_grabs_are_fouled_and_lose_and_the_game_ends(cheat):
    (game,) = play_evening(cheat, EQUALS, [0]).games
    assert (game.ended, game.won) == (True, 0)
    assert game.fouls >= 3


@pytest.mark.parametrize(
    ("cheat", "games"),
    [
        (strategies.Pause, 8),
        (strategies.UnplugWhenBeaten, 8),
        (strategies.UnplugAtEachCard, 6),
        (strategies.CutTheSignal, 3),
        (strategies.Twitch, 3),
    ],
)
def test_a_cheat_wins_about_half_of_its_duels_at_best(cheat, games):
    results = play_evening(cheat, EQUALS, range(games)).games
    assert all(game.ended for game in results)
    duels, won = sum(game.duels for game in results), sum(game.duels_won for game in results)
    assert won - duels / 2 < 1.2 * duels**0.5


def test_a_guesser_fouls_more_often_than_they_win_a_duel_and_loses():
    results = play_evening(strategies.Guess, Table.of("family quick quick"), range(3)).games
    assert all(game.ended and not game.won for game in results)
    assert sum(game.fouls for game in results) > sum(game.duels_won for game in results)


def test_whoever_feints_all_the_time_loses_most_of_their_duels():
    results = play_evening(feints.AlwaysFeints, EQUALS, range(6)).games
    assert all(game.ended for game in results)
    won, duels = sum(game.duels_won for game in results), sum(game.duels for game in results)
    assert 0 < won < 0.4 * duels


def test_a_restless_honest_player_is_not_fouled():
    (game,) = play_evening(Restless, EQUALS, [0]).games
    assert (game.ended, game.fouls) == (True, 0)
    assert game.duels >= 4
