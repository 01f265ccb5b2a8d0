"""Records and saves without end, for test_disasters.py to kill or to run out of disk.

After each round it prints the clock, the records written and the saves made.
"""

import resource
import sys
import time
from itertools import count

from jungle_motion.animals import Animal
from jungle_motion.events import now
from jungle_motion.recording.library import Library
from jungle_motion.recording.recorder import Recorder
from jungle_motion.storage.store import Store
from tests.recording.games import CALLS, SETUP, sample

ROUND = 50  # records


def warn(line):
    print(line, file=sys.stderr)


def play(rounds, pause):
    store = Store(warn)
    recorder = Recorder(Library().new_path(), SETUP, CALLS, warn)
    for done in rounds:
        for n in range((done - 1) * ROUND, done * ROUND):
            recorder.write(sample(n))
        store.settings.pace_ms = 400 + done
        store.profiles[Animal.FROG].reaction_ms = done
        store.save()
        print(now(), done * ROUND, done, flush=True)
        time.sleep(pause)
    recorder.finish(60.0)


if __name__ == "__main__":
    if sys.argv[1:]:  # the kernel refuses to let any file grow past this, as on a full disk
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
        play(range(1, 21), pause=0)
    else:
        play(count(1), pause=0.005)
