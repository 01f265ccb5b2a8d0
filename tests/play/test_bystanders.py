"""Whoever is seated and not in the game loses nothing by it."""

import pytest
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.events import Named
from jungle_motion.storage.settings import Handicaps
from tests.play.modes.support import play_out, play_until, seated, verdicts


@pytest.mark.parametrize("mode", ["family", "teams", "ladder"])
def test_resuming_tonights_game_leaves_the_party_as_it_is(mode):
    room = seated(mode, "abc", bots=0)
    evening, party = room.evening, list(room.party.players)
    party[0].sitting_out, evening.soloist = True, party[2]
    evening.deal()
    play_until(room, lambda match: any(match.sight.board.up))
    room.wait(0.2)
    evening.end_match()
    evening.soloist = None
    evening.resume(evening.library.interrupted())
    evening.end_match()
    assert (room.party.players, room.party.host) == (party, party[0])
    assert mode != "ladder" or evening.next_soloist is party[2]


def test_a_bot_that_makes_up_a_team_is_not_taken_for_someone_who_has_its_animal():
    room = seated("teams", "ab", bots=0, handicaps=Handicaps.ADAPTIVE)
    resting = room.party.players[1]
    resting.animal, resting.sitting_out = list(Animal)[-1], True
    resting.profile.reaction_ms = 2000
    match = room.evening.deal()
    assert match.sight.seats[1].animal is resting.animal
    play_until(room, verdicts)
    room.frame()
    assert match.sight.seats[0].handicap < 0.5
    room.evening.begin(replace(match.game.setup, staged=("1y", "1o 4o", "1g", "7o 10o")))
    play_out(room)
    assert (resting.profile.reaction_ms, resting.wins_over_share) == (2000, 0)


def test_a_name_that_is_sent_during_someone_elses_game_is_taken_after_it():
    room = seated("ladder", "ab", bots=0)
    room.evening.deal()
    room.buttons.events.append(Named(room.now, "b", "Bob"))
    room.frame()
    assert room.party.holding("b").is_guest  # A name can change the animals.
    room.evening.end_match()
    room.frame()
    assert room.party.holding("b").label == "Bob"
