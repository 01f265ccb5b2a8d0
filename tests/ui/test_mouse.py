"""The mouse, through SDL's queue, aimed at the words on the screen."""

import pygame
import pytest

from jungle_motion.animals import Animal
from jungle_motion.levels import Level
from tests.ui.couch import couch
from tests.ui.support import texts

SMALL = (640, 480)


def place_of(sofa, text, dx=0, dy=0):
    """In the window's pixels. `dx` and `dy` are in the canvas's units."""
    sofa.frame()
    canvas = sofa.loop.canvas
    marks = [mark for mark in canvas.marks if mark.text == text]
    assert marks, f"{text} is not among {texts(canvas)}"
    x, y = canvas.pixels(marks[-1].rect.move(dx, dy)).center
    return x, y + canvas.surface.get_offset()[1]


def move(sofa, pos, rel=(1, 1)):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=rel))
    sofa.frame()


def button(sofa, kind, pos, which=pygame.BUTTON_LEFT):
    pygame.event.post(pygame.Event(kind, pos=pos, button=which))
    sofa.tick()


def click(sofa, text, dx=0, dy=0, hold=0):
    pos = place_of(sofa, text, dx, dy)
    button(sofa, pygame.MOUSEBUTTONDOWN, pos)
    sofa.wait(hold)
    button(sofa, pygame.MOUSEBUTTONUP, pos)


def right_click(sofa):
    button(sofa, pygame.MOUSEBUTTONDOWN, (0, 0), pygame.BUTTON_RIGHT)


def turn_wheel(sofa, notches):
    for _ in range(notches):
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    sofa.frame()


@pytest.mark.parametrize(
    "size",
    [(640, 800), pytest.param((854, 480), marks=pytest.mark.slow)],
    ids=["with bars", "wide"],
)
def test_a_game_is_set_up_started_paused_and_left_with_the_mouse_alone(size):
    with couch(size) as sofa:
        party = sofa.party
        click(sofa, "To join, press")
        click(sofa, "To join, press", dy=-150)  # the free stump above
        assert [player.is_bot for player in party.players] == [False, True]
        click(sofa, "How quick are you?", dx=-40, dy=60)
        assert party.players[0].profile.level is Level.EASY
        click(sofa, "Ready?")
        sofa.until(lambda: sofa.scene_name == "MatchScene", patience=5)
        move(sofa, (5, 5))
        click(sofa, "Pause")
        sofa.until(lambda: sofa.scene.pause, patience=10)
        click(sofa, "Leave the game (hold)", hold=0.3)
        sofa.wait(2)
        assert sofa.scene_name == "MatchScene"
        click(sofa, "Leave the game (hold)", hold=1.5)
        assert sofa.scene_name == "Lobby"


def test_a_click_on_an_animal_opens_its_seat():
    with couch(SMALL) as sofa:
        sofa.sit("z")
        party = sofa.party
        party.add_bot(Level.EASY)
        click(sofa, "Bot", dy=-150)
        click(sofa, "Remove this bot")
        assert (sofa.scene_name, party.bots) == ("Lobby", [])
        click(sofa, "Ready?", dy=-150)
        click(sofa, "Animal")
        assert party.players[0].animal is Animal.TIGER
        sofa.frame()
        turn_wheel(sofa, 9)
        click(sofa, "Remove this seat")
        assert (sofa.scene_name, party.players) == ("Lobby", [])


def test_a_setting_goes_either_way_and_the_right_button_goes_back():
    with couch(SMALL) as sofa:
        sofa.choose("Settings")
        click(sofa, "Screen and sound")
        click(sofa, "8")
        assert sofa.app.settings.effects_volume == 0.9
        click(sofa, "9", dx=-150)
        click(sofa, "8", dx=-150)
        assert sofa.app.settings.effects_volume == 0.7
        right_click(sofa)
        right_click(sofa)
        assert sofa.scene_name == "Lobby"


def test_a_long_list_stands_still_under_the_pointer_and_scrolls_with_the_wheel():
    with couch(SMALL) as sofa:
        sofa.choose("Settings")
        sofa.choose("Keys")
        before = place_of(sofa, "Pair 7")
        move(sofa, before)
        assert (sofa.menu.row.label, place_of(sofa, "Pair 7")) == ("Pair 7", before)
        assert "Restore" not in sofa.screen
        turn_wheel(sofa, 9)
        click(sofa, "Pair 8")
        assert sofa.scene_name == "Rebinding"
        click(sofa, "Back")
        assert sofa.scene_name == "KeysPage"


def test_a_window_that_opens_under_the_pointer_keeps_its_cursor():
    with couch(SMALL) as sofa:
        move(sofa, place_of(sofa, "Add a bot"), rel=(0, 0))
        assert sofa.menu.cursor == 0


def test_sliding_off_a_long_press_calls_it_off():
    with couch((854, 480)) as sofa:
        sofa.choose("More…")
        button(sofa, pygame.MOUSEBUTTONDOWN, place_of(sofa, "Quit (hold)"))
        sofa.wait(0.5)
        assert sofa.menu.held_share > 0
        move(sofa, (2, 2))
        sofa.wait(2)
        assert sofa.scene_name == "MorePage"


def test_the_pointer_and_its_buttons_leave_the_table_alone_once_it_rests():
    with couch(SMALL) as sofa:
        sofa.keys("z", "i")
        sofa.choose("Play")
        move(sofa, (300, 300))
        assert (pygame.mouse.get_visible(), "Pause" in sofa.screen) == (True, True)
        sofa.frame(3.1)
        assert (pygame.mouse.get_visible(), "Pause" in sofa.screen) == (False, False)


def test_a_seats_arrows_step_through_the_names():
    with couch(SMALL) as sofa:
        sofa.store.add_person("Ada")
        sofa.keys("z")
        click(sofa, "A guest", dx=100)
        click(sofa, "Ada")
        assert sofa.party.players[0].label == "Ada"


def test_a_click_on_a_seat_that_is_just_being_left_does_nothing():
    with couch(SMALL) as sofa:
        sofa.sit("z")
        [seat] = sofa.scene.seats.values()
        pos = place_of(sofa, "Ready?")
        sofa.party.leave(seat.player)
        button(sofa, pygame.MOUSEBUTTONDOWN, pos)
        assert (sofa.scene_name, seat.player.ready) == ("Lobby", False)
