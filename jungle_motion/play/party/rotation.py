"""After a game, its last two give their seats to the first who wait."""

from collections.abc import Sequence
from typing import NamedTuple

from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.table import Ranking

SEATS_GIVEN_UP = 2


class Swap(NamedTuple):
    sits_down: Player
    gets_up: Player


def rotate(party: Party, seats: Sequence[Seat], ranking: Ranking) -> list[Swap]:
    """Of two who are level, whoever has played longer without a break gets up.

    A winner stays, unless everyone has won. Someone who was not dealt in keeps their seat.
    """
    party.fill_seats()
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
    swaps = list(map(Swap, party.next_in_line, losers[:SEATS_GIVEN_UP]))
    # Whoever came last waits longest.
    party.swap([(swap.sits_down, swap.gets_up) for swap in reversed(swaps)])
    return swaps
