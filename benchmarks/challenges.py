"""Is each totem challenge fair? Bots play seeded rounds, by raw samples and by buttons."""

import argparse
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from figures import Figures

from jungle_motion.gamekit.challenges import all_challenges
from tests.challenges import trials
from tests.challenges.cheats import CHEATS

BY_CHANCE = 3.3  # Equals differ by more standard errors than this once in a thousand.
SKILL = 0.6  # How often an expert must beat an easy-going player. Luck alone gives 0.5.
CHEATING = 0.45  # How often a cheat may beat its twin: two standard errors short of a half.
LITTLE_ONE_LAST = 0.5
PARTS = "even", "skill", "cheats", "little"


def measure(pool: Executor, name: str, rounds: int, parts: list[str], figures: Figures) -> None:
    run = partial(pool.map, chunksize=10)
    seeds = range(rounds)
    if "even" in parts:
        tables = list(run(partial(trials.among_equals, name), seeds))
        figures.at_most(f"{name}: a seat's lead, in errors", trials.seat_lead(tables), BY_CHANCE)
        lead = abs(trials.swingers_lead(tables))
        figures.at_most(f"{name}: a kind of controller's lead, in errors", lead, BY_CHANCE)
        figures.note(f"{name}: swingers' place, from 0 (last) to 1", trials.swingers_place(tables))
        figures.note(f"{name}: seconds of play", sum(table.seconds for table in tables) / rounds)
    for swings, by in ((False, "buttons"), (True, "samples")):
        if "skill" in parts:
            share = sum(run(partial(trials.expert_beats_easy, name, swings), seeds)) / rounds
            figures.at_least(f"{name}, {by}: an expert beats an easy-going player", share, SKILL)
        for cheat in CHEATS if "cheats" in parts else ():
            share = sum(run(partial(trials.cheat_beats_twin, name, cheat, swings), seeds)) / rounds
            figures.at_most(f"{name}, {by}: {cheat} beats its twin", share, CHEATING)
        for players in (2, 4) if "little" in parts else ():
            places = list(run(partial(trials.little_one, name, players, swings), seeds))
            title = f"{name}, {by}: a Little one among {players}"
            last = sum(place.is_last for place in places) / rounds
            figures.at_most(f"{title} is last", last, LITTLE_ONE_LAST)
            figures.note(f"{title} wins", sum(place.is_first for place in places) / rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(all_challenges()), metavar="CHALLENGE")
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--workers", type=int, default=1)
    args, figures = parser.parse_args(), Figures()
    with ProcessPoolExecutor(args.workers) as pool:
        for name in args.names:
            measure(pool, name, args.rounds, args.only, figures)
    figures.finish()


if __name__ == "__main__":
    main()
