"""10,000 games between bots: are the seats equal, do the levels differ, how long is a game?"""

from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from figures import Figures

from jungle_motion.gamekit.bots.mind import REFLEXES, Reflexes
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee.calls import Tiebreak
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Options, Pack
from jungle_motion.tools.simulation import bot_seats, rush

SIZES = range(2, 9)
SEAT_GAMES, LEVEL_GAMES, TIE_GAMES, LENGTH_GAMES = 1000, 400, 200, 40
# By table size, the chi-square that chance exceeds once in a thousand.
CRITICAL = {2: 10.83, 3: 13.82, 4: 16.27, 5: 18.47, 6: 20.52, 7: 22.46, 8: 24.32}
CLOCKWORK = replace(REFLEXES[Level.QUICK], spread=0, fooled=0, overlooks=0)
DECKS = {
    "Short game": Options(short=True),
    "Children's": Options((Pack.CHILDREN,)),
    "Base": Options(),
    "Base and extension": Options((Pack.BASE, Pack.EXTENSION)),
    "All four packs": Options(tuple(pack for pack in Pack if pack is not Pack.CHILDREN)),
}


class Result(NamedTuple):
    winners: tuple[int, ...]
    ties_won_by: list[int | None]
    minutes: float


def play(levels: Sequence[Level], options: Options, reflexes: Reflexes | None, seed: int) -> Result:
    everyone = dict.fromkeys(range(len(levels)), reflexes) if reflexes else None
    game = Game(Setup(seed, bot_seats(levels), options), reflexes=everyone)
    rush(game)
    ledger = game.referee.ledger
    ties = [verdict.hand for verdict in ledger.verdicts if verdict.tiebreak is Tiebreak.DRAW]
    return Result(ledger.ranking[0], ties, game.referee.duration / 60)


class Series:
    """Every game has a seed of its own."""

    def __init__(self, pool: Executor) -> None:
        self._pool = pool
        self.played = 0

    def __call__(
        self,
        games: int,
        levels: Sequence[Level],
        deck: str = "Base",
        reflexes: Reflexes | None = None,
    ) -> list[Result]:
        seeds = range(self.played, self.played + games)
        self.played += games
        return list(
            self._pool.map(partial(play, levels, DECKS[deck], reflexes), seeds, chunksize=10)
        )


def wins(results: Iterable[Result], seats: int) -> list[float]:
    """A shared win is shared out."""
    ranks = [result.winners for result in results]
    return [sum(1 / len(rank) for rank in ranks if seat in rank) for seat in range(seats)]


def chi_square(counts: Sequence[float]) -> float:
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts)


def main() -> None:
    figures = Figures()
    with ProcessPoolExecutor() as pool:
        series = Series(pool)
        for size in SIZES:
            spread = chi_square(wins(series(SEAT_GAMES, [Level.QUICK] * size), size))
            figures.at_most(f"Wins by seat, {size} equal bots: chi-square", spread, CRITICAL[size])
        for size in (2, 8):
            results = series(TIE_GAMES, [Level.QUICK] * size, reflexes=CLOCKWORK)
            ties = Counter(hand for result in results for hand in result.ties_won_by)
            name = f"{ties.total()} exact ties by seat, {size} bots: chi-square"
            figures.at_most(name, chi_square([ties[hand] for hand in range(size)]), CRITICAL[size])
        for lower, higher in pairwise(Level):
            share = wins(series(LEVEL_GAMES, [higher, lower]), 2)[0] / LEVEL_GAMES
            figures.at_least(f"{higher.label} beats {lower.label}", share, 0.7, "{:.1%}")
        print("\nMedian minutes a game\n| Deck |", " | ".join(map(str, SIZES)), "|")
        for deck in DECKS:
            games = (series(LENGTH_GAMES, [Level.QUICK] * size, deck) for size in SIZES)
            lengths = (f"{median(result.minutes for result in own):.1f}" for own in games)
            print(f"| {deck} |", " | ".join(lengths), "|", flush=True)
    figures.note("\nGames played", series.played, "{:,}")
    figures.finish()


if __name__ == "__main__":
    main()
