from functools import cache
from itertools import combinations
from statistics import mean

import pygame
import pytest

from jungle_motion.drawing.cards.symbols import painted, silhouette
from jungle_motion.games.cards.view.layout.tables import card_pixels
from jungle_motion.rules.cards import FAMILIES, SYMBOLS, Colour, Plain, look_alike
from jungle_motion.rules.decks import PACKS
from jungle_motion.rules.options import Pack
from tests.ui.support import NARROW, WIDE

SIZE = card_pixels(8, WIDE)


def inked(symbol, size):
    """With its outline, which narrows every hole."""
    return pygame.surfarray.array_alpha(painted(symbol, "#000", size)) > 127


@cache
def differences(shape_of, size):
    """For each pair of symbols, the share of their union that only one of them covers."""
    shapes = {symbol: shape_of(symbol, size) for symbol in SYMBOLS}
    return {
        (one, other): (shapes[one] ^ shapes[other]).sum() / (shapes[one] | shapes[other]).sum()
        for one, other in combinations(SYMBOLS, 2)
    }


def symbols_of(pack):
    return sorted({card.symbol for card in PACKS[pack] if isinstance(card, Plain)})


@pytest.mark.parametrize("window", [WIDE, NARROW])
@pytest.mark.parametrize("shape_of", [silhouette, inked])
def test_any_two_silhouettes_differ_by_a_twentieth_at_eight_players_and_720p(shape_of, window):
    apart = differences(shape_of, card_pixels(8, window))
    nearest = min(apart, key=apart.get)
    assert apart[nearest] >= 0.05, f"{nearest} differ by {apart[nearest]:.1%}"


def test_other_families_are_far_away():
    for (one, other), share in differences(silhouette, SIZE).items():
        if not look_alike(Plain(one, Colour.GREEN), Plain(other, Colour.GREEN)):
            assert share > 0.4, (one, other)


def test_the_childrens_deck_has_no_look_alikes():
    apart = differences(silhouette, SIZE)
    assert min(apart[pair] for pair in combinations(symbols_of(Pack.CHILDREN), 2)) > 0.5


def test_each_pack_comes_closer_to_the_symbols_before_it():
    apart = differences(silhouette, SIZE)
    founders = {family[0] for family in FAMILIES}

    def distance(pack):
        variants = set(symbols_of(pack)) - founders
        return mean(min(apart[old, new] for old in range(1, new)) for new in variants)

    assert distance(Pack.BASE) > distance(Pack.EXTENSION) > distance(Pack.EXPERT)


def test_every_symbol_is_large_and_clear_of_the_border():
    window = pygame.Rect(24, 24, 152, 152)
    for symbol in SYMBOLS:
        extent = painted(symbol, "#000", 200).get_bounding_rect(128)
        assert window.contains(extent), symbol
        assert max(extent.size) > 0.75 * window.width, symbol
