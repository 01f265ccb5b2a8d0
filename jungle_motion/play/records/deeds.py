"""What each player did in one game, added up from its verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from jungle_motion.animals import Animal
from jungle_motion.referee.calls import Tiebreak, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.table import Ranking

_SCRAMBLES = Reason.IN, Reason.LAST_IN, Reason.THREE_COLOURS


@dataclass
class Deeds:
    place: int = 0  # from 1
    is_last: bool = False
    beside_a_winner: bool = False
    had_a_stand_in: bool = False
    duels: list[bool] = field(default_factory=list)  # whether each was won
    winning_ms: list[int] = field(default_factory=list)  # from the card to each winning grab
    won_by_ms: list[int] = field(default_factory=list)
    lost_by_ms: list[int] = field(default_factory=list)
    beaten: set[Animal] = field(default_factory=set)  # in a duel or a challenge
    scrambles: int = 0  # won, when everyone could grab
    tugs: int = 0  # won
    fouls: int = 0
    look_alikes: int = 0  # that they fouled on
    fooled: int = 0  # rivals, with a feint
    fell_for: int = 0  # feints
    challenges: list[int] = field(default_factory=list)  # their place in each that had a loser
    flops: int = 0  # challenges in which they were last
    won_the_first: bool = False  # contest
    won_the_last: bool = False


def deeds_in(
    seats: Sequence[Seat], verdicts: Sequence[Verdict], ranking: Ranking
) -> dict[Animal, Deeds]:
    """By animal, which joins someone's two hands. They come in the order that they finished."""
    deeds: dict[Animal, Deeds] = {}
    for hands in ranking:
        place, is_last = len(deeds) + 1, hands == ranking[-1] != ranking[0]
        for hand in hands:
            deeds.setdefault(seats[hand].animal, Deeds(place, is_last))
    by_hand = [deeds[seat.animal] for seat in seats]
    for left, right in pairwise(by_hand):
        left.beside_a_winner |= right.place == 1
        right.beside_a_winner |= left.place == 1
    for verdict in verdicts:
        for hand in verdict.stand_ins:
            by_hand[hand].had_a_stand_in = True
        if verdict.outcome is Outcome.FOUL and verdict.hand is not None:
            _add_foul(by_hand, verdict, by_hand[verdict.hand])
        elif verdict.reason is Reason.MATCH and verdict.hand is not None:
            _add_duel(by_hand, verdict, by_hand[verdict.hand], seats)
        elif verdict.reason in _SCRAMBLES and verdict.hand is not None:
            by_hand[verdict.hand].scrambles += 1
        elif verdict.reason is Reason.CHALLENGE and len(verdict.ranking) > 1:
            _add_challenge(by_hand, verdict.ranking, seats)
    winners = [verdict.hand for verdict in verdicts if verdict.outcome is Outcome.WIN]
    if winners and winners[0] is not None:
        by_hand[winners[0]].won_the_first = True
    if winners and winners[-1] is not None:
        by_hand[winners[-1]].won_the_last = True
    return deeds


def _add_foul(by_hand: Sequence[Deeds], verdict: Verdict, own: Deeds) -> None:
    own.fouls += 1
    own.look_alikes += verdict.reason is Reason.LOOK_ALIKE
    if verdict.fooled_by is not None:
        own.fell_for += 1
        by_hand[verdict.fooled_by].fooled += 1


def _add_duel(
    by_hand: Sequence[Deeds], verdict: Verdict, own: Deeds, seats: Sequence[Seat]
) -> None:
    own.duels.append(True)
    own.tugs += verdict.tiebreak is Tiebreak.TUG_OF_WAR
    for loser in verdict.losers:
        if by_hand[loser] is not own:
            by_hand[loser].duels.append(False)
            own.beaten.add(seats[loser].animal)
    grabs = {entry.hand: entry for entry in verdict.entries}
    if verdict.seen_before or verdict.hand not in grabs:
        return
    grab = grabs[verdict.hand]
    own.winning_ms.append(round(1000 * grab.reaction))
    for late in (grabs[hand] for hand in verdict.losers if hand in grabs and not verdict.tiebreak):
        margin = round(1000 * (late.onset + late.delay - grab.onset - grab.delay))
        own.won_by_ms.append(margin)
        by_hand[late.hand].lost_by_ms.append(margin)


def _add_challenge(by_hand: Sequence[Deeds], ranking: Ranking, seats: Sequence[Seat]) -> None:
    for number, hands in enumerate(ranking):
        behind = {seats[hand].animal for rank in ranking[number + 1 :] for hand in rank}
        for hand in hands:
            by_hand[hand].challenges.append(1 + sum(map(len, ranking[:number])))
            by_hand[hand].beaten |= behind
            by_hand[hand].flops += not behind
