"""Whoever is seated and not in the game loses nothing by it."""

import pytest
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.storage.form import Form
from tests.play.modes.support import play_out, play_until, seated


@pytest.mark.parametrize("mode", ["family", "teams", "ladder"])
def test_resuming_tonights_game_leaves_the_party_as_it_is(mode):
    room = seated(mode, "abc", bots=0)
    evening, party = room.evening, list(room.party.players)
    party[0].sitting_out, evening.dealer.soloist = True, party[2]
    evening.dealer.deal()
    play_until(room, lambda match: any(match.sight.board.up))
    room.wait(0.2)
    evening.dealer.end_match()
    evening.dealer.soloist = None
    evening.dealer.resume(evening.dealer.library.interrupted())
    evening.dealer.end_match()
    assert (room.party.players, room.party.host) == (party, party[0])
    assert mode != "ladder" or evening.dealer.next_soloist is party[2]


def test_a_bot_that_makes_up_a_team_is_not_taken_for_someone_who_has_its_animal():
    room = seated("teams", "ab", bots=0)
    resting = room.party.players[1]
    resting.animal, resting.sitting_out = list(Animal)[-1], True
    match = room.evening.dealer.deal()
    assert match.sight.seats[1].animal is resting.animal
    room.evening.dealer.begin(replace(match.game.setup, staged=("1y", "1o 4o", "1g", "7o 10o")))
    play_out(room)
    assert resting.form == Form()


def test_a_name_that_is_taken_during_someone_elses_game_changes_no_animal_at_the_table():
    room = seated("ladder", "ab", bots=0)
    match = room.evening.dealer.deal()
    room.store.add_person("Bob").profile.animal = Animal.MONKEY
    room.party.introduce(room.party.holding("b"), room.store.people.called("Bob"))
    match.stand_in(0)
    room.wait(0.1)
    assert [player.animal for player in room.party.players] == [Animal.TIGER, Animal.MONKEY]
    assert match.sight.seats[0].animal is Animal.MONKEY
