"""After a game, its last two give their seats to the first who wait.

A phone locks while its owner watches, so the offer stands until the next game is dealt.
"""

from collections.abc import Sequence
from typing import NamedTuple

from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.table import Ranking

SEATS_GIVEN_UP = 2


class Swap(NamedTuple):
    sits_down: Player
    gets_up: Player


def offer_seats(party: Party, seats: Sequence[Seat], ranking: Ranking) -> None:
    """Of two who are level, whoever has played longer without a break gets up.

    A winner stays, unless everyone has won. Someone who was not dealt in keeps their seat.
    """
    by_hand = party.by_hand(seats)
    places: dict[Player, int] = {}
    for place, hands in enumerate(ranking):
        for player in (by_hand[hand] for hand in hands if hand in by_hand):
            places.setdefault(player, place)
    seated = [player for player in party.players if player in places]
    for player in seated:
        player.games_in_a_row += 1
    losers = [player for player in seated if places[player] or len(ranking) == 1]
    losers.sort(key=lambda player: (-places[player], -player.games_in_a_row))
    for turn, player in enumerate(losers[:SEATS_GIVEN_UP], 1):
        player.turn_to_get_up = turn
    for player in party.queue:
        player.is_offered_a_seat = True


def take_seats(party: Party) -> list[Swap]:
    """Those who have the offer, and are here, sit down."""
    party.fill_seats()
    comers = (player for player in party.next_in_line if player.is_offered_a_seat)
    swaps = list(map(Swap, comers, _to_get_up(party)))
    party.swap(swaps[::-1])  # Whoever came last waits longest.
    return swaps


def missing_their_turn(party: Party) -> list[Player]:
    """They would sit down at once, if their controller came back."""
    return [player for player in party.queue if player.is_offered_a_seat][: len(_to_get_up(party))]


def withdraw_the_offer(party: Party) -> None:
    for player in party.arrivals:
        player.turn_to_get_up, player.is_offered_a_seat = 0, False


def _to_get_up(party: Party) -> list[Player]:
    losers = (player for player in party.players if player.turn_to_get_up)
    return sorted(losers, key=lambda player: player.turn_to_get_up)
