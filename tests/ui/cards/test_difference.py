from itertools import combinations

import pygame
import pytest

from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.cards.symbols import silhouette
from jungle_motion.rules.cards import FAMILIES, Colour, Plain, Special

SIZE = 128


def light_on(card, other):
    """The pixels that keep their full colour."""
    lit = pygame.surfarray.array3d(lit_difference(card, other, SIZE))
    face = card_face(card, SIZE)
    unchanged = (lit == pygame.surfarray.array3d(face)).all(axis=2)
    return unchanged & (pygame.surfarray.array_alpha(face) == 255)


@pytest.mark.parametrize("family", FAMILIES, ids=str)
def test_the_light_falls_on_what_differs_and_alike_on_both_cards(family):
    for first, second in combinations(family, 2):
        one, other = Plain(first, Colour.YELLOW), Plain(second, Colour.PURPLE)
        light = light_on(one, other)
        differs = silhouette(first, SIZE) ^ silhouette(second, SIZE)
        assert light[differs].mean() > 0.9, (first, second)
        assert 0.03 < light.mean() < 0.6, (first, second)
        assert (light ^ light_on(other, one)).mean() < 0.01, (first, second)


def test_what_two_masks_share_is_in_deep_shade():
    grinning, gaping = Plain(5, Colour.YELLOW), Plain(20, Colour.YELLOW)
    face, lit = card_face(grinning, SIZE), lit_difference(grinning, gaping, SIZE)
    brow, mouth = (64, 47), (64, 88)
    assert lit.get_at(brow).r < 0.5 * face.get_at(brow).r
    assert lit.get_at(mouth) == face.get_at(mouth)
    assert lit.get_at((0, 0)).a == 0


@pytest.mark.parametrize(
    ("card", "other"),
    [
        (Plain(1, Colour.GREEN), Plain(1, Colour.BLUE)),
        (Plain(1, Colour.GREEN), Special.IN),
        (Special.IN, Special.OUT),
    ],
    ids=str,
)
def test_with_no_two_symbols_to_compare_the_card_is_plain(card, other):
    shown, face = lit_difference(card, other, SIZE), card_face(card, SIZE)
    assert pygame.image.tobytes(shown, "RGBA") == pygame.image.tobytes(face, "RGBA")
