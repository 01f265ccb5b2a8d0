"""Picking, adding and changing names in the lobby."""

import pygame
import pytest

from jungle_motion.animals import Animal
from jungle_motion.drawing.text.lettering import lettering
from jungle_motion.events import Control
from jungle_motion.levels import Level
from jungle_motion.referee.sight import Playing
from jungle_motion.storage.settings import Settings
from jungle_motion.storage.store import Store
from jungle_motion.ui.people.letter_grid import ALPHABETS, Action
from tests.names import NAMES
from tests.play.living_room import Buttons
from tests.ui.couch import couch
from tests.ui.hands import Hands


def family(**controllers):
    """On the disk, as an earlier evening left them."""
    store = Store(pytest.fail)
    for (name, controller), level, animal in zip(
        controllers.items(), Level, reversed(Animal), strict=False
    ):
        profile = store.add_person(name).profile
        profile.level, profile.animal, profile.controller = level, animal, controller
    store.save()
    return store


def labels(sofa):
    return [player.label for player in sofa.party.players]


def at_the_seat(sofa, label):
    """With the first pair of keys."""
    menu = sofa.scene.seats[sofa.party.holding("keys-1")].menu
    sofa.until(lambda: menu.row.label == label or sofa.keys("x"), patience=5)
    sofa.keys("z")


@pytest.mark.parametrize("swings", [False, True])
def test_a_lone_guest_reaches_the_first_card_in_four_presses(swings):
    with couch(more_sources=[source := Buttons()], mode=Settings().mode) as sofa:
        hands = Hands(sofa, source, "a", swings=swings)
        hands.press("a")
        sofa.until(lambda: sofa.scene_name == "Lobby", step=0.25, patience=9)
        hands.press("a")
        assert "Play a bot?" in sofa.screen
        hands.press("a")
        sofa.until(lambda: sofa.scene_name == "MatchScene", patience=4)
        sofa.until(lambda: isinstance(sofa.scene.sight.phase, Playing), patience=3)
        hands.press("a")
        sofa.until(lambda: any(sofa.scene.sight.board.up), patience=3)


def test_a_returning_family_is_playing_with_its_own_settings_in_two_presses_each():
    store = family(Léa="b", Papa="c", Tom="a")
    store.people.called("Léa").adjust("remote", threshold_g=0.8)
    store.save()
    with couch(more_sources=[source := Buttons()], mode=Settings().mode) as sofa:
        hands = Hands(sofa, source, "a", "b", "c", swings=True)
        for name in "abc":  # The last two press while the safety picture shows.
            hands.press(name)
        sofa.until(lambda: sofa.scene_name == "Lobby", step=0.25, patience=9)
        for name in "abc":
            hands.press(name)
        sofa.until(lambda: sofa.scene_name == "MatchScene", patience=4)
        tom, lea, papa = sofa.scene.sight.seats
        assert [(seat.name, seat.animal) for seat in (tom, lea, papa)] == [
            ("Tom", Animal.PANDA),
            ("Léa", Animal.CROCODILE),
            ("Papa", Animal.HIPPO),
        ]
        assert lea.threshold == 0.8 != tom.threshold
        for_tom, for_lea, for_papa = sofa.scene.sight.board.showing.bubbles
        assert for_tom < for_papa < for_lea


def test_a_guest_on_someone_elses_controller_is_one_press_away():
    family(Léa="a", Tom="keys-1")
    with couch(more_sources=[source := Buttons()]) as sofa:
        hands = Hands(sofa, source, "a")
        hands.press("a")
        sofa.keys("z")
        assert {"Léa", "Tom"} <= set(sofa.screen.split())
        hands.press("a", Control.GRAB)
        sofa.keys("x")
        sofa.choose("Play")
        assert [(p.is_guest, p.profile.level) for p in sofa.party.players] == [
            (True, Level.QUICK)
        ] * 2


def test_two_seats_never_get_the_same_person():
    family(Léa="keys-1")
    with couch() as sofa:
        sofa.keys("z", "i", "o")
        assert sofa.screen.count("Léa") == 2
        sofa.keys("z", "i")
        sofa.choose("Play")
        assert [seat.name for seat in sofa.scene.sight.seats] == ["Léa", ""]


def test_a_typed_name_keeps_what_its_guest_had_set_and_its_letters_seat_nobody():
    with couch() as sofa:
        sofa.sit("z")
        at_the_seat(sofa, "Level")
        at_the_seat(sofa, "My name…")
        for key, letter in zip("zoeix", "Zoëix", strict=True):
            sofa.post(key, down=True)
            sofa.type(letter)
            sofa.post(key, down=False)
        sofa.keys("backspace", "backspace", "enter")
        assert (sofa.scene_name, labels(sofa)) == ("Lobby", ["Zoë"])
    (person,) = Store(pytest.fail).people
    assert (person.name, person.profile.level) == ("Zoë", Level.EXPERT)


def test_a_pasted_name_becomes_one_line():
    with couch() as sofa:
        sofa.sit("z")
        at_the_seat(sofa, "My name…")
        pygame.scrap.put_text("さくら\r\n🌸")
        paste = {"scancode": pygame.KSCAN_V, "key": pygame.K_v, "mod": pygame.KMOD_LCTRL}
        pygame.event.post(pygame.Event(pygame.KEYDOWN, paste))
        sofa.keys("enter")
        assert labels(sofa) == ["さくら 🌸"]


def test_a_name_can_be_spelt_with_a_d_pad_and_a_taken_one_is_refused():
    family(Ab="keys-1")
    with couch(more_sources=[source := Buttons()]) as sofa:
        sofa.keys("z", "z")
        hands = Hands(sofa, source, "a")
        hands.press("a", Control.FLIP, Control.GRAB, Control.DOWN, Control.FLIP)
        hands.press("a", Control.FLIP, Control.RIGHT, Control.FLIP)
        hands.press("a", Control.UP, Control.LEFT, Control.FLIP)
        assert "Ab is already playing" in sofa.screen
        hands.press("a", Control.GRAB, Control.DOWN, Control.FLIP, Control.UP)
        assert sofa.scene.grid.key is Action.DONE
        hands.press("a")
        assert labels(sofa) == ["Ab", "Al"]


def test_whoever_picks_up_a_leavers_controller_takes_the_seat():
    family(Léa="keys-1", Tom="")
    with couch() as sofa:
        sofa.keys("z", "i", "i", "i", "z")
        at_the_seat(sofa, "Someone else…")
        sofa.keys("x", "x", "z")
        assert labels(sofa) == ["Tom", "Tiger"]
        at_the_seat(sofa, "A bot takes over")
        bot = sofa.party.players[0]
        assert (bot.is_bot, bot.animal, bot.profile.level) == (True, Animal.HIPPO, Level.EASY)


@pytest.mark.parametrize("connected", [True, False])
def test_the_host_can_remove_any_seat(connected):
    with couch(more_sources=[source := Buttons()]) as sofa:
        hands = Hands(sofa, source, "a", "b")
        hands.press("a")
        hands.press("b")
        if not connected:
            hands.lose("b")
        sofa.choose("Seats")
        sofa.choose("Tiger · Quick" if connected else "Tiger · Not connected")
        sofa.choose("Remove this seat")
        assert (sofa.scene_name, labels(sofa)) == ("SeatsPage", ["Monkey"])


def drawn(text):
    sprite = lettering(text, 40, True, "#2b1a10", None)
    return sprite, pygame.image.tobytes(sprite, "RGBA")


def test_every_letter_has_a_shape_of_its_own():
    """A font draws all that it lacks as one and the same box."""
    lacking = drawn("\U0010fffd")[1]
    for text in (*NAMES, *ALPHABETS.values()):
        shapes = [drawn(letter)[1] for letter in set(text) if letter > "~"]
        assert lacking not in shapes, text
        sprite = drawn(text)[0]
        assert sprite.get_rect().inflate(0, -2).contains(sprite.get_bounding_rect(1)), text


def test_hebrew_runs_from_the_right_within_a_sentence_and_arabic_is_joined_up():
    line = drawn("A ילל")[0]
    tops = pygame.mask.from_surface(line).get_bounding_rects()
    heights = [rect.height for rect in sorted(tops, key=lambda rect: rect.x)]
    assert heights[-1] < min(heights[:-1])  # The first letter is the small one.
    assert len(pygame.mask.from_surface(drawn("محمد")[0]).get_bounding_rects()) == 1
