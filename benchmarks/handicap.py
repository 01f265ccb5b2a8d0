"""Has every level a chance, and does a wrong level correct itself while a right one stays?

Name "chances" or "levels" to measure only that.
"""

import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import pairwise, permutations
from statistics import mean
from typing import NamedTuple

from figures import Figures

from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import dealt_as_people, rush
from tests.cheating.levels_and_help import ClaimsLittleOne, ClaimsOneLower
from tests.cheating.people import Honest, Unmarked
from tests.cheating.table import Table, play_evening

GAMES, OTHER_GAMES = 400, 100
EVENINGS, LONG_EVENING = 40, 6
PERCENT = "{:.0%}"
OTHER_TABLES = (
    *("cub easy", "easy quick", "quick expert", "easy expert", "cub expert"),
    "cub cub easy easy quick quick expert expert",
)
WRONG = (
    (Unmarked, "family cub quick"),
    (Unmarked, "family cub quick quick quick"),
    (ClaimsOneLower, "family quick quick"),
    (ClaimsOneLower, "family expert cub easy quick"),
    (ClaimsLittleOne, "family quick quick quick quick"),
)
RIGHT = ("family cub quick", "family easy cub quick expert", "family quick quick")


class Outcome(NamedTuple):
    """For the first of a table's levels."""

    won: list[float]  # by level, in the table's order
    duels: int
    duels_won: int
    minutes: float


def play(levels: Sequence[Level], seed: int) -> Outcome:
    """The levels take each order of seats in turn."""
    orders = list(permutations(range(len(levels))))
    order = orders[seed * 7919 % len(orders)]
    game = Game(dealt_as_people([levels[n] for n in order], Settings(), seed))
    rush(game)
    ledger, hand = game.referee.ledger, order.index(0)
    winners = [order[winner] for winner in ledger.ranking[0]]
    duels = [v for v in ledger.verdicts if v.reason is Reason.MATCH and hand in (v.hand, *v.losers)]
    won = [(n in winners) / len(winners) for n in range(len(levels))]
    return Outcome(won, len(duels), sum(v.hand == hand for v in duels), game.referee.duration / 60)


def play_table(pool: Executor, words: str, games: int) -> list[Outcome]:
    levels = [Level(word) for word in words.split()]
    return list(pool.map(partial(play, levels), range(games), chunksize=10))


def duels_won(games: Sequence[Outcome]) -> float:
    return sum(game.duels_won for game in games) / sum(game.duels for game in games)


def measure_chances(figures: Figures, pool: Executor) -> None:
    games = play_table(pool, " ".join(Level), GAMES)
    for level in Level:
        name, won = f"One of each: {level.label} wins", mean(g.won[level.rank] for g in games)
        figures.at_least(name, won, 0.15, "{:.1%}")
        figures.at_most(name, won, 0.4, "{:.1%}")
    games = play_table(pool, "cub quick", GAMES)
    name, won = "A Little one against Quick: games", mean(game.won[0] for game in games)
    figures.at_least(name, won, 0.25, "{:.1%}")
    figures.at_most(name, won, 0.5, "{:.1%}")
    figures.at_least("A Little one against Quick: duels", duels_won(games), 0.2, "{:.1%}")
    for words in OTHER_TABLES:
        games = play_table(pool, words, OTHER_GAMES)
        figures.note(f"{words}: the first's games", mean(g.won[0] for g in games), PERCENT)
        figures.note(f"{words}: the first's duels", duels_won(games), PERCENT)


def levels_dealt(kind: type[Honest], table: Table, games: int, evening: int) -> list[Level]:
    seeds = range(evening * games, (evening + 1) * games)
    return [game.level for game in play_evening(kind, table, seeds).games]


def measure_levels(figures: Figures, pool: Executor) -> None:
    for kind, words in WRONG:
        table = Table.of(words)
        evenings = pool.map(partial(levels_dealt, kind, table, 3), range(EVENINGS))
        right = mean(levels[-1] is table.levels[0] for levels in evenings)
        figures.at_least(f"{kind.__name__}, {words}: right in game 3", right, 0.75, PERCENT)
    for words in RIGHT:
        table = Table.of(words)
        dealt = list(pool.map(partial(levels_dealt, Honest, table, LONG_EVENING), range(EVENINGS)))
        changes = [one is not other for levels in dealt for one, other in pairwise(levels)]
        figures.at_most(f"Honest, {words}: changed after a game", mean(changes), 0.05, "{:.1%}")


def main() -> None:
    figures, wanted = Figures(), sys.argv[1:] or ["chances", "levels"]
    with ProcessPoolExecutor() as pool:
        for name in wanted:
            {"chances": measure_chances, "levels": measure_levels}[name](figures, pool)
    figures.finish()


if __name__ == "__main__":
    main()
