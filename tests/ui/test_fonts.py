"""The fonts that ship with the game, for names in scripts that Nunito lacks."""

import pygame
import pytest

from jungle_motion.drawing.text.lettering import lettering
from jungle_motion.resources import ASSETS

INK = "#2b1a10"


def pixels(text, outline=None):
    return pygame.image.tobytes(lettering(text, 40, True, INK, outline), "RGBA")


def test_the_fonts_are_of_modest_size():
    assert sum(file.stat().st_size for file in (ASSETS / "fonts").rglob("*.*")) < 13e6


@pytest.mark.parametrize("letter", "玥喆堃﨑𠮷髙똠ㄅｱ★♪♥→☺Աაሀঅઅਅಅកກഅကଅඅஅఅ")
def test_the_rarer_letters_of_names_are_drawn(letter):
    assert pixels(letter) != pixels("\U0010fffd")


def test_an_emoji_of_several_characters_is_one_picture_of_its_own():
    emoji = ["👨‍👩‍👧", "👨", "🇫🇷", "🇮🇹", "1️⃣", "❤️", "🏳️‍🌈"]
    assert len({len(pixels(each)) for each in emoji}) == 1
    assert len({pixels(each) for each in emoji}) == len(emoji)


def test_a_skin_tone_or_an_unknown_sequence_is_drawn_as_the_plain_emoji():
    assert pixels("👍🏽") == pixels("👍")
    assert pixels("🦊\u200d🚀") == pixels("🦊")


def test_an_emoji_keeps_its_colours_inside_an_outline_of_one_colour():
    plain, outlined = (lettering("🟥", 80, True, INK, edge) for edge in (None, "blue"))
    assert plain.get_at(plain.get_rect().center).r > 200
    bounds = outlined.get_bounding_rect(255)
    assert outlined.get_at((bounds.left + 1, bounds.centery)) == pygame.Color("blue")
