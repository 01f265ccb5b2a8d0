"""How well each of a game's reactions fits each level.

A level stands for the reflexes of the bot of that level. A time is often known only within
limits: a beaten player may never grab or may only copy, and a bubble holds a quick one back.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import inf, log
from statistics import NormalDist

from jungle_motion.gamekit.bots.mind import REFLEXES
from jungle_motion.gamekit.kind import Transcript
from jungle_motion.games.cards.bots import search_time
from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.levels import Level
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Feint, Verdict
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.showing import Showing
from jungle_motion.rules.table import Table
from jungle_motion.storage.form import Reaction

SPREAD = 0.26  # of a reaction's logarithm. People vary more than the quicker bots do.
SOONEST, LATEST = 0.2, 2.5  # A grab before was a guess, and one after had overlooked the match.
STRAY = 0.04  # the share of grabs that come at any time at all, so that no single one decides
BLUR = 0.02  # A time is trusted to this many seconds either way.
HELD_BACK = 0.3  # A grab this soon after a bubble's pop may have been ready long before.
SEES_AN_ARM = 0.2
GIVES_UP = 0.3  # the chance that someone who sees a rival's arm does not grab at all
# Children copy. This is the chance of that, and how many seconds after a rival's arm it comes.
FOLLOWS, FOLLOWING = 0.6, (0.1, 0.4)


def reactions(game: Transcript) -> dict[int, list[Reaction]]:
    """By hand, for the races that its owner played."""
    found = defaultdict(list)
    for verdict, table, resting in _races(game):
        showing = table.showing
        times = {entry.hand: entry.reaction for entry in verdict.entries}
        first = min(times.values())
        racers = (verdict.hand, *verdict.losers) if not showing.inward else showing.playing
        for hand in racers:
            if (
                hand is None
                or hand in (*verdict.stand_ins, *resting)
                or times.get(hand, inf) < SOONEST
            ):
                continue
            chances = (_chance(each, showing, hand, times.get(hand), first) for each in Level)
            found[hand].append(Reaction(tuple(chances), _stake(table, hand)))
    return found


def _races(game: Transcript) -> Iterator[tuple[Verdict, Table, set[int]]]:
    """The duels and `in` cards that stand, but for those over cards that had been seen before.

    Each comes with the hands that a feint had left resting, which were not slow.
    """
    ledger, before = CardLedger(game.setup.deal()), {}
    feints: list[Feint] = []
    for call in game.calls:
        if isinstance(call, Feint) and call.rest:
            feints.append(call)
        elif isinstance(call, Verdict):
            before[call], feints = (ledger.table, feints), []
        ledger = ledger.after(call)
    for verdict in ledger.verdicts:
        if verdict.reason in (Reason.MATCH, Reason.IN) and not verdict.seen_before:
            (table, feints), first = before[verdict], verdict.entries[0]
            came_up = first.onset - first.reaction
            yield verdict, table, {feint.hand for feint in feints if feint.until > came_up}


def _stake(table: Table, hand: int) -> int:
    """What a race is worth to this hand. Once its last card is up, that is the game."""
    return len(table.up[hand]) if table.draw[hand] else sum(map(table.cards_of, table.hands))


def _chance(level: Level, showing: Showing, hand: int, time: float | None, first: float) -> float:
    """That someone of this level grabs at that time, or not at all after a rival's at `first`."""
    reflexes = REFLEXES[level]
    usual = NormalDist(log(search_time(reflexes, showing)), SPREAD)
    looks = 1 - (0 if showing.inward else reflexes.overlooks)

    def by(seconds: float) -> float:
        seconds = min(max(seconds, SOONEST), LATEST)
        stray = (seconds - SOONEST) / LATEST
        return (1 - STRAY) * looks * usual.cdf(log(seconds)) + STRAY * stray

    if time is None:
        closed = first + timing.GRAB_WINDOW
        return 1 - by(closed) + GIVES_UP * (by(closed) - by(first + SEES_AN_ARM))
    if time >= LATEST:
        return 1 - by(LATEST)
    if (wait := showing.wait(hand)) and time <= wait + HELD_BACK:
        return by(wait + HELD_BACK)
    own = by(time + BLUR) - by(time - BLUR)
    soonest, latest = FOLLOWING
    if first + soonest <= time <= first + latest:
        return own + FOLLOWS * (1 - by(time)) * 2 * BLUR / (latest - soonest)
    return own
