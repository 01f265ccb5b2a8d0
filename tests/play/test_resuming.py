"""Who sits where when a game that was cut short is carried on."""

import pytest

from jungle_motion.levels import Level
from tests.play.living_room import LivingRoom
from tests.play.modes.support import play_until, seated


def under_way(room):
    room.evening.deal()
    play_until(room, lambda match: any(match.sight.board.up))
    room.wait(0.2)
    return room.evening.match


def resume(room):
    return room.evening.resume(room.evening.library.interrupted())


def controllers(players):
    return [player.controller for player in players]


@pytest.mark.parametrize("restart", [False, True])
def test_a_spare_controller_keeps_the_hand_that_it_took_over(restart):
    room = seated("family", "ab", bots=0)
    match = under_way(room)
    room.lose("b")
    room.connect("spare")
    assert match.hand_over("spare")
    room.evening.end_match()
    if restart:
        room = LivingRoom()
        room.connect("a")
        room.connect("spare")
    for _time in range(2):
        match = resume(room)
        room.evening.end_match()
        assert controllers(match.sight.seats) == controllers(room.party.players) == ["a", "spare"]


def test_a_bystander_who_took_a_hand_over_keeps_their_own_seat_too():
    room = seated("ladder", "ab", bots=0)
    match, party = under_way(room), list(room.party.players)
    room.lose("a")
    assert match.hand_over("b")
    room.evening.end_match()
    assert resume(room).sight.seats[0].controller == "b"
    room.evening.end_match()
    assert (room.party.players, room.evening.soloist) == (party, party[0])


def test_someone_who_sits_down_with_their_first_controller_again_plays_with_it():
    room = seated("family", "ab", bots=0)
    match = under_way(room)
    room.lose("b")
    room.connect("spare")
    assert match.hand_over("spare")
    room.evening.end_match()
    again = seated("family", "ab", bots=0)
    assert controllers(resume(again).sight.seats) == ["a", "b"]
    again.evening.end_match()


def test_a_stand_in_gives_the_hand_back():
    room = seated("family", "ab", bots=0)
    under_way(room).stand_in(1)
    room.evening.end_match()
    assert controllers(resume(room).sight.seats) == ["a", "b"]
    room.evening.end_match()


@pytest.mark.parametrize(("people", "bots"), [("a", 0), ("abc", 0), ("a", 1), ("ab", 1)])
def test_the_bots_that_made_up_the_teams_do_not_join_the_party(people, bots):
    room = seated("teams", people, bots=0)
    for _bot in range(bots):
        room.party.add_bot(Level.EXPERT)
    room.party.players[0].profile.level = Level.EASY
    under_way(room)
    room.evening.end_match()
    again = LivingRoom()
    assert len(resume(again).sight.seats) == 4
    again.evening.end_match()
    assert controllers(again.party.players) == controllers(room.party.players)
