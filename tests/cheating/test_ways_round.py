"""A few seeded games of each way round the referee. The benchmark counts the wins."""

import pytest

from tests.cheating import phones, ways_round
from tests.cheating.people import Honest
from tests.cheating.table import Table, play_evening


def evening(kind, table, games):
    return play_evening(kind, Table.of(table), range(games))


def share_of_duels(played):
    return sum(game.duels_won for game in played.games) / sum(game.duels for game in played.games)


@pytest.mark.parametrize(
    "cheat",
    [
        ways_round.SwitchWindows,
        ways_round.SwitchWindowsAtTheKeys,
        ways_round.SwitchWindowsWhenSlow,
        ways_round.DropOutWhenSlow,
        ways_round.UndoEachLoss,
    ],
)
def test_a_little_one_who_interrupts_wins_no_more_duels_and_sets_no_record(cheat):
    played = evening(cheat, "cup cub quick", 4)
    assert all(game.ended for game in played.games)
    assert share_of_duels(played) < 0.65
    assert played.record.fastest_ms.value > 300  # A grab on the count takes 300 ms at most.


@pytest.mark.parametrize("cheat", [ways_round.LookThenPause, ways_round.LookThenSwitchWindows])
def test_a_second_look_earns_nothing_in_the_drill(cheat):
    own, honest = (evening(kind, "drill quick", 3).record for kind in (cheat, Honest))
    assert 0 < own.scores["drill"].value < 1.1 * honest.scores["drill"].value
    assert own.fastest_ms.value > 300


@pytest.mark.parametrize("cheat", [ways_round.SwitchOffWhenBehind, ways_round.LeaveWhenBehind])
def test_whoever_leaves_when_behind_has_the_losses_on_their_record(cheat):
    played = evening(cheat, "family quick quick", 5)
    lost = sum(not game.won for game in played.games[:-1])
    assert played.record.games - played.record.wins >= lost > 0


@pytest.mark.parametrize("mode", ["family", "classic"])
def test_a_second_controller_no_longer_wins_every_game(mode):
    games = evening(ways_round.SecondController, f"{mode} quick quick", 12).games
    assert all(game.ended for game in games)
    assert sum(game.won for game in games) <= 10  # It keeps an edge: see docs/performance.md.


@pytest.mark.parametrize(("kind", "doubted"), [(phones.Backdate, True), (phones.BadWiFi, False)])
def test_a_link_that_is_late_only_in_duels_is_doubted_and_bad_wifi_is_not(kind, doubted):
    seen = []

    class Watched(kind):
        def notice(self, sight):
            super().notice(sight)
            seen.append(self.hand in self.match.doubted)

    played = evening(Watched, "cup quick quick", 2)
    assert any(seen) == seen[-1] == doubted
    assert all(game.ended for game in played.games)
