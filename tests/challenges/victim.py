"""Gets into the middle of every challenge, each in a home of its own, and waits to be killed."""

import os
import sys
import time
from functools import partial
from pathlib import Path

from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.recording.library import Library
from jungle_motion.referee.calls import Begun
from tests.challenges.support import Players, begin, has_begun
from tests.play.modes.support import seated

WAYS = {"card": {"as_a_card": True}, "series": {"times": 2}}


def is_on_disk(room, count):
    game = Library(room.evening.dealer.library.folder).interrupted()
    return game and sum(isinstance(call, Begun) for call in game.calls()) >= count


if __name__ == "__main__":
    rooms = {}
    for name in all_challenges():
        for way, how in WAYS.items():
            os.environ["JUNGLE_MOTION_HOME"] = str(Path(sys.argv[1]) / name / way)
            room = seated("challenges")
            match, players = begin(room, name, **how), Players(room, [0])
            rooms[room] = how.get("times", 1)
            if rooms[room] > 1:
                players.play_until(partial(lambda match: match.ledger.verdicts, match))
            players.play_until(partial(has_begun, match, 1.5))
    while not all(is_on_disk(room, count) for room, count in rooms.items()):
        time.sleep(0.1)
    print("ready", flush=True)
    time.sleep(600)
