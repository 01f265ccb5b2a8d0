from itertools import combinations

import numpy as np
import pygame
import pytest

from jungle_motion.drawing.cards.faces import card_back, card_face, dimmed_face
from jungle_motion.games.cards.view.layout.tables import card_pixels
from jungle_motion.rules.cards import Colour, Plain, Special
from tests.ui.support import COLOUR_BLINDNESS, NARROW, as_seen_with

SMALLEST = card_pixels(8, NARROW)
VISIONS = pytest.mark.parametrize("blindness", [None, *COLOUR_BLINDNESS])


def lightness(face, blindness=None):
    seen = as_seen_with(blindness, face) if blindness else face
    return pygame.surfarray.array3d(seen) @ (0.2126, 0.7152, 0.0722) / 255


def border(colour, size, blindness):
    """The lightness of the four sides, between the card's outline and its window's."""
    grey = lightness(card_face(Plain(1, colour), size), blindness)
    along, across = (slice(round(a * size), round(b * size)) for a, b in ((0.1, 0.9), (0.025, 0.1)))
    return np.concatenate([np.rot90(grey, turns)[along, across] for turns in range(4)]).ravel()


@VISIONS
@pytest.mark.parametrize("size", [SMALLEST, SMALLEST // 2])
def test_each_colour_has_its_own_border_pattern_without_hue(size, blindness):
    borders = {colour: border(colour, size, blindness) for colour in Colour}
    for colour, grey in borders.items():
        assert np.percentile(grey, 95) - np.percentile(grey, 5) > 0.3, f"{colour.name} is faint"
    # Correlation ignores how light a colour is: one pattern in two paints would score 1 or -1.
    for one, other in combinations(Colour, 2):
        assert abs(np.corrcoef(borders[one], borders[other])[0, 1]) < 0.5, (one, other)


@VISIONS
def test_special_cards_and_the_back_differ_from_across_the_room(blindness):
    faces = {str(card): card_face(card, SMALLEST) for card in (*Special, Plain(1, Colour.BLUE))}
    faces["back"] = card_back(SMALLEST)
    blurred = {
        name: lightness(pygame.transform.smoothscale(face, (16, 16)), blindness)
        for name, face in faces.items()
    }
    for one, other in combinations(blurred, 2):
        assert abs(blurred[one] - blurred[other]).mean() > 0.12, (one, other)


@pytest.mark.parametrize("card", [Plain(7, Colour.GREEN), *Special], ids=str)
def test_a_face_is_a_square_with_round_corners_and_dims_without_harm(card):
    face = card_face(card, 101)
    bright = lightness(face).mean()
    assert face.get_size() == (101, 101)
    assert (face.get_at((0, 0)).a, face.get_at((50, 50)).a) == (0, 255)
    assert lightness(dimmed_face(card, 101)).mean() < 0.6 * bright
    assert lightness(card_face(card, 101)).mean() == bright
