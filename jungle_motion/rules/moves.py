"""The notation for moves: `flip 2`, `all`, `grab 2 4 give 4=3`, `place 3 1`, `topple 2`."""

import re

from jungle_motion.rules import contests, flips
from jungle_motion.rules.last_cards import due
from jungle_motion.rules.rulings import Reason, Ruling
from jungle_motion.rules.table import Table

_MOVE = re.compile(
    r"(?P<verb>flip|all|grab|place|challenge|topple)(?P<hands>( [0-9]{1,9})*)"
    r"(?P<pot> for pot)?( give(?P<gifts>( [0-9]{1,9}=[0-9]{1,9})+))?"
)


def play(table: Table, move: str) -> Table:
    """The table after a move and all that follows by itself. Raises ValueError on a bad move."""
    verb, hands, choice = _parse(move, len(table.hands))
    ruling: Ruling | None = None
    match verb, hands, choice:
        case "flip", [hand], contests.USUAL:
            table = flips.flip(table, hand)
        case "all", [], contests.USUAL:
            table = flips.flip_all(table)
        case "grab", [_, *_], _:
            ruling = contests.grab(table, hands, choice)
        case "place", [_, *_], contests.USUAL:
            ruling = contests.place(table, hands)
        case "challenge", [_, *_], contests.USUAL:
            ruling = contests.challenge(table, tuple((hand,) for hand in dict.fromkeys(hands)))
        case "topple", [hand], contests.USUAL:
            ruling = contests.foul(table, hand, Reason.TOPPLED)
        case _:
            raise ValueError(
                "write `flip 2`, `all`, `grab 2 4`, `grab 2 for pot`, `grab 2 give 3=0 4=5`, "
                "`place 3 1 2`, `challenge 3 1 2` or `topple 2`"
            )
    return run_on(ruling.table if ruling else table)


def run_on(table: Table) -> Table:
    """Makes every ruling that is due."""
    while ruling := due(table):
        table = ruling.table
    return table


def _parse(move: str, seats: int) -> tuple[str, list[int], contests.Choice]:
    found = _MOVE.fullmatch(" ".join(move.split()))
    if not found:
        return move, [], contests.USUAL
    hands = [int(word) - 1 for word in found["hands"].split()]
    pairs = (word.split("=") for word in (found["gifts"] or "").split())
    gifts = tuple((int(hand) - 1, int(cards)) for hand, cards in pairs)
    for hand in (*hands, *dict(gifts)):
        if hand not in range(seats):
            raise ValueError(f"there is no hand {hand + 1}; they are 1 to {seats}")
    if len(dict(gifts)) < len(gifts):
        raise ValueError("`give` names a hand twice")
    return found["verb"], hands, contests.Choice(bool(found["pot"]), gifts)
