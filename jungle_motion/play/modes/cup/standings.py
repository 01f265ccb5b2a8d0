"""A cup's points: who has how many, as players come and go."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import groupby

from jungle_motion.play.party.players import Party
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.table import Ranking
from jungle_motion.storage.cup import ABSENT, Cup, Entrant

POINTS = (10, 7, 5, 4, 3, 2, 1, 1)  # by place
FINAL_COUNTS = 2  # times


def game_points(cup: Cup, game: int, place: int) -> int:
    if place == ABSENT:
        return 0
    return POINTS[place - 1] * (FINAL_COUNTS if game == len(cup.twists) - 1 else 1)


def points(cup: Cup, entrant: Entrant) -> int:
    return entrant.welcome + sum(game_points(cup, *result) for result in enumerate(entrant.places))


def ranking(cup: Cup) -> Ranking:
    """Of the entrants, by number. The final settles a tie, if it can."""

    def behind(number: int) -> tuple[int, int]:
        entrant = cup.entrants[number]
        final = game_points(cup, 0, entrant.places[-1]) if cup.over else 0
        return -points(cup, entrant), -final

    order = sorted(range(len(cup.entrants)), key=behind)
    return tuple(tuple(level) for _, level in groupby(order, behind))


def trailing(cup: Cup, entrants: Sequence[Entrant]) -> list[int]:
    """Which of these get the comeback: those who are last, unless most of the table is."""
    totals = [points(cup, entrant) for entrant in entrants]
    last = [hand for hand, total in enumerate(totals) if total == min(totals)]
    return last if 2 * len(last) <= len(totals) else []


def with_entrants(cup: Cup, seats: Sequence[Seat]) -> tuple[Cup, list[Entrant]]:
    """A copy of the cup in which these players are entered, and their entries, in their order."""
    cup = deepcopy(cup)
    still_in = [entrant for entrant in cup.entrants if entrant.places[-1:] != [ABSENT]]
    welcome = min((points(cup, entrant) for entrant in still_in), default=0)
    known, entrants = {entrant.player: entrant for entrant in cup.entrants}, []
    for seat in seats:
        if not (entrant := known.get(seat.player)):
            missed = [ABSENT] * cup.played
            entrant = Entrant(seat.animal, welcome=welcome, places=missed, player=seat.player)
            cup.entrants.append(entrant)
        entrant.animal, entrant.name, entrant.person = seat.animal, seat.name, seat.person
        entrant.controller, entrant.bot = seat.controller, seat.bot
        entrants.append(entrant)
    return cup, entrants


def after_game(cup: Cup, seats: Sequence[Seat], result: Ranking) -> Cup:
    cup, entrants = with_entrants(cup, seats)
    cup.played += 1
    for entrant in cup.entrants:
        entrant.places.append(ABSENT)
    place = 1
    for hands in result:
        for hand in hands:
            entrants[hand].places[-1] = place
        place += len(hands)
    return cup


def follow_names(cup: Cup, party: Party) -> None:
    """An entrant may take a name or a nickname, or be renamed, while they sit a game out."""
    for entrant in cup.entrants:
        if (player := party.everyone.get(entrant.player)) and player.name:
            entrant.name, entrant.person = player.name, player.person.key
