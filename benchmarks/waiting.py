"""At a table of eight, does everyone get something to do, and how long do verdicts take?

A chance is a race that a hand may join, a round of `hands`, a challenge or a tug of war. Flipping
is none, and nor is a feint. Bots play two people of each level, under the default settings.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean, median, quantiles
from typing import Any, NamedTuple

from figures import Figures

from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Feint
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import AnySight, Judged, Playing, Replaying, Sight
from jungle_motion.rules.cards import Special
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import dealt_as_people, next_moment

MODES, GAMES = ("family", "chaos"), 200
LEVELS = [*Level, *Level]


class Played(NamedTuple):
    seconds: float
    in_verdicts: float
    waits: list[list[float]]  # by hand: before, between and after its chances
    tugs: int
    feints: int
    fooled: int


def with_a_chance(sight: Sight[Any]) -> set[int]:
    if isinstance(sight.phase, ShortGame):
        return set(sight.phase.hands)
    if not isinstance(sight.phase, Playing):
        return set()
    board = sight.board
    is_for_all = board.awaiting & {Special.HANDS, Special.CHALLENGE}
    return set(board.showing.playing if is_for_all else board.may_grab)


def moments(game: Game) -> Iterator[AnySight]:
    """The sight after each moment of note."""
    now = 0.0
    while not game.referee.over:
        sight = game.frame(now)
        game.present(now)
        yield game.referee.sight(now)
        now = next_moment(game, sight)


def play(mode: str, seed: int) -> Played:
    game = Game(dealt_as_people(Random(seed).sample(LEVELS, len(LEVELS)), Settings(mode), seed))
    waits = [[0.0] for _ in LEVELS]
    in_verdicts, raced = 0.0, set[int]()
    for sight, following in pairwise(moments(game)):
        seconds = following.now - sight.now
        in_verdicts += seconds * isinstance(sight.phase, Judged | Replaying)
        # A chance lasts until its verdict, so that a tug of war is part of its duel.
        is_racing = sight.phase.is_live and not isinstance(sight.phase, Playing)
        busy = with_a_chance(sight) | (raced if is_racing else set())
        for hand, own in enumerate(waits):
            if hand not in busy:
                own[-1] += seconds * (sight.now >= timing.DEAL)
            elif hand not in raced:
                own.append(0.0)
        raced = busy
    verdicts = game.referee.ledger.verdicts
    return Played(
        game.referee.duration,
        in_verdicts,
        waits,
        sum(bool(verdict.tuggers) for verdict in verdicts),
        sum(isinstance(call, Feint) for call in game.transcript.calls),
        sum(verdict.fooled_by is not None for verdict in verdicts),
    )


def measure(figures: Figures, games: list[Played]) -> None:
    players = [own for game in games for own in game.waits]
    waits = [wait for own in players for wait in own]
    figures.at_most("The median wait for a chance", median(waits), 15, "{:.1f} s")
    figures.note("The mean wait", mean(waits), "{:.1f} s")
    figures.note("95% of waits are under", quantiles(waits, n=20)[-1], "{:.1f} s")
    name = f"Players who never had a chance, of {len(players)}"
    figures.at_most(name, sum(len(own) == 1 for own in players), 0)
    share = sum(game.in_verdicts for game in games) / sum(game.seconds for game in games)
    figures.at_most("The share of the time that verdicts and replays take", share, 0.25, "{:.1%}")
    figures.note("Minutes, the median", median(game.seconds for game in games) / 60)
    figures.note("Tugs of war in a game", mean(game.tugs for game in games))
    figures.note("Feints in a game", mean(game.feints for game in games))
    figures.note("Fouls that they drew", mean(game.fooled for game in games))


def main() -> None:
    figures = Figures()
    with ProcessPoolExecutor() as pool:
        for mode in MODES:
            print(f"\n{mode}")
            measure(figures, list(pool.map(partial(play, mode), range(GAMES), chunksize=10)))
    figures.finish()


if __name__ == "__main__":
    main()
