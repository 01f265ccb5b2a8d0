"""A few seeded games of the cheats that aim at how a family is evened out."""

import pytest

from jungle_motion.levels import Level
from tests.cheating import levels_and_help as cheats
from tests.cheating.people import Unmarked
from tests.cheating.table import Table, play_evening


def games(kind, table, count):
    played = play_evening(kind, Table.of(table), range(count)).games
    assert all(game.ended for game in played)
    return played


@pytest.mark.parametrize("table", ["family cub quick", "classic easy expert", "cup cub easy quick"])
def test_following_an_arm_wins_no_duel(table):
    played = games(cheats.Follower, table, 2)
    assert sum(game.duels for game in played) >= 4
    assert sum(game.duels_won for game in played) == 0


@pytest.mark.parametrize(
    ("kind", "table"),
    [
        (Unmarked, "family cub quick"),
        (cheats.ClaimsOneLower, "family expert quick"),
        (cheats.ClaimsLittleOne, "family quick quick quick quick"),
    ],
)
def test_a_wrong_level_is_right_by_the_third_game(kind, table):
    first, _second, third = games(kind, table, 3)
    assert first.level is not third.level
    assert third.level is Table.of(table).levels[0]


def test_losing_until_helped_wins_under_half_of_the_games():
    played = games(cheats.LosesUntilHelped, "family quick quick", 8)
    assert [game.level for game in played[:3]] == [Level.QUICK, Level.QUICK, Level.CUB]
    assert sum(game.won for game in played) < 4


def test_someone_who_wins_slowly_to_pass_for_a_child_soon_loses_that_level():
    played = games(cheats.PassesForAChild, "family quick quick", 6)
    assert played[2].level is Level.CUB is not played[5].level


@pytest.mark.parametrize("cheat", [cheats.SpendsHearts, cheats.Buries, cheats.Copycat])
def test_a_little_ones_tricks_win_under_half_of_the_duels(cheat):
    played = games(cheat, "family cub quick", 3)
    assert 2 * sum(game.duels_won for game in played) < sum(game.duels for game in played)
