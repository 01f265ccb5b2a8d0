"""The running score between two named people: how often each has finished ahead of the other."""

from collections.abc import Collection, Mapping
from itertools import combinations
from typing import NamedTuple

from jungle_motion.play.party.players import Player
from jungle_motion.rules.table import Ranking
from jungle_motion.storage.records import Records


class Rivalry(NamedTuple):
    one: Player
    other: Player
    wins: int
    losses: int


def enter_rivalries(
    records: Records, players: Mapping[int, Player], ranking: Ranking, counted: Collection[Player]
) -> None:
    """Only between those for whom the game counts. Partners, and two who tie, score nothing."""
    places = _places(players, ranking)
    for ahead, behind in combinations((player for player in places if player in counted), 2):
        if places[ahead] < places[behind]:
            score, key = records.of(ahead.person).ahead_of, behind.person.key
            score[key] = score.get(key, 0) + 1


def rivalries(records: Records, players: Mapping[int, Player], ranking: Ranking) -> list[Rivalry]:
    """Enough for each named player to see one. The closest come first."""

    def wins(one: Player, other: Player) -> int:
        return records.of(one.person).ahead_of.get(other.person.key, 0)

    places = _places(players, ranking)
    pairs = combinations(places, 2)
    every = [Rivalry(one, other, wins(one, other), wins(other, one)) for one, other in pairs]
    every = [each for each in every if each.wins or each.losses]
    every.sort(key=lambda each: (abs(each.wins - each.losses), -each.wins - each.losses))
    shown: list[Rivalry] = []
    for new_faces in (2, 1):
        for rivalry in every:
            seen = {player for each in shown for player in (each.one, each.other)}
            if len({rivalry.one, rivalry.other} - seen) == new_faces:
                shown.append(rivalry)
    return shown


def _places(players: Mapping[int, Player], ranking: Ranking) -> dict[Player, int]:
    """Of those with a name, the best first."""
    places: dict[Player, int] = {}
    for place, hands in enumerate(ranking):
        for hand in hands:
            if hand in players and players[hand].person.key:
                places.setdefault(players[hand], place)
    return places
