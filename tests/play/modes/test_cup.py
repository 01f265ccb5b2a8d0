import pytest
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.levels import Level
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.keeper import new_cup
from jungle_motion.play.modes.cup.twists import TWISTS
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.cards import parse_pile
from jungle_motion.storage.cup import Cup
from tests.play.living_room import LivingRoom
from tests.play.modes.support import play_out, seated

ANA = Seat(Animal.FROG, Device("one", "pad"), name="Ana", person="ana", player="1")
GUEST = Seat(Animal.TIGER, Device("two", "pad"), player="2")
BOT = Seat(Animal.HIPPO, Device("bot-hippo", "bot"), bot=Level.EASY, player="3")
BEN = Seat(Animal.PANDA, Device("three", "pad"), name="Ben", person="ben", player="4")
THREE = ("arrows", "ice", "hands")


def played(*games):
    """Each game is its seats, from first place to last."""
    cup = Cup(THREE)
    for seats in games:
        cup = standings.after_game(cup, seats, tuple((hand,) for hand in range(len(seats))))
    return cup


def table(cup):
    order = (cup.entrants[number] for rank in standings.ranking(cup) for number in rank)
    return [(entrant.name or entrant.animal, standings.points(cup, entrant)) for entrant in order]


def test_the_final_counts_double_and_settles_a_tie():
    cup = played([ANA, GUEST], [ANA, GUEST], [GUEST, ANA])
    assert (cup.over, table(cup)) == (True, [("tiger", 34), ("Ana", 34)])
    assert standings.ranking(cup) == ((1,), (0,))


def test_a_shared_place_shares_its_points():
    cup = standings.after_game(Cup(THREE), [ANA, GUEST, BOT], ((0, 1), (2,)))
    assert table(cup) == [("Ana", 10), ("tiger", 10), ("hippo", 5)]


def test_a_latecomer_starts_level_with_the_last_and_whoever_left_keeps_their_points():
    cup = played([ANA, GUEST, BOT], [BEN, GUEST, BOT])
    assert table(cup) == [("Ben", 15), ("tiger", 14), ("Ana", 10), ("hippo", 10)]
    assert table(played([ANA, GUEST], [BEN, GUEST], [ANA, BEN]))[:2] == [("Ben", 31), ("Ana", 30)]


def test_points_follow_a_player_through_any_change_of_name_animal_and_controller():
    changed = replace(GUEST, animal=Animal.MONKEY, device=ANA.device, name="Cy", person="cy")
    assert table(played([GUEST, BOT], [changed, BOT]))[0] == ("Cy", 20)


def test_nobody_inherits_points_with_an_animal_or_a_controller():
    heir = replace(GUEST, name="Cy", player="5")
    assert table(played([GUEST, BOT], [heir, BOT])) == [("Cy", 17), ("hippo", 14), ("tiger", 10)]


def test_whoever_is_last_gets_fewer_cards_and_a_pardon():
    room = seated("cup", "abc", bots=0)
    room.store.cup = Cup(THREE)
    first = room.evening.dealer.deal().game.setup
    assert (first.options.shares, first.options.pardons) == ((), ())
    room.store.cup = standings.after_game(room.store.cup, first.seats, ((2,), (0,), (1,)))
    second = room.evening.dealer.deal().game.setup
    one, last, other = map(len, second.deal().draw)
    assert (one == other > last, second.options.pardons, second.round) == (True, (0, 1, 0), 1)


@pytest.mark.parametrize("twist", [name for name in TWISTS if not TWISTS[name].challenges])
def test_each_twist_deals_its_cards(twist):
    room = seated("cup")
    room.store.cup = Cup((twist, *THREE))
    cards = parse_pile(room.evening.dealer.deal().game.setup.options.cards)
    specials = parse_pile(TWISTS[twist].specials)
    assert (cards[: len(specials)], len(cards) >= 24) == (specials, True)


def test_a_round_of_challenges_scores_in_the_cup():
    room = seated("cup")
    room.store.cup = Cup(("trials", *THREE))
    room.evening.dealer.deal()
    played = [verdict.challenge for verdict in play_out(room).ledger.verdicts]
    assert len(set(played) - {None}) == len(played) == min(4, len(all_challenges()))
    assert [entrant.places for entrant in room.store.cup.entrants] == [[2], [1]]


def test_no_twist_comes_twice_and_three_players_get_no_colour_cards():
    for seed in range(30):
        twists = new_cup(3, seed, games=5).twists
        assert len(set(twists) - {"rainbow"}) == 5


def test_a_cup_and_its_bots_are_there_after_a_restart_and_no_game_counts_twice():
    room = seated("cup")
    room.store.cup = Cup(THREE)
    room.evening.dealer.deal()
    match = play_out(room)
    again = LivingRoom(mode="cup")
    assert (again.store.cup, again.store.cup.played) == (room.store.cup, 1)
    assert [bot.animal for bot in again.party.bots] == [room.party.bots[0].animal]
    again.connect("a")
    again.evening.dealer.resume(again.evening.dealer.library.games()[0])
    assert play_out(again).ledger.table == match.ledger.table
    assert again.store.cup.played == 1
