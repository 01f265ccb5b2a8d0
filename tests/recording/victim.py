"""Plays, records and saves, for test_disasters.py to kill or to leave without a disk.

It resumes the interrupted game, if there is one. After each save it prints the clock, the game's
time and the number saved.
"""

import sys
import time
from itertools import count, islice

from jungle_motion.events import now
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.setup import Setup
from jungle_motion.storage.store import Store
from jungle_motion.tools.simulation import bot_seats, sights

LEVELS = [Level.QUICK] * 3
SETUP = Setup(3, (bot_seats(LEVELS, swinging=True)[0], *bot_seats(LEVELS)[1:]))
FRAME = 0.1
FRAMES_A_SAVE = 5
UNWATCHED = 100  # frames, played at once so that there is a game to resume


def warn(line):
    print(line, file=sys.stderr)


def take_up_the_game():
    library = Library()
    interrupted = library.interrupted()
    history = Playback(interrupted).calls if interrupted else ()
    return Game(SETUP, Recorder(library.new_path(), SETUP, history, warn), history)


def play(saves, pause):
    store, game = Store(warn), take_up_the_game()
    person = store.people.called("Léa") or store.add_person("Léa")
    frames = islice(sights(game, FRAME), UNWATCHED, None, FRAMES_A_SAVE)
    for number, sight in zip(saves, frames, strict=False):
        store.settings.pace_ms = 400 + number
        person.profile.reaction_ms = number
        store.records.of(person).games = number
        store.save()
        print(now(), sight.now, number, flush=True)
        time.sleep(pause)
    game.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        play(range(1, int(sys.argv[1]) + 1), pause=0)
    else:
        play(count(1), pause=0.02)
