from collections import Counter

import pytest

from jungle_motion.rules.cards import FAMILIES, SYMBOLS, Plain, Special, look_alike
from jungle_motion.rules.decks import PACKS, deal
from jungle_motion.rules.options import Options, Pack


def cards_of(table):
    return [card for pile in (*table.draw, table.pot) for card in pile]


def test_the_packs_have_their_printed_sizes():
    sizes = [len(PACKS[pack]) for pack in Pack if pack is not Pack.CHILDREN]
    assert sizes == [80, 80, 40, 40]


def test_every_symbol_has_one_family_and_one_pack():
    assert sorted(symbol for family in FAMILIES for symbol in family) == list(SYMBOLS)
    packs = [PACKS[pack] for pack in Pack if pack is not Pack.CHILDREN]
    symbols = [{card.symbol for card in pack if isinstance(card, Plain)} for pack in packs]
    assert sorted(symbol for pack in symbols for symbol in pack) == list(SYMBOLS)


def test_the_childrens_deck_has_no_look_alikes():
    deck = PACKS[Pack.CHILDREN]
    assert not any(look_alike(one, other) for one in deck for other in deck)


@pytest.mark.parametrize(("hands", "each", "pot"), [(2, 40, 0), (3, 26, 0), (7, 11, 3), (8, 10, 0)])
def test_piles_are_equal_and_the_rest_is_the_pot(hands, each, pot):
    table = deal(hands, Options(), seed=1)
    assert ([len(pile) for pile in table.draw], len(table.pot)) == ([each] * hands, pot)


def test_three_hands_play_without_colour_cards():
    options = Options((Pack.BASE, Pack.EXTENSION))
    assert Special.COLOUR not in cards_of(deal(3, options, seed=1))
    assert cards_of(deal(4, options, seed=1)).count(Special.COLOUR) == 4


def test_any_hand_may_start():
    assert {deal(8, Options(), seed).turn for seed in range(100)} == set(range(8))


@pytest.mark.parametrize("hands", range(2, 9))
def test_a_short_game_is_dealt_from_whole_symbols(hands):
    cards = cards_of(deal(hands, Options(short=True), seed=hands))
    copies = Counter(card.symbol for card in cards if isinstance(card, Plain))
    assert set(copies.values()) == {4}
    assert len(cards) < 60


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (9, Options(), "2 to 8 hands"),
        (3, Options(sides=(0, 1, 0, 1)), "4 hands"),
        (4, Options(packs=()), "at least one pack"),
        (4, Options((Pack.BASE, Pack.CHILDREN)), "not mixed"),
    ],
)
def test_an_impossible_deal_names_its_cause(hands, options, cause):
    with pytest.raises(ValueError, match=cause):
        deal(hands, options, seed=1)
