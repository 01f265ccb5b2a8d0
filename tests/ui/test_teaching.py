"""The card guide, and prompts that name a controller's own buttons."""

import re
from pathlib import Path

import polib
import pytest

from jungle_motion.button_names import one_of
from jungle_motion.resources import ASSETS
from jungle_motion.rules.options import Pack
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import assert_legible

ALL_PACKS = (Pack.BASE, Pack.EXTENSION, Pack.EXPERT, Pack.FIFTH_COLOUR)


def open_the_guide(sofa, players):
    sofa.keys(*FLIP_KEYS[:players], "enter", "escape")
    sofa.until(lambda: sofa.scene.pause)
    sofa.choose("Guide des cartes" if sofa.app.settings.language == "fr" else "Card guide")
    return sofa.screen


@pytest.mark.parametrize(
    ("packs", "players", "shown", "left_out"),
    [
        ((Pack.BASE,), 4, ["Nearly the same", "Match colours"], ["Three of", "Freeze", "Hands"]),
        ((Pack.BASE,), 3, ["Three of one colour", "Arrows outward"], ["Match colours"]),
        ((Pack.CHILDREN,), 2, ["The same symbol", "Arrows inward"], ["Nearly", "Match colours"]),
        (ALL_PACKS, 2, ["Everyone, press Z or I.", "Chameleon", "Freeze"], ["Three of"]),
    ],
)
def test_the_guide_has_the_cards_in_play_and_no_others(packs, players, shown, left_out):
    with couch(packs=packs) as sofa:
        screen = open_the_guide(sofa, players)
        assert [text for text in shown + left_out if text in screen] == shown
        assert_legible(sofa.loop.canvas)
        sofa.keys(FLIP_KEYS[1])  # not the host's
        assert sofa.scene.pause


def test_the_fullest_guide_can_be_read_in_french():
    with couch(packs=ALL_PACKS, language="fr") as sofa:
        open_the_guide(sofa, 8)
        assert_legible(sofa.loop.canvas)


def test_the_lobby_names_the_keys_of_whoever_is_not_ready():
    with couch() as sofa:
        assert "Z to take a seat" in sofa.screen
        sofa.keys("z", "i", "z")
        assert "Tiger is choosing" in sofa.screen
        sofa.keys("i")
        sofa.party.players[1].ready = False
        assert "Tiger: press I when ready, or O for more" in sofa.screen


@pytest.mark.parametrize(
    ("buttons", "said"),
    [
        ("AA", "A"),
        ("ACZ", "A, C or Z"),
        ("Z.", "Z or “.”"),
        ([""], "your flip button"),
        ([f"Button {n}" for n in range(8)], "Button 0, Button 1, Button 2…"),
    ],
)
def test_a_list_of_buttons(buttons, said):
    assert one_of(buttons) == said


def test_no_text_calls_a_button_flip():
    """The French catalogue lists every text. A phone's button really is called Flip."""
    files = Path(ASSETS, "translations", "fr").glob("*.po")
    texts = [entry.msgid for file in files for entry in polib.pofile(str(file))]
    assert len(texts) > 100
    assert [t for t in texts if re.search(r"([Pp]ress\w*|[Hh]old\w*) (flip|grab)\b", t)] == []
