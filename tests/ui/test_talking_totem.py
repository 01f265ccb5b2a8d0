"""The totem in the whole game: when it speaks, and where its captions go."""

import pygame
import pytest

from jungle_motion.games.cards.view.layout.tables import table_layout
from jungle_motion.host.lines import Line
from jungle_motion.host.menu_lines import line_for_row
from jungle_motion.language import LANGUAGES
from jungle_motion.play.modes import all_modes
from jungle_motion.referee import timing
from jungle_motion.ui.overlays.captions import draw_caption
from jungle_motion.ui.sound.music import Tune
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import assert_legible, new_canvas


def saying(sofa):
    said = sofa.app.speech.utterance
    return said and said.line


def deal(sofa, *piles):
    sofa.sit(*FLIP_KEYS[: len(piles)])
    sofa.deal(*piles)
    sofa.until(lambda: sofa.playing)


def flip(sofa, *keys):
    for key in keys:
        sofa.wait(0.8)
        sofa.keys(key)
        sofa.wait(0.2)


def test_with_no_sound_device_a_card_is_explained_in_a_caption_once(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    with couch() as sofa:
        deal(sofa, "freeze freeze 1y", "4y 7y 10y")
        flip(sofa, "z")
        assert "It's snowing!" in sofa.screen
        assert not pygame.mixer.get_init()
        sofa.until(lambda: saying(sofa) is not Line.CARD_FREEZE)
        flip(sofa, "i", "z")
        assert sofa.scene.sight.board.up == (2, 1)
        assert saying(sofa) is not Line.CARD_FREEZE


def test_a_dawdler_is_called_by_animal_and_the_flip_does_not_wait_for_the_line():
    with couch() as sofa:
        deal(sofa, "1y 13y 16y", "4y 7y 10y")
        sofa.until(lambda: saying(sofa) is Line.DAWDLE_MONKEY, patience=timing.NUDGE + 1)
        sofa.keys("z")
        sofa.wait(timing.FLIP + 0.04, step=0.02)
        assert sofa.scene.sight.board.up == (1, 0)
        assert saying(sofa) is None


def test_the_last_card_and_the_podium_have_their_tunes_and_the_winner_is_named():
    with couch() as sofa:
        assert sofa.scene.tune is Tune.LOBBY
        deal(sofa, "1y", "1g 7y 10y")
        assert sofa.scene.tune is None
        flip(sofa, "z", "i")
        assert (sofa.scene.tune, sofa.scene.tension) == (Tune.LAST_CARD, None)
        sofa.wait(0.5)
        sofa.keys("x")
        sofa.until(lambda: sofa.scene_name == "Results")
        assert sofa.scene.tune is Tune.PODIUM
        assert saying(sofa) is Line.WINNER_MONKEY
        sofa.until(lambda: saying(sofa) is Line.ONE_MORE, patience=6)
        sofa.frame()
        assert_legible(sofa.loop.canvas)


def test_remarks_and_explanations_can_be_turned_off():
    with couch(remarks=False, card_help=False) as sofa:
        deal(sofa, "freeze 13y 16y", "4y 7y 10y")
        before = dict(sofa.app.speech.said_at)
        flip(sofa, "z")
        sofa.wait(timing.NUDGE + 1)
        assert sofa.app.speech.said_at == before


@pytest.mark.parametrize("aloud", [False, True])
def test_menus_are_read_aloud_on_request(aloud):
    with couch(read_menus=aloud) as sofa:
        sofa.sit("z")
        sofa.keys("right", "right")
        assert (saying(sofa) is line_for_row(sofa.menu.row.label)) == aloud
        sofa.choose("Settings")
        for _row in range(3):
            sofa.keys("down")
        assert sofa.menu.row.label == "Screen and sound"
        assert (saying(sofa) is Line.ROW_SCREEN_AND_SOUND) == aloud


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 4, 8])
def test_every_caption_fits_above_the_cards(language, players):
    with couch(language=language) as sofa:
        deal(sofa, *(f"{1 + 3 * hand}y {45 - hand}g" for hand in range(players)))
        longest = sorted(Line, key=lambda line: len(line.text))[-8:]
        sofa.app.speech.say(longest[-1])
        sofa.frame()
        assert_legible(sofa.loop.canvas)
        area = sofa.loop.canvas.caption
        cards = [seat.card for seat in table_layout(players, sofa.loop.canvas.width).seats]
        assert area.inflate(0, 16).collidelist(cards) == -1
        for line in longest:
            canvas = new_canvas(sofa.loop.canvas.surface.size)
            sofa.app.speech.say(line)
            draw_caption(canvas, area, sofa.app.speech, reduced_motion=False)
            assert_legible(canvas)


def test_every_row_of_the_lobby_and_every_mode_can_be_read_aloud():
    with couch() as sofa:
        sofa.sit("z", "i")
        labels = [row.label for row in (*sofa.menu.rows(), *sofa.scene.host_rows())]
        labels += [mode.title for mode in all_modes().values()]
        assert [label for label in labels if not line_for_row(label)] == []
