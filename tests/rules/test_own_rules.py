"""The rules from 24 on, which the modes add to the printed ones."""

from collections import Counter
from dataclasses import replace
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jungle_motion.rules import contests, flips
from jungle_motion.rules.cards import Plain, Special, look_alike, parse_pile
from jungle_motion.rules.decks import cut, deal, pile_sizes
from jungle_motion.rules.moves import play
from jungle_motion.rules.options import Options, Pack
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.staging import stage
from tests.rules.support import seeds

EVERY_PACK = tuple(pack for pack in Pack if pack is not Pack.CHILDREN)


def after(draw, moves, **options):
    table = stage(draw, (), "", Options(**options))
    for move in moves:
        table = play(table, move)
    return table


def flips_to_a_race(table):
    count = 0
    while not table.showing.may_grab and (table.turn is not None or table.awaiting):
        table = play(table, "all" if table.awaiting else f"flip {table.turn + 1}")
        count += 1
    return count


def test_a_lively_deal_cuts_the_long_waits_of_two_players():
    usual, lively = (
        sorted(flips_to_a_race(deal(2, Options(lively=on), seed)) for seed in range(60))
        for on in (False, True)
    )
    assert lively[56] <= 14 < 20 <= usual[56]


def test_a_lively_deal_leaves_the_first_flips_alone_and_no_later_match_is_a_safe_bet():
    table = after(["1y 4y 7y 10y 13y 16y 25y 5o", "2y 3y 5y 6y"], [], lively=True)
    for hand in (0, 1, 0, 1, 0, 1):
        assert table.draw[hand][0] == flips.flip(table, hand).up[hand][-1]
        table = flips.flip(table, hand)
    stirred = [flips.flip(replace(table, seed=seed), 0) for seed in range(300)]
    assert Counter(str(one.up[0][-1]) for one in stirred).keys() == {"10y", "5o"}
    assert 75 < sum(bool(one.showing.may_grab) for one in stirred) < 125
    assert all(
        sorted(one.draw[0] + one.up[0]) == sorted(table.draw[0] + table.up[0]) for one in stirred
    )


@settings(max_examples=30)
@given(st.lists(st.integers(1, 42), min_size=2, max_size=8), st.integers(8, 240))
def test_a_larger_share_never_gets_a_smaller_pile(shares, cards):
    sizes = pile_sizes(cards, shares)
    assert min(sizes) >= 1
    assert 0 <= cards - sum(sizes) < len(shares)
    by_share = [size for _share, size in sorted(zip(shares, sizes, strict=True))]
    assert by_share == sorted(sizes)
    assert len(set(zip(shares, sizes, strict=True))) == len(set(shares))


def test_a_forgiven_foul_costs_a_pardon_and_cancels_nobodys_duel():
    piles, moves = ["1y 4y", "7y 10y", "7o 13y"], ["flip 1", "flip 2", "flip 3"]
    table = after(piles, moves, pardons=(1, 0, 0))
    ruling = contests.grab(table, [0, 1])
    assert (ruling.reason, ruling.losers, ruling.transfers) == (Reason.NOT_YOUR_MATCH, (), ())
    assert ruling.table == replace(table, pardoned=(0,))
    assert ruling.table.showing.pardons == (0, 0, 0)
    assert play(ruling.table, "grab 1").cards_of(0) == 4, "the next foul is paid for"


def test_a_team_wins_only_when_all_of_it_is_out():
    piles = ["1y", "1o 4y 5y", "7y", "7o 10y 11y"]
    table = after(piles, ["flip 1", "flip 2", "grab 1"], sides=(0, 1, 0, 1))
    assert (table.finished, table.over) == (((0,),), False)
    for move in ("flip 2", "flip 3", "flip 4", "grab 3"):
        table = play(table, move)
    assert (table.over, table.ranking) == (True, ((0, 2), (1, 3)))


@settings(max_examples=30)
@given(seeds, st.integers(20, 80), st.integers(2, 5))
def test_a_cut_deck_has_whole_symbols_with_look_alikes_and_blue_for_its_chameleon(
    seed, size, alike
):
    deck = parse_pile(cut(EVERY_PACK, size, alike, (Special.CHAMELEON,), seed))
    plain = [card for card in deck if isinstance(card, Plain)]
    assert size <= len(deck) < size + 5
    assert min(Counter(card.symbol for card in plain).values()) >= 4
    assert any(look_alike(plain[0], card) for card in plain)
    assert any(card.colour == "b" for card in plain)
    table = deal(3, Options(cards=" ".join(map(str, deck)), shares=(1, 2, 3)), seed)
    assert Counter(chain(*table.draw, table.pot)) == Counter(deck)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (Options(shares=(1, 2, 3)), "shares need 3 hands"),
        (Options(shares=(0, 0)), "needs a share"),
        (Options(pardons=(0, 10**9)), "0 to 3 pardons"),
        (Options(cards="1y"), "too few"),
        (Options(cards="1y 1y"), "unique"),
        (Options(cards="1y joker"), "unknown card"),
    ],
)
def test_options_that_cannot_be_dealt_say_why(options, cause):
    with pytest.raises(ValueError, match=cause):
        deal(2, options, 1)


THREE = ("1y", "4o 7o 10o", "13g 16g 19g")
ROUND = ("flip 1", "flip 2", "flip 3")


@pytest.mark.parametrize(("frees_nobody", "up"), [(False, [0, 0, 0]), (True, [1, 0, 0])])
def test_a_last_card_is_not_taken_by_a_third_hands_foul(frees_nobody, up):
    table = after(THREE, [*ROUND, "grab 3"], fouls_free_nobody=frees_nobody)
    assert (list(map(len, table.up)), table.over) == (up, not frees_nobody)


def test_between_two_a_foul_still_hands_the_game_over():
    assert after(THREE[:2], [*ROUND[:2], "grab 2"], fouls_free_nobody=True).over


def test_a_second_foul_running_sheds_nobody_elses_cards():
    table = after(THREE, [*ROUND, "grab 3", "flip 3", "flip 2", "grab 3"], fouls_free_nobody=True)
    assert (list(map(len, table.up)), table.turn) == ([1, 1, 0], 2)


def waiting_table(waited):
    """The first hand's pile can match either rival, and also holds an `in`."""
    piles = ["1y 13y in 4o 7o", "4y 16y", "7y 19y", "10y 22y"]
    table = after(piles, [f"flip {n}" for n in (1, 2, 3, 4)], lively=True, favours_waiting=True)
    return replace(table, quiet=flips.QUIET_FLIPS, waited=waited)


@pytest.mark.parametrize(
    ("waited", "card"), [((9, 12, 2, 0), "4o"), ((9, 2, 12, 0), "7o"), ((9, 12, 2, 30), "in")]
)
def test_a_lively_deal_favours_the_longest_wait_and_still_only_one_time_in_three(waited, card):
    flipped = [flips.flip(replace(waiting_table(waited), seed=seed), 0) for seed in range(300)]
    tops = Counter(str(one.up[0][-1]) for one in flipped)
    assert tops.keys() == {"13y", card}
    assert 75 < tops[card] < 125


def test_a_wait_ends_with_a_chance_to_grab():
    table = after(
        ["1y 13y", "4y 16y", "1o 19y"], ["flip 1", "flip 2", "flip 3"], favours_waiting=True
    )
    assert table.waited == (0, 3, 0)
