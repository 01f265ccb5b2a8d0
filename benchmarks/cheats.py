"""Does any cheat win more than an honest twin? Is a restless, honest player fouled?

The arguments, if any, name the strategies to play.
"""

import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt

from figures import Figures

from tests.cheating.people import Honest, Restless
from tests.cheating.strategies import CHEATS
from tests.cheating.table import Result, play_evening

GAMES, RESTLESS_GAMES, EVENING = 200, 60, 10
SIZES = (2, 4)
BY_CHANCE = 3.09  # Equal players differ by more standard errors than this once in a thousand.
# The fouls that referee 1 and detector 1 gave the same players, on the same seeds
FOULS_BEFORE = {2: 17, 4: 38}


def play(pool: Executor, kind: type[Honest], size: int) -> list[Result]:
    total = RESTLESS_GAMES if kind is Restless else GAMES
    evenings = (range(seed, seed + EVENING) for seed in range(0, total, EVENING))
    return [
        game for games in pool.map(partial(play_evening, kind, size), evenings) for game in games
    ]


def main() -> None:
    figures = Figures()
    kinds = [k for k in (*CHEATS, Restless) if k.__name__ in (sys.argv[1:] or [k.__name__])]
    with ProcessPoolExecutor() as pool:
        for kind in kinds:
            print(f"\n{kind.__name__}: {kind.__doc__}")
            for size in SIZES:
                games = play(pool, kind, size)
                figures.at_most(
                    f"  {size} players: games unended", sum(not g.ended for g in games), 0
                )
                if kind is Restless:
                    name = f"  {size} players: fouls, in {sum(g.duels for g in games)} duels"
                    figures.at_most(name, sum(g.fouls for g in games), FOULS_BEFORE[size], "{}")
                    continue
                won, twin = sum(g.won for g in games), sum(g.twin_won for g in games)
                name = f"  {size} players: {won:.0f} wins to {twin:.0f}, in standard errors"
                figures.at_most(name, (won - twin) / sqrt(max(won + twin, 1)), BY_CHANCE, "{:+.2f}")
    figures.finish()


if __name__ == "__main__":
    main()
