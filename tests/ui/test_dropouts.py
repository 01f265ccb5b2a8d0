"""A dead battery never ends the evening. Virtual remotes, through the real libcwiid."""

import pytest

from jungle_motion.controllers.wiimote.protocol.devices import SEAT_LIGHTS
from jungle_motion.events import Control, now
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.tools.rejudging import rejudge
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.ui.support import assert_legible
from tests.virtual_wii.models import NUNCHUK, PLUS

pytestmark = needs_libcwiid


def a_match_between(sofa, first, second):
    sofa.join(first)
    sofa.join(second)
    sofa.deal("1y 4y", "1o 1g")  # If the first match is put back, the next card is one too.
    sofa.live_until(lambda: sofa.playing)
    sofa.tap(first, Control.FLIP)
    sofa.live_until(lambda: sofa.scene.sight.board.turn == 1)
    sofa.tap(second, Control.FLIP)
    sofa.live_until(lambda: sofa.scene.game.referee.ledger.table.showing.may_grab)


def a_match_between_a_remote_and_its_nunchuk(sofa):
    remote = sofa.connect(PLUS, NUNCHUK)
    a_match_between(sofa, remote.hand, remote.nunchuk)
    return remote


def test_a_contest_in_which_a_rival_goes_silent_is_void_and_the_card_goes_back():
    with couch(running=True) as sofa:
        one, other = sofa.connect(), sofa.connect()
        a_match_between(sofa, one.hand, other.hand)
        other.go_silent()
        one.hand.swing(now() + 0.02)
        sofa.live_until(lambda: "The last race does not count" in sofa.screen)
        assert [verdict.reason for verdict in sofa.verdicts] == [Reason.SIGNAL_LOST]
        assert sofa.scene.game.referee.ledger.board.up == (1, 0)
        assert_legible(sofa.loop.canvas)


def test_a_nunchuk_pauses_with_its_stick_and_is_not_fouled_for_it():
    with couch(running=True) as sofa:
        remote = a_match_between_a_remote_and_its_nunchuk(sofa)
        remote.nunchuk.press(Control.DOWN)
        sofa.live_until(lambda: sofa.scene.pause)
        assert "Play on" in sofa.screen and not sofa.verdicts


def test_a_nunchuk_that_is_pulled_out_gets_its_cards_back():
    with couch(running=True) as sofa:
        remote = a_match_between_a_remote_and_its_nunchuk(sofa)
        remote.unplug()
        sofa.live_until(
            lambda: "Plug the Nunchuk back in" in sofa.screen and sofa.scene.sight.halted
        )
        assert "Tiger" in sofa.screen
        assert_legible(sofa.loop.canvas)
        remote.plug()
        sofa.live_until(lambda: "Play on" in sofa.screen)
        sofa.keys("enter")
        sofa.live_until(lambda: sofa.playing)
        sofa.tap(remote.nunchuk, Control.FLIP)
        sofa.live_until(lambda: sofa.scene.game.referee.ledger.table.showing.may_grab)
        remote.nunchuk.swing(now() + 0.2)
        sofa.live_until(lambda: sofa.verdicts and sofa.verdicts[-1].outcome is not Outcome.VOID)
        assert (sofa.verdicts[-1].reason, sofa.verdicts[-1].hand) == (Reason.MATCH, 1)
    assert rejudge(sofa.evening.dealer.library.games()[0]).difference is None


@pytest.mark.parametrize("fault", ["drop", "go_silent"])
def test_a_lost_remote_pauses_the_game_until_it_is_back_in_its_seat(fault):
    with couch(running=True) as sofa:
        remote = a_match_between_a_remote_and_its_nunchuk(sofa)
        seats = sofa.scene.sight.seats
        getattr(remote, fault)()
        sofa.live_until(lambda: "press 1 and 2" in sofa.screen)
        sofa.keys("escape")
        assert "Monkey" in sofa.screen
        remote.leds = 0
        remote.sync()
        sofa.live_until(lambda: "Play on" in sofa.screen and remote.leds == SEAT_LIGHTS[0])
        assert (sofa.scene.sight.board.up, sofa.scene.sight.seats, sofa.verdicts) == (
            (1, 0),
            seats,
            (),
        )


def test_a_spare_controller_takes_one_hand_and_a_bot_the_other():
    with couch(running=True) as sofa:
        remote = a_match_between_a_remote_and_its_nunchuk(sofa)
        assert remote.rumbles == 2  # for each of its turns, whatever the cards
        remote.drop()
        sofa.live_until(lambda: sofa.scene.pause)
        sofa.keys("z", "x")
        assert "Monkey again" in sofa.screen
        sofa.keys("z")
        sofa.choose("Let a bot stand in")
        sofa.choose("Play on")
        assert [seat.device.kind for seat in sofa.scene.game.referee.seats] == ["keys", "bot"]
        sofa.until(lambda: sofa.verdicts)
        assert (sofa.verdicts[0].reason, sofa.verdicts[0].hand) == (Reason.MATCH, 1)
        assert sofa.party.players[0].controller == "keys-1"

        sofa.keys("escape")
        remote.sync()
        sofa.live_until(lambda: sofa.scene.game.referee.seats[1].device.kind == "nunchuk")
        assert sofa.scene.game.referee.seats[0].device.kind == "keys"
    assert rejudge(sofa.evening.dealer.library.games()[0]).difference is None


@pytest.mark.parametrize("played", [False, True])
def test_a_rematch_waits_only_for_those_who_played(played):
    with couch(running=True) as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        sofa.keys("z", "i")
        sofa.party.players[0].sitting_out = not played
        sofa.deal("out", "1y", *["4y"] * played)
        sofa.party.players[0].sitting_out = False
        sofa.until(lambda: sofa.scene_name == "Results", step=0.25)
        remote.drop()
        sofa.live_until(lambda: len(sofa.party.playing) == 2)
        sofa.wait(3.1)
        sofa.choose("Rematch")
        assert sofa.scene_name == ("Lobby" if played else "MatchScene")
        assert ("Monkey is not connected" in sofa.screen) == played


def test_the_tutorial_names_a_remotes_controls_and_takes_it_back():
    with couch(running=True) as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        sofa.choose("Tutorial")
        sofa.keys("right")  # past the lesson that is only watched
        sofa.live_until(lambda: "A Swing" in sofa.screen)
        assert_legible(sofa.loop.canvas)
        remote.drop()
        sofa.live_until(lambda: "No signal" in sofa.screen)
        remote.sync()
        sofa.live_until(lambda: "No signal" not in sofa.screen)
        assert sofa.scene_name == "Tutorial"
