"""After a game and in a pause: the podium, the best moments, and the instant replay."""

import time

import pytest
from PIL import Image

from jungle_motion.language import _
from tests.ui.couch import couch
from tests.ui.support import NARROW, assert_legible
from tests.ui.test_game import flip, grab, two_players


def to_the_podium(sofa):
    """Monkey fouls, and then Tiger wins a duel with its last card."""
    two_players(sofa, "2y 1y 4y 7y 10y", "13o 1o")
    grab(sofa, "x")
    flip(sofa, "z", "i")
    sofa.keys("o")
    grab(sofa, "x")
    sofa.until(lambda: sofa.scene_name == "Results")


def read(sofa):
    screen = sofa.screen
    assert_legible(sofa.loop.canvas)
    return screen


def test_hammering_never_gets_past_the_podium():
    with couch() as sofa:
        to_the_podium(sofa)
        for _press in range(25):
            sofa.keys("z", "escape", "enter")
            sofa.wait(0.15)
            assert sofa.scene_name == "Results"


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_best_moments_play_by_themselves_and_lead_back_to_the_podium(language):
    with couch(NARROW, language=language) as sofa:
        to_the_podium(sofa)
        sofa.until(lambda: sofa.scene_name == "BestMoments", patience=7)
        assert _("The closest call") in read(sofa)
        sofa.until(lambda: sofa.scene.offering)
        assert _("Save as GIF") in read(sofa)
        sofa.until(lambda: sofa.scene.number == 1)
        sofa.keys("i")
        assert _("The worst blunder") in read(sofa)
        assert sofa.scene.offering
        sofa.until(lambda: sofa.scene_name == "Results", patience=5)
        sofa.wait(20, step=1)
        assert sofa.scene_name == "Results"


@pytest.mark.slow
def test_a_moment_is_saved_once_and_the_game_says_where(home):
    with couch() as sofa:
        to_the_podium(sofa)
        sofa.wait(3.1)
        sofa.choose("Best moments")
        sofa.keys("enter")
        sofa.choose("Save as GIF")
        sofa.choose("Save as GIF")
        while "You need not wait" in read(sofa):
            time.sleep(0.2)
        (clip,) = (home / "clips").iterdir()
        assert f"savedin{clip}".replace(" ", "") in sofa.screen.replace(" ", "")  # It may wrap.
        assert Image.open(clip).n_frames > 40


def test_the_pause_menu_replays_any_contest_and_shows_no_card():
    with couch() as sofa:
        two_players(sofa, "2y 1y 4y 7y", "13o 1o 10o 16o")
        grab(sofa, "x")
        flip(sofa, "z", "i")
        sofa.keys("o")
        grab(sofa, "x")
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause)
        sofa.choose("Instant replay")
        assert "wins" not in read(sofa)
        sofa.wait(4)
        assert "Tiger wins by 20 ms" in read(sofa)
        assert all(mark.text for mark in sofa.loop.canvas.marks)
        sofa.choose("Earlier")
        sofa.wait(4)
        assert "Foul by Monkey. No match!" in read(sofa)
        sofa.choose("Back")
        assert "Paused" in sofa.screen
