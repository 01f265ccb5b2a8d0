"""Headless replay of an eight-player game: its speed, and how its cost grows with its length.

Bots record one long game as raw samples, and ten that are a tenth as long: one alone may hold far
fewer swings than its share, or more. Replays run in fresh processes, which report their own CPU
time (start-up left out) and peak memory.
"""

import gzip
import os
import resource
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import takewhile
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from figures import Figures

from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Ending, Options, Pack
from jungle_motion.tools.rejudging import rejudge
from jungle_motion.tools.simulation import bot_seats, sights

PACKS = (Pack.BASE, Pack.EXTENSION, Pack.EXPERT, Pack.FIFTH_COLOUR)
SEATS = bot_seats([Level.QUICK] * 8, swinging=True)
LONG = 1200.0  # seconds; the game is left there if it lasts longer


class Cost(NamedTuple):
    played: float  # seconds of the game
    cpu: float
    memory: int  # the unit depends on the system, so only ratios are used


def record(path: Path, seed: int, seconds: float) -> float:
    setup = Setup(seed, SEATS, Options(PACKS, end=Ending.TWO_LEFT))
    game = Game(setup, Recorder(path, setup, required=True))
    deque(takewhile(lambda sight: sight.now < seconds, sights(game)), maxlen=0)
    game.close()
    return game.referee.duration


def replay(paths: list[Path]) -> Cost:
    """The mean of them."""
    began = time.process_time()
    for path in paths:
        referee, difference = rejudge(Recording(path))
        if difference:
            raise RuntimeError(difference)
    cpu = (time.process_time() - began) / len(paths)
    return Cost(referee.duration, cpu, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    # This process only waits, because a child's peak memory starts from its parent's.
    pool = ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, pool:
        long, *short = (Path(folder, f"{seed}.jsonl.gz") for seed in range(1, 12))
        played = pool.submit(record, long, 1, LONG).result()
        list(pool.map(record, short, range(2, 12), [played / 10] * 10))
        # A machine's speed drifts, so the long and the short share one core at one time.
        whole, tenth = pool.map(replay, ([long], short))
        memory = pool.submit(replay, short[:1]).result().memory
        on_disk = long.stat().st_size
        with gzip.open(long) as file:
            unpacked = file.seek(0, 2)

    figures, minutes = Figures(), whole.played / 60
    figures.note("length of the long game, minutes", minutes, "{:.1f}")
    figures.note("its length over a short one's", whole.played / tenth.played, "{:.2f}")
    figures.note("a minute of it on the disk, kB", on_disk / 1e3 / minutes, "{:.0f}")
    figures.note("a minute of it decompressed, kB", unpacked / 1e3 / minutes, "{:.0f}")
    figures.at_least("times faster than real time", whole.played / whole.cpu, 20, "{:.0f}")
    figures.at_most("its CPU time over a short one's", whole.cpu / tenth.cpu, 11, "{:.2f}")
    figures.at_most("its peak memory over a short one's", whole.memory / memory, 1.03, "{:.3f}")
    figures.finish()


if __name__ == "__main__":
    main()
