from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jungle_motion.gamekit.bots.mind import REFLEXES
from jungle_motion.games.cards.board import CardBoard
from jungle_motion.games.cards.bots import CardMind
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.setup import Flipping, HouseRules, Setup
from jungle_motion.referee.sight import Playing, Sight
from jungle_motion.rules.decks import deal
from jungle_motion.rules.moves import play
from jungle_motion.rules.options import Options
from jungle_motion.rules.staging import stage
from jungle_motion.tools.simulation import bot_seats, rush
from tests.rules.support import deals, seeds


def grabs(tops, level=Level.QUICK):
    """When the last of these hands grabs, over many looks at its new card."""
    table = stage([f"{top} {40 + hand}y" for hand, top in enumerate(tops)], (), "", Options())
    for hand in table.hands:
        table = play(table, f"flip {hand + 1}")
    sight = Sight(0.0, (), CardBoard.of(table), Playing(0.0, revealed=(hand,)))
    minds = [CardMind(hand, REFLEXES[level], Random(seed)) for seed in range(300)]
    for mind in minds:
        mind.watch(sight)
    return [plan.t for mind in minds for plan in mind.plans if plan.gesture is Gesture.GRAB]


def test_each_level_is_quicker_than_the_one_below_and_none_is_a_machine():
    times = [grabs(["1y", "1o"], level) for level in Level]
    assert [mean(own) for own in times] == sorted(map(mean, times), reverse=True)
    assert all(min(own) >= 0.2 and stdev(own) > 0.05 for own in times)


@pytest.mark.parametrize(
    "harder",
    [
        ["4y", "7y", "10y", "13y", "16y", "25y", "1y", "1o"],
        ["colour", "4g", "7y", "1y"],
        ["1y", "pass", "1o", "4y"],
    ],
    ids=["more cards", "colour", "pass"],
)
def test_a_harder_table_slows_a_bot(harder):
    assert mean(grabs(harder)) > mean(grabs(["4y", "7y", "1y", "1o"])) + 0.05


def test_only_look_alikes_fool_a_bot_and_a_cub_most():
    assert grabs(["1y", "4y"], Level.CUB) == []
    assert len(grabs(["1y", "2y"], Level.CUB)) > 2 * len(grabs(["1y", "2y"], Level.EXPERT)) > 0


@settings(max_examples=30)
@given(deals(), seeds, st.sampled_from(Flipping), st.booleans())
def test_bots_play_any_game_to_its_end_through_the_referee(dealing, seed, flipping, chooses):
    hands, options = dealing
    seats = bot_seats(Random(seed).choices(list(Level), k=hands))
    game = Game(Setup(seed, seats, options, HouseRules(flipping=flipping, winner_chooses=chooses)))
    rush(game)
    table, dealt = game.referee.ledger.table, deal(hands, options, seed)
    cards = sum(map(table.cards_of, table.hands)) + len(table.pot)
    assert table.over
    assert cards == sum(map(dealt.cards_of, dealt.hands)) + len(dealt.pot)
