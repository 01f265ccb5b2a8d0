"""Has every seat the same chance, is there always something to grab for, and how long is a game?

Bots play the people's hands with the reflexes of their levels, under the default settings.
Name some modes to measure only those.
"""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from figures import Figures

from jungle_motion.games.drill.ledger import BRISKLY, DrillLedger
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import set_up
from jungle_motion.play.modes import all_modes, cup, ladder, mode_named
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.keeper import USUAL_GAMES, new_cup
from jungle_motion.play.modes.mode import Lineup, Mode
from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Begun
from jungle_motion.referee.ledger import hold
from jungle_motion.rules.rulings import Outcome
from jungle_motion.rules.table import Ranking
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.people import People
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import as_people, played_by_bots, rush

GAMES = 420  # for each mode, shared between the sizes of table
UNHURRIED = ("classic", "custom")  # Their waits have no target.
BY_CHANCE = 3.29  # Chance strays further than this many standard deviations once in a thousand.


class Played(NamedTuple):
    players: int
    ranking: Ranking
    minutes: float
    waits: list[float]


def waits_in(game: Game) -> Iterator[float]:
    """Seconds from the end of one verdict to the next challenge or the next first grab."""
    ledger, since = game.referee.ledger, timing.DEAL
    begun = [call.t for call in game.transcript.calls if isinstance(call, Begun)]
    for verdict in ledger.verdicts:
        if verdict.outcome is not Outcome.CARDS:
            onsets = [entry.onset for entry in verdict.entries]
            yield min(onsets or [max(t for t in begun if t < verdict.t)]) - since
            is_brisk = isinstance(ledger, DrillLedger) and verdict.outcome is Outcome.WIN
            since = verdict.t + (BRISKLY if is_brisk else hold(verdict))


def game(settings: Settings, people: list[Player], seed: int, held: Cup | None = None) -> Game:
    levels = [player.profile.level for player in people]
    lineup = Lineup(people, settings, seed % len(ladder.RIVALS), held)
    setup = set_up(Party(People(), {}), lineup, seed)
    reflexes = mode_named(setup.mode).reflexes(setup)
    finished = Game(played_by_bots(setup, levels), reflexes=reflexes)
    rush(finished)
    finished.setup = setup
    return finished


def play(settings: Settings, levels: Sequence[Level], seed: int) -> Played:
    """One game, or a whole cup."""
    people = as_people(levels)
    if settings.mode != cup.MODE.name:
        referee = (one := game(settings, people, seed)).referee
        return Played(len(levels), referee.ledger.ranking, referee.duration / 60, [*waits_in(one)])
    held, minutes = new_cup(len(levels), seed), 0.0
    waits: list[float] = []
    while not held.over:
        one = game(settings, people, seed * len(held.twists) + held.played, held)
        held = standings.after_game(held, one.setup.seats, one.referee.ledger.ranking)
        minutes += one.referee.duration / 60
        waits += waits_in(one)
    return Played(len(levels), standings.ranking(held), minutes, waits)


def share(played: Played, hand: int) -> float:
    """A shared win is shared out."""
    return (hand in played.ranking[0]) / len(played.ranking[0])


def measure_mode(figures: Figures, pool: Executor, mode: Mode) -> None:
    """Each seat's level is drawn by lot, so that no seat is favoured by who sits there."""
    sizes = (1,) if mode.solo else (4, 6, 8) if mode.teams else range(2, 9)
    settings = Settings(mode.name)
    seeds = range(GAMES // USUAL_GAMES if mode is cup.MODE else GAMES)
    tables = [Random(seed).choices(list(Level), k=sizes[seed % len(sizes)]) for seed in seeds]
    games = list(pool.map(partial(play, settings), tables, seeds, chunksize=5))
    by_size = {size: [one for one in games if one.players == size] for size in sizes}
    lengths = {size: median(one.minutes for one in own) for size, own in by_size.items()}
    print(f"\n{mode.name}: median minutes", *(f"{n}: {m:.2f} " for n, m in lengths.items()))
    error = median(mode.minutes(one.players, settings) / one.minutes for one in games) - 1
    figures.at_most("The stated length's error", abs(error), 0.25, "{:.0%}")
    # One size of table has too few games for a target: its median strays by a tenth by chance.
    errors = [abs(mode.minutes(size, settings) / lengths[size] - 1) for size in sizes]
    figures.note("The same, at the worst table", max(errors), "{:.0%}")
    longest = max(
        quantiles((wait for one in own for wait in one.waits), n=20)[-1] for own in by_size.values()
    )
    name = "95% of waits are under, at the worst table"
    if mode.name in UNHURRIED:
        figures.note(name, longest, "{:.1f} s")
    else:
        figures.at_most(name, longest, 20, "{:.1f} s")
    if mode.teams:
        lead = sum((0 in one.ranking[0]) - (1 in one.ranking[0]) for one in games)
        figures.at_most("One team's lead, in deviations", abs(lead) / sqrt(len(games)), BY_CHANCE)
    elif not mode.solo:
        stray = max(abs(deviations(games, hand)) for hand in range(max(sizes)))
        figures.at_most("The seat furthest from its share, in deviations", stray, BY_CHANCE)


def deviations(games: Sequence[Played], hand: int) -> float:
    own = [one for one in games if hand < one.players]
    excess = sum(share(one, hand) - 1 / one.players for one in own)
    return excess / sqrt(sum((one.players - 1) / one.players**2 for one in own))


def main() -> None:
    figures, wanted = Figures(), sys.argv[1:] or list(all_modes())
    with ProcessPoolExecutor() as pool:
        for name in wanted:
            measure_mode(figures, pool, all_modes()[name])
    figures.finish()


if __name__ == "__main__":
    main()
