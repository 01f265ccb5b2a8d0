"""Input methods, held keys and the drawn keyboard, on the screen that asks for a name."""

import pygame
import pytest

from jungle_motion.animals import Animal
from jungle_motion.names import letters
from jungle_motion.ui.people.letter_grid import ALPHABETS, COLUMNS
from jungle_motion.ui.people.name_entry import NameEntry
from tests.ui.couch import couch


@pytest.fixture
def sofa():
    with couch() as sofa:
        sofa.names = []
        keyboard = sofa.inputs.keyboard
        sofa.app.open(NameEntry(sofa.app, sofa.party, keyboard, Animal.PANDA, sofa.names.append))
        yield sofa


def compose(sofa, text):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0))
    sofa.tick()


def test_half_typed_japanese_shows_and_its_keys_are_left_to_the_input_method(sofa):
    sofa.type("山田")
    compose(sofa, "さくら")
    assert "山田さくら" in sofa.screen
    sofa.keys("backspace", "down", "escape", "enter")
    sofa.type("桜")
    assert "山田桜" in sofa.screen.split()
    assert sofa.names == []
    sofa.keys("enter")
    assert sofa.names == ["山田桜"]


def test_a_word_that_is_called_off_leaves_nothing(sofa):
    sofa.type("Ai")
    compose(sofa, "こ")
    compose(sofa, "")
    sofa.keys("enter")
    assert sofa.names == ["Ai"]


def test_the_list_of_candidates_is_placed_at_the_name(sofa, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    sofa.loop.window.resize((2160, 1620))  # The picture is smaller than this.
    compose(sofa, "さくら")
    sofa.frame()
    (name,) = [mark.rect for mark in sofa.loop.canvas.marks if mark.text == "さくら"]
    assert list(places[-1]) == pytest.approx([1.5 * length for length in name], abs=2)


def test_a_held_backspace_deletes_letter_after_letter_and_stays_on_the_screen(sofa):
    sofa.type("Maximilian")
    assert all(pygame.key.get_repeat())
    for left in ("Maximilia", "Maximili", "Maximil"):
        sofa.post("backspace", down=True)
        sofa.tick()
        assert sofa.scene.text == left
    for _repeat in range(20):
        sofa.post("backspace", down=True)
    sofa.tick()
    assert (sofa.scene_name, sofa.scene.text) == ("NameEntry", "")
    sofa.keys("escape")
    assert not any(pygame.key.get_repeat())


def test_a_turkish_name_can_be_spelt_on_the_grid(sofa):
    grid = sofa.scene.grid
    for key in "İlkayışğ":  # noqa: RUF001
        for _alphabet in ALPHABETS:
            if not any(key in row for row in grid.rows):
                grid.change_alphabet()
        grid.point_at(key)
        sofa.keys("enter")
    assert sofa.scene.text == "İlkayışğ"  # noqa: RUF001


def test_every_alphabet_fills_three_rows():
    assert {len(set(letters(keys))) for keys in ALPHABETS.values()} == {3 * COLUMNS}
