"""Does any cheat win more than its honest twin? Is a restless, honest player fouled?

The twin plays the same seats and the same deals in evenings of its own.
"""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import mean

from figures import Figures

from jungle_motion.storage.records import Record
from tests.cheating.every_cheat import every_cheat
from tests.cheating.people import Honest, Restless
from tests.cheating.table import Played, Table, play_evening

EVENING = 8  # games, or two cups
BY_CHANCE = 3.09  # Equal players differ by more standard errors than this once in a thousand.
RECORD_BY_CHANCE = 1.3  # An evening's best is one grab or one drill, and varies that much.
RECORDS: dict[str, Callable[[Record], float]] = {
    "Fastest grab's speed": lambda record: 1 / record.fastest_ms.value if record.fastest_ms else 0,
    "Best drill": lambda record: record.scores["drill"].value if "drill" in record.scores else 0,
}
# The fouls for each duel that the first referee and detector gave a restless player
FOULS_BEFORE = {"family quick quick": 17 / 555, "family quick quick quick quick": 38 / 331}

_played: dict[tuple[type[Honest], str], list[Played]] = {}  # Many cheats share a twin.


def play(pool: Executor, kind: type[Honest], table: str, evenings: int) -> list[Played]:
    played = _played.setdefault((kind, table), [])
    seeds = (range(n * EVENING, (n + 1) * EVENING) for n in range(len(played), evenings))
    played += pool.map(partial(play_evening, kind, Table.of(table)), seeds)
    return played[:evenings]


def wins(evenings: Sequence[Played], first: int) -> list[float]:
    return [game.won for evening in evenings for game in evening.games[first:]]


def lead(pairs: Sequence[tuple[list[float], list[float]]]) -> float:
    """In standard errors, given the cheat's and the twin's wins at each table."""
    ahead = sum(sum(cheat) - sum(twin) for cheat, twin in pairs)
    variance = 0.0
    for cheat, twin in pairs:
        share = sum(cheat + twin) / len(cheat + twin)
        variance += len(cheat + twin) * share * (1 - share)
    return ahead / sqrt(max(variance, 1))


def measure(figures: Figures, pool: Executor, kind: type[Honest], times: int) -> None:
    pairs, unended, evenings = [], 0, times * kind.evenings
    records: list[tuple[list[Record], list[Record]]] = []
    for table in kind.tables:
        cheat, twin = (play(pool, each, table, evenings) for each in (kind, kind.twin()))
        records.append(([each.record for each in cheat], [each.record for each in twin]))
        unended += sum(not game.ended for evening in cheat for game in evening.games)
        won, twin_won = wins(cheat, kind.may_lead_for), wins(twin, kind.may_lead_for)
        pairs.append((won, twin_won))
        name = f"  {table}: {sum(won):.0f} to {sum(twin_won):.0f} of {len(won)}"
        figures.at_most(name, lead(pairs[-1:]), BY_CHANCE, "{:+.2f}")
    own, twins = (sum(sum(pair[side]) for pair in pairs) for side in (0, 1))
    name = f"  In all: {own:.0f} to {twins:.0f} of {sum(len(pair[0]) for pair in pairs)}"
    figures.at_most(name, lead(pairs), BY_CHANCE, "{:+.2f}")
    figures.at_most("  Games unended", unended, 0)
    if not kind.may_lead_for:
        measure_records(figures, records)


def measure_records(figures: Figures, tables: Sequence[tuple[list[Record], list[Record]]]) -> None:
    """What the records say at the end of each evening, which a cheat may doctor without winning."""
    results = [(on_record(cheat), on_record(twin)) for cheat, twin in tables]
    if results := [(cheat, twin) for cheat, twin in results if cheat and twin]:
        # A cheat's record may hold fewer games, so it is the share of wins that is compared.
        level = [(cheat, [mean(twin)] * len(cheat)) for cheat, twin in results]
        figures.at_most("  Wins on record", lead(level), BY_CHANCE, "{:+.2f}")
    for name, read in RECORDS.items():
        pairs = [[list(filter(None, map(read, side))) for side in table] for table in tables]
        if ratios := [mean(cheat) / mean(twin) for cheat, twin in pairs if cheat and twin]:
            figures.at_most(f"  {name}, over the twin's", mean(ratios), RECORD_BY_CHANCE)


def on_record(records: Sequence[Record]) -> list[float]:
    return [float(game < record.wins) for record in records for game in range(record.games)]


def measure_restless(figures: Figures, pool: Executor, times: int) -> None:
    for table, before in FOULS_BEFORE.items():
        games = [
            game
            for evening in play(pool, Restless, table, times * Restless.evenings)
            for game in evening.games
        ]
        fouls, duels = sum(game.fouls for game in games), sum(game.duels for game in games)
        figures.at_most(f"  {table}: {fouls} fouls in {duels} duels", fouls / duels, before)


def main() -> None:
    kinds = {kind.__name__: kind for kind in (*every_cheat(), Restless)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="STRATEGY", help=", ".join(kinds))
    parser.add_argument("--times", type=int, default=1, help="play so many times the games")
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    args, figures = parser.parse_args(), Figures()
    if unknown := set(args.names) - set(kinds):
        parser.error(f"no such strategy: {', '.join(sorted(unknown))}")
    print("The wins of each cheat and of its twin, and the cheat's lead in standard errors")
    with ProcessPoolExecutor(args.workers) as pool:
        for kind in (kinds[name] for name in args.names or kinds):
            print(f"\n{kind.__name__}: {kind.__doc__}")
            if kind is Restless:
                measure_restless(figures, pool, args.times)
            else:
                measure(figures, pool, kind, args.times)
    figures.finish()


if __name__ == "__main__":
    main()
