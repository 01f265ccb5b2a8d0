"""Do ten years of weekly evenings open as fast as one year, or as one evening?"""

import os
import random
import tempfile
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from time import process_time

import pygame
from figures import Figures

from jungle_motion.rules.cards import FAMILIES
from jungle_motion.storage.store import Store
from jungle_motion.ui.launch import opened
from jungle_motion.ui.people.pages import PeoplePage

PEOPLE, GAMES, DUELS = 8, 6, 10  # each evening, and each person's duels in a game
WEEKS = {"one evening": 1, "one year": 52, "ten years": 520}
ROUNDS = 15


def live_through(weeks: int) -> None:
    store, dice = Store(print), random.Random(1)
    records = [store.records.of(store.add_person(f"Player {n}")) for n in range(PEOPLE)]
    for week in range(weeks):
        day = date(2027, 1, 9) + timedelta(weeks=week)
        for _game in range(GAMES):
            winner = dice.choice(records)
            for record in records:
                record.add_game(record is winner, day)
                record.add_confusion(*dice.sample(dice.choice(FAMILIES), 2))
                for ms in (dice.randrange(400, 1200) for _duel in range(DUELS)):
                    record.add_reaction(ms, day)
                    record.add_fastest(ms, day)
    store.save()


def read_the_files() -> None:
    Store(print)


def show_a_sheet() -> None:
    """Opens the game with no controllers, and draws the house records and then a person's."""
    with opened(sources=lambda _settings, _sdl: []) as loop:
        loop.app.open(page := PeoplePage(loop.app, loop.evening, loop.inputs.keyboard))
        for row in (0, 1):
            page.menu.move_to(row)
            loop.step()


def milliseconds(job: Callable[[], None], home: Path) -> float:
    os.environ["JUNGLE_MOTION_HOME"] = str(home)
    start = process_time()
    job()
    return 1000 * (process_time() - start)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    figures = Figures()
    with tempfile.TemporaryDirectory() as folder:
        homes = {span: Path(folder, span) for span in WEEKS}
        for span, home in homes.items():
            os.environ["JUNGLE_MOTION_HOME"] = str(home)
            live_through(WEEKS[span])
            size = (home / "data" / "records.jsonl").stat().st_size
            figures.note(f"records.jsonl after {span}, kB", size / 1000)
        for name, job in (("Reading the files", read_the_files), ("Up to a sheet", show_a_sheet)):
            rounds = [[milliseconds(job, home) for home in homes.values()] for _ in range(ROUNDS)]
            evening, year, decade = map(median, zip(*rounds, strict=True))
            figures.note(f"{name}, ten years, ms of CPU", decade)
            figures.at_most(f"{name}, ten years over one year", decade / year, 2)
            figures.at_most(f"{name}, ten years over one evening", decade / evening, 2)
    pygame.quit()
    figures.finish()


if __name__ == "__main__":
    main()
