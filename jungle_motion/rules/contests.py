"""Races for the totem. Each function gives None for a move that does nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from jungle_motion.rules.cards import Special
from jungle_motion.rules.fouls import explain_foul
from jungle_motion.rules.rulings import (
    Reason,
    Ruling,
    Transfer,
    settle,
    take_everything,
    whole_piles,
)
from jungle_motion.rules.table import Ranking, Table


@dataclass(frozen=True)
class Choice:
    """What a winner decides. The default plays the match and shares the cards out."""

    pot: bool = False  # play the `in`, not the match (rule 12)
    gifts: tuple[tuple[int, int], ...] = ()  # (loser, cards) (rule 5)


USUAL = Choice()


def grab(table: Table, hands: Sequence[int], choice: Choice = USUAL) -> Ruling | None:
    """One contest, fastest first. Raises ValueError if the winner's gifts do not add up."""
    hands = _still_playing(table, hands)
    if table.over or table.bare or not hands or table.showing.challenged:
        return None
    showing, winner = table.showing, hands[0]
    if winner not in showing.may_grab:
        return foul(table, winner, *explain_foul(table, winner))
    if winner in table.fouled:
        table = replace(table, fouled=table.fouled - {winner})
    if too_slow := table.last_card(Special.IN) - {winner}:
        payer = _slowest_first(table, too_slow, hands)[0]
        return replace(take_everything(table, payer, Reason.LAST_IN, winner), evidence=(payer,))
    if showing.rivals(winner) and not (choice.pot and showing.free_for_all):
        return _play_match(table, hands, choice)
    transfers = tuple(whole_piles(table, [winner], None))
    reason = Reason.IN if showing.inward else Reason.THREE_COLOURS
    evidence = sorted(showing.holders(Special.IN)) if showing.inward else table.hands
    return Ruling(settle(table, transfers, winner), reason, winner, (), transfers, tuple(evidence))


def choices(table: Table, hands: Sequence[int]) -> tuple[Choice, ...]:
    """What the winner of this contest may pick from, the default first."""
    ruling = grab(table, hands)
    if ruling is None or ruling.reason is not Reason.MATCH:
        return (USUAL,)
    found = [USUAL]
    stake = _stake(table, _still_playing(table, hands)[0])
    if len(ruling.losers) > 1 and stake:
        found += [Choice(gifts=((loser, stake),)) for loser in sorted(ruling.losers)]
    if table.showing.free_for_all:
        found.append(Choice(pot=True))
    return tuple(found)


def foul(table: Table, hand: int, reason: Reason, evidence: tuple[int, ...] = ()) -> Ruling | None:
    """Rule 6. A forgiven foul has no loser, and changes nothing on the table (rule 26)."""
    if table.over or table.bare or hand not in table.playing:
        return None
    if table.showing.pardons and table.showing.pardons[hand]:
        after = replace(table, pardoned=(*table.pardoned, hand))
        return Ruling(after, reason, hand, evidence=evidence)
    if table.options.fouls_free_nobody and table.has_a_third_side:
        return replace(_foul_that_frees_nobody(table, hand, reason), evidence=evidence)
    return replace(take_everything(table, hand, reason, hand), evidence=evidence)


def _foul_that_frees_nobody(table: Table, hand: int, reason: Reason) -> Ruling:
    """Rule 31. A third hand could otherwise foul to shed a friend's cards, or its own owner's."""
    others = (pile for pile in table.hands if table.draw[pile] and hand not in table.fouled)
    transfers = tuple(whole_piles(table, (*sorted({hand, *others}), None), hand))
    flips_next = table.next_hand if hand in table.fouled else hand
    after = replace(settle(table, transfers, flips_next), fouled=table.fouled | {hand})
    return Ruling(after, reason, hand, (hand,), transfers)


def burst_bubble(table: Table, hand: int) -> Ruling | None:
    """Rule 30: whoever did not wait has lost that duel, and no more. No heart forgives it."""
    showing = table.showing
    if table.over or not (rivals := sorted(showing.waits_for(hand))):
        return None
    transfers = tuple(whole_piles(table, (*rivals, None, hand), hand))
    evidence = tuple(map(showing.pile_of, (hand, *rivals)))
    return Ruling(settle(table, transfers, hand), Reason.BUBBLE, hand, (hand,), transfers, evidence)


def place(table: Table, hands: Sequence[int]) -> Ruling | None:
    """A round of `hands`, first on the totem first (rule 13)."""
    hands = _still_playing(table, hands)
    if table.over or Special.HANDS not in table.awaiting or not hands or table.showing.challenged:
        return None
    first = hands[0]
    loser = _slowest_first(table, set(table.playing) - {first}, hands)[0]
    transfers = tuple(whole_piles(table, (first, loser, None), loser))
    return Ruling(settle(table, transfers, loser), Reason.HANDS, first, (loser,), transfers)


def challenge(table: Table, ranking: Ranking) -> Ruling | None:
    """Rule 33: whoever came last takes the winners' piles, the pot and their own."""
    ranks = [rank for each in ranking if (rank := _still_playing(table, each))]
    if table.over or not table.showing.challenged or not ranks:
        return None

    def settled(transfers: Sequence[Transfer], next_hand: int) -> Table:
        """It is no contest for rule 21, or its card could keep a dead game going for ever."""
        return replace(settle(table, transfers, next_hand), turnovers=table.turnovers)

    if len(ranks) == 1:
        return Ruling(settled((), table.next_hand), Reason.CHALLENGE)
    winners, losers = ranks[0], ranks[-1]
    sources = [hand for hand in winners for _card in table.up[hand]] + [None] * len(table.pot)
    parcels = Counter(zip(sources, cycle(losers)))
    transfers = [Transfer(source, loser, cards) for (source, loser), cards in parcels.items()]
    for loser in losers:
        transfers += whole_piles(table, [loser], loser)
    after, winner = settled(transfers, losers[0]), winners[0] if len(winners) == 1 else None
    return Ruling(after, Reason.CHALLENGE, winner, tuple(losers), tuple(transfers))


def _play_match(table: Table, hands: Sequence[int], choice: Choice) -> Ruling:
    """Rules 4, 5 and 30."""
    winner = hands[0]
    losers = _slowest_first(table, table.showing.rivals(winner), hands)
    shares = _shares(losers, _stake(table, winner), choice)
    sources = [winner] * len(table.up[winner]) + [None] * len(table.pot)
    parcels = Counter(zip(sources, shares.elements(), strict=True))
    transfers = [Transfer(source, loser, cards) for (source, loser), cards in parcels.items()]
    for loser in losers:
        transfers += whole_piles(table, [loser], loser)
    after = settle(table, transfers, next_hand=max(losers, key=shares.__getitem__))
    if table.options.bubbles:
        waited_for = {winner} if any(winner in table.showing.waits_for(h) for h in losers) else ()
        after = replace(after, bubbles_used=table.bubbles_used.union(waited_for) - set(losers))
    evidence = tuple(map(table.showing.pile_of, (winner, *losers)))
    return Ruling(after, Reason.MATCH, winner, tuple(losers), tuple(transfers), evidence)


def _stake(table: Table, winner: int) -> int:
    return len(table.up[winner]) + len(table.pot)


def _shares(losers: Sequence[int], stake: int, choice: Choice) -> Counter[int]:
    if not choice.gifts:
        return Counter(islice(cycle(losers), stake))
    shares = Counter(dict(choice.gifts))
    for hand, cards in shares.items():
        if cards and hand not in losers:
            raise ValueError(f"hand {hand + 1} is given cards, but did not lose")
    if shares.total() != stake:
        raise ValueError(
            f"the gifts add up to {shares.total()}, but the winner has {stake} to give"
        )
    return shares


def _slowest_first(table: Table, losers: Iterable[int], hands: Sequence[int]) -> list[int]:
    """Those who never came, clockwise from the winner; then those who did, last first."""
    absent = [hand for hand in table.round_from(hands[0]) if hand not in hands]
    return sorted(losers, key=[*absent, *reversed(hands)].index)


def _still_playing(table: Table, hands: Sequence[int]) -> list[int]:
    return [hand for hand in dict.fromkeys(hands) if hand in table.playing]
