"""Headless replay of an eight-player game: its speed, and how its cost grows with its length.

Bots record one long game as raw samples; its first tenth is the short one. Each replay runs in a
fresh process, which reports its own CPU time (start-up left out) and its peak memory.
"""

import gzip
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
from jungle_motion.play.game import Game
from jungle_motion.play.rejudging import rejudge
from jungle_motion.play.simulation import bot_seats, sights
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Ending, Options, Pack

PACKS = (Pack.BASE, Pack.EXTENSION, Pack.EXPERT, Pack.FIFTH_COLOUR)
SETUP = Setup(1, bot_seats([Level.QUICK] * 8, swinging=True), Options(PACKS, end=Ending.TWO_LEFT))
LONG = 1200.0  # seconds; the game is left there if it lasts longer
ROUNDS = 3  # of which the quickest counts


class Cost(NamedTuple):
    played: float  # seconds of the game
    cpu: float
    memory: int  # the unit depends on the system, so only ratios are used


def record(path: Path, seconds: float) -> float:
    game = Game(SETUP, Recorder(path, SETUP, required=True))
    deque(takewhile(lambda sight: sight.now < seconds, sights(game)), maxlen=0)
    game.close()
    return game.referee.duration


def replay(path: Path, times: int) -> Cost:
    began = time.process_time()
    for _ in range(times):
        referee, difference = rejudge(Recording(path))
        if difference:
            raise RuntimeError(difference)
    cpu = (time.process_time() - began) / times
    return Cost(referee.duration, cpu, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def main() -> None:
    # This process only waits, because a child's peak memory starts from its parent's.
    pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, pool:
        long, short = Path(folder, "long.jsonl.gz"), Path(folder, "short.jsonl.gz")
        played = pool.submit(record, long, LONG).result()
        pool.submit(record, short, played / 10).result()
        # The short game runs ten times over, so that both meet the same share of a busy machine.
        rounds = [
            (pool.submit(replay, long, 1).result(), pool.submit(replay, short, 10).result())
            for _ in range(ROUNDS)
        ]
        whole, tenth = map(min, zip(*rounds, strict=True))
        memory = pool.submit(replay, short, 1).result().memory
        on_disk = long.stat().st_size
        with gzip.open(long) as file:
            unpacked = file.seek(0, 2)

    figures, minutes = Figures(), whole.played / 60
    figures.note("length of the long game, minutes", minutes, "{:.1f}")
    figures.note("its length over the short one's", whole.played / tenth.played, "{:.2f}")
    figures.note("a minute of it on the disk, kB", on_disk / 1e3 / minutes, "{:.0f}")
    figures.note("a minute of it decompressed, kB", unpacked / 1e3 / minutes, "{:.0f}")
    figures.at_least("times faster than real time", whole.played / whole.cpu, 20, "{:.0f}")
    figures.at_most("its CPU time over the short one's", whole.cpu / tenth.cpu, 11, "{:.2f}")
    figures.at_most("its peak memory over the short one's", whole.memory / memory, 1.03, "{:.3f}")
    figures.finish()


if __name__ == "__main__":
    main()
