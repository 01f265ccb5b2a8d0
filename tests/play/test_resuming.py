"""Who sits where when a game that was cut short is carried on."""

import pytest

from jungle_motion.levels import Level
from jungle_motion.ui.modes.start import show_match
from tests.play.living_room import LivingRoom
from tests.play.modes.support import play_until, seated
from tests.ui.couch import couch


def under_way(room):
    room.evening.dealer.deal()
    play_until(room, lambda match: any(match.sight.board.up))
    room.wait(0.2)
    return room.evening.match


def resume(room):
    return room.evening.dealer.resume(room.evening.dealer.library.interrupted())


def controllers(players):
    return [player.controller for player in players]


def say(room, controller, label):
    question = room.evening.reception.questions.put_to(controller)
    (answer,) = (answer for answer in question.answers if str(answer.label) == label)
    room.evening.reception.answer(question, answer, controller)
    room.frame()


def lose(room, controller):
    room.lose(controller)
    room.until(lambda: room.evening.match.stopped)


@pytest.mark.parametrize("restart", ["never", "after a crash", "after quitting"])
def test_a_spare_controller_keeps_the_hand_that_it_took_over(restart):
    room = seated("family", "ab", bots=0)
    under_way(room)
    lose(room, "b")
    room.connect("spare")
    room.evening.reception.arrive("spare")
    say(room, "spare", "Tiger again")
    say(room, "a", "Yes, that is Tiger")
    room.wait(0.1)
    room.evening.dealer.end_match()
    if restart != "never":
        room = LivingRoom(after_a_crash=restart == "after a crash")
        room.connect("a")
        room.connect("spare")
    for _time in range(2):
        match = resume(room)
        room.evening.dealer.end_match()
        assert controllers(match.sight.seats) == controllers(room.party.players) == ["a", "spare"]


def test_a_bystander_who_lends_a_controller_keeps_their_own_seat():
    room = seated("ladder", "ab", bots=0)
    match, party = under_way(room), list(room.party.players)
    lose(room, "a")
    room.evening.reception.kept_seats.offer_to_lend(party[1])
    say(room, "b", "To Monkey")
    room.wait(0.1)
    assert (match.sight.seats[0].controller, match.missing) == ("b", [])
    room.evening.dealer.end_match()
    assert (room.party.players, controllers(party)) == (party, ["a", "b"])


def test_a_drill_whose_player_has_left_pauses_when_it_is_resumed():
    with couch(mode="drill") as sofa:
        sofa.sit("z")
        show_match(sofa.app, sofa.evening, sofa.inputs, sofa.evening.dealer.deal())
        sofa.until(lambda: sofa.scene.game.transcript.calls)
        sofa.app.back()
        sofa.party.leave(sofa.party.players[0])
        sofa.choose("Resume")
        sofa.until(lambda: sofa.scene.pause)
        assert "Let a bot stand in" in sofa.screen


def test_a_stand_in_gives_the_hand_back():
    room = seated("family", "ab", bots=0)
    under_way(room).stand_in(1)
    room.evening.dealer.end_match()
    assert controllers(resume(room).sight.seats) == ["a", "b"]
    room.evening.dealer.end_match()


@pytest.mark.parametrize(("people", "bots"), [("a", 0), ("abc", 0), ("a", 1), ("ab", 1)])
def test_the_bots_that_made_up_the_teams_do_not_join_the_party(people, bots):
    room = seated("teams", people, bots=0)
    for _bot in range(bots):
        room.party.add_bot(Level.EXPERT)
    room.party.players[0].profile.level = Level.EASY
    under_way(room)
    room.evening.dealer.end_match()
    again = LivingRoom()
    assert len(resume(again).sight.seats) == 4
    again.evening.dealer.end_match()
    assert controllers(again.party.players) == controllers(room.party.players)
