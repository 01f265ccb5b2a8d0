from collections import Counter
from random import Random

from hypothesis import given, settings

from jungle_motion.rules import contests
from jungle_motion.rules.cards import Special
from jungle_motion.rules.decks import deal
from jungle_motion.rules.moves import play, run_on
from tests.rules.support import deals, seeds


def cards(table):
    return Counter(card for pile in (*table.draw, *table.up, table.pot) for card in pile)


def words(hands):
    return " ".join(str(hand + 1) for hand in hands)


def any_move(table, dice):
    hands = dice.choices(table.hands, k=dice.randint(1, len(table.hands)))
    return dice.choice(
        [
            *[f"flip {(table.turn or 0) + 1}"] * 12,
            *["all", f"flip {hands[0] + 1}"] * 2,
            f"grab {words(hands)}",
            f"grab {words(table.showing.may_grab or hands)} for pot",
            f"place {words(hands)}",
            f"topple {hands[0] + 1}",
        ]
    )


def honest_turn(table, dice):
    """What players do who miss one match in five, and take any of the winner's choices."""
    entitled = dice.sample(sorted(table.showing.may_grab), len(table.showing.may_grab))
    if entitled and (table.turn is None or dice.random() < 0.8):
        choice = dice.choice(contests.choices(table, entitled))
        return run_on(contests.grab(table, entitled, choice).table)
    if Special.HANDS in table.awaiting:
        return play(table, f"place {words(dice.sample(table.playing, len(table.playing)))}")
    return play(table, "all" if table.turn is None else f"flip {table.turn + 1}")


def honest_game(hands, options, seed):
    table, dice = deal(hands, options, seed), Random(seed)
    for _ in range(100_000):
        yield table
        if table.over:
            return
        table = honest_turn(table, dice)
    raise AssertionError("the game never ended")


@given(deals(), seeds)
def test_no_move_in_any_order_raises_or_loses_a_card(dealing, seed):
    table, dice = deal(*dealing, seed), Random(seed)
    deck = cards(table)
    for _ in range(120):
        table = play(table, any_move(table, dice))
        assert cards(table) == deck
        assert all((table.cards_of(hand) > 0) == (hand in table.playing) for hand in table.hands)


@settings(max_examples=60)
@given(deals(), seeds)
def test_every_game_ends_with_its_cards_and_every_hand_ranked(dealing, seed):
    first, *_, last = honest_game(*dealing, seed)
    assert cards(last) == cards(first)
    assert sorted(hand for rank in last.ranking for hand in rank) == list(last.hands)


@settings(max_examples=15)
@given(deals(short=True), seeds)
def test_the_seed_decides_the_game(dealing, seed):
    assert list(honest_game(*dealing, seed)) == list(honest_game(*dealing, seed))
    assert deal(*dealing, seed).draw != deal(*dealing, seed + 1).draw
