"""Begins a game of every mode, each in a home of its own, and waits to be killed."""

import os
import sys
import time
from pathlib import Path

from jungle_motion.play.modes import all_modes
from jungle_motion.play.modes.cup.keeper import new_cup
from jungle_motion.recording.library import Library
from jungle_motion.referee.calls import Verdict
from tests.play.modes.support import play_until, seated, verdicts

VERDICTS = 2


def is_on_disk(library):
    game = library.interrupted()
    return game and sum(isinstance(call, Verdict) for call in game.calls()) >= VERDICTS


if __name__ == "__main__":
    rooms = []
    for name in all_modes():
        os.environ["JUNGLE_MOTION_HOME"] = str(Path(sys.argv[1]) / name)
        rooms.append(room := seated(name))
        room.store.cup = new_cup(2, seed=1) if name == "cup" else None
        room.evening.dealer.deal(round=1)
        play_until(room, lambda match: len(verdicts(match)) >= VERDICTS)
    while not all(is_on_disk(Library(room.evening.dealer.library.folder)) for room in rooms):
        time.sleep(0.1)
    print("ready", flush=True)
    time.sleep(600)
