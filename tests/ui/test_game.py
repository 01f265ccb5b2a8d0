"""A game on the keyboard: the pause menu, the results, resuming and replays."""

import pygame
import pytest

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.events import Button, Connected, Control, Lost
from jungle_motion.games.cards.board import Gathering
from jungle_motion.rules.rulings import Reason
from jungle_motion.tools.rejudging import rejudge
from tests.play.living_room import Buttons
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import NARROW, assert_legible


def flip(sofa, *keys):
    for key in keys:
        sofa.until(lambda: sofa.playing)
        sofa.keys(key)
        sofa.wait(0.9)


def grab(sofa, key):
    sofa.keys(key)
    sofa.until(lambda: isinstance(sofa.scene.sight.phase, Gathering))


def two_players(sofa, *piles):
    sofa.keys("z", "i")
    sofa.deal(*piles)
    flip(sofa, "z", "i")


def test_a_win_is_followed_by_the_ranking_and_a_one_press_rematch():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "1o")
        grab(sofa, "o")
        sofa.until(lambda: sofa.scene_name == "Results")
        sofa.keys("z")  # still hammering from the game
        sofa.wait(3.1)
        assert "Tiger wins!" in sofa.screen
        assert "Fastest grab" in sofa.screen
        sofa.keys("z")
        assert sofa.scene.sight.board.draw == (40, 40)
        scores = sofa.evening.dealer.scoreboard.standings(8)
        assert [(score.seat.label, score.wins) for score in scores] == [("Tiger", 1), ("Monkey", 0)]


def test_a_held_key_does_not_repeat():
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.deal("1y 4y", "7o 10o")
        sofa.post("x", down=True)
        flip(sofa, "z")
        sofa.post("x", down=True)
        sofa.wait(2)
        assert sofa.verdicts == ()


def test_losing_the_focus_pauses_and_hides_the_cards():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "1o 7o")
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        sofa.wait(1.3)
        assert "Paused" in sofa.screen
        assert sofa.scene.sight.halted


def test_the_host_undoes_a_verdict_and_the_recording_agrees():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "2o 7o")
        grab(sofa, "o")
        sofa.keys("escape")
        sofa.wait(60, step=1)
        sofa.keys("o", "o", "i")  # not the host
        assert len(sofa.verdicts) == 1
        sofa.choose("Undo the last verdict")
        sofa.wait(0.2)
        assert "Monkey: press Z if you agree to undo the last verdict." in sofa.screen
        assert len(sofa.verdicts) == 1
        sofa.keys("z")
        sofa.choose("Play on")
        sofa.until(lambda: sofa.playing)
        assert (sofa.scene.sight.board.up, sofa.verdicts) == ((1, 1), ())
    referee, difference = rejudge(sofa.evening.dealer.library.games()[0])
    assert (referee.ledger.board.up, difference) == ((1, 1), None)


def test_a_long_pause_does_not_fill_the_recording():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "2o 7o")
        sofa.keys("escape")
        sofa.wait(100)
    assert sum(1 for _record in sofa.evening.dealer.library.games()[0].records()) < 200


def test_a_game_that_was_cut_short_is_offered_and_carried_on():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "1o")
    with couch() as sofa:
        assert "The game of Monkey, Tiger was cut short" in sofa.screen
        sofa.keys("enter")
        sofa.until(lambda: sofa.playing)
        sofa.wait(0.4)
        grab(sofa, "o")
        assert sofa.verdicts[0].reason is Reason.MATCH
        sofa.until(lambda: sofa.scene_name == "Results")
        sofa.wait(3.1)
        sofa.choose("Lobby")
        assert "Resume" not in sofa.screen


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_results_of_eight_can_be_read(language):
    with couch(NARROW, language=language) as sofa:
        sofa.keys(*FLIP_KEYS)
        sofa.deal("1y 20y", "1o 21y", *(f"{3 * hand}g" for hand in range(2, 8)))
        flip(sofa, "z", "i")
        grab(sofa, "x")
        flip(sofa, "i", "e")
        grab(sofa, "o")
        sofa.until(lambda: sofa.scene_name == "Results")
        sofa.wait(5)
        sofa.frame()
        assert sofa.evening.dealer.scoreboard.most_fouls == (1, [Animal.TIGER])
        assert_legible(sofa.loop.canvas)


def test_the_viewer_pauses_slows_steps_and_shows_the_photo_finish():
    with couch() as sofa:
        two_players(sofa, "1y 4y 7y", "1o 4o")
        grab(sofa, "o")
        flip(sofa, "z", "i")
        grab(sofa, "o")
        sofa.until(lambda: sofa.scene_name == "Results")
        sofa.app.back()
        sofa.choose("Replays")
        sofa.keys("enter", "enter")
        viewer = sofa.scene

        def pace():
            before = viewer.t
            sofa.wait(1)
            return round(viewer.t - before, 2)

        assert pace() == 1
        sofa.keys("up")
        assert pace() == 0.2
        sofa.keys("enter")
        assert pace() == 0
        sofa.keys("right", "right")
        assert "contest 2 of 2" in sofa.screen
        sofa.keys("left")
        assert "contest 1 of 2" in sofa.screen
        sofa.keys("down")
        assert "Reaction times" in sofa.screen
        assert_legible(sofa.loop.canvas)


def test_only_the_host_or_whoever_asked_ends_a_pause_and_not_by_a_flip_meant_for_the_cards():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "2o 7o")
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause)
        sofa.keys("z")
        sofa.wait(1)
        sofa.keys("i", "o", "e")
        assert "Paused" in sofa.screen
        sofa.keys("z")
        assert "Paused" not in sofa.screen


def test_the_host_gives_a_bot_the_seat_of_someone_who_has_left():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "2o 7o")
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause)
        sofa.choose("Someone has left")
        sofa.choose("Tiger")
        sofa.choose("Play on")
        sofa.until(lambda: sofa.scene.sight.board.up[0] == 1 and sofa.playing)
        assert [bool(seat.bot) for seat in sofa.scene.sight.seats] == [False, True]


def test_a_row_that_appears_does_not_shift_what_is_under_the_cursor():
    with couch() as sofa:
        sofa.keys("right")
        two_players(sofa, "1y 4y", "2o 7o")
        sofa.app.back()
        assert "Resume" in sofa.screen
        assert sofa.menu.row.label == "Add a bot"


@pytest.mark.parametrize(("downs", "plays"), [(0, "bot-for-hand-1"), (1, "host")])
def test_a_host_who_sits_out_works_the_pause_menu_for_a_lost_controller(downs, plays):
    with couch() as sofa:
        sofa.hub.add(pads := Buttons())

        def send(*events):
            pads.events += events
            sofa.tick(0.02)

        for name in ("host", "guest"):
            send(Connected(sofa.clock(), Device(name, "pad", arrows=True)))
            sofa.party.join(sofa.hub.connected[name])
        sofa.keys("z")
        sofa.party.host.sitting_out = True
        sofa.deal("1y", "4y")
        send(Lost(sofa.clock(), "guest"))
        sofa.until(lambda: sofa.scene.pause)
        for control in [Control.DOWN, Control.FLIP] * downs * 2 or [Control.FLIP]:
            send(*(Button(sofa.clock(), "host", control, down) for down in (True, False)))
        assert sofa.scene.game.referee.seats[0].controller == plays
        assert sofa.menu.row.label == "Play on"


def test_after_one_switch_of_windows_the_game_keeps_the_keyboard_until_it_is_paused():
    with couch() as sofa:
        two_players(sofa, "1y 4y", "1o 7o")
        window, kept = sofa.loop.window._window, []
        for action in (pygame.Event(pygame.WINDOWFOCUSLOST), "escape", "escape"):
            sofa.keys(action) if isinstance(action, str) else pygame.event.post(action)
            sofa.wait(3)
            kept.append(window.grab_keyboard)
        assert kept == [False, True, False]
