"""A small game with every kind of record, and ways to put it on the disk."""

import gzip
import json
from collections import deque

import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.wiimote.protocol.devices import remote
from jungle_motion.events import Alive, Button, Control, Lost, Sample
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import Call, Entry, Reveal, Tiebreak, Undone, Verdict
from jungle_motion.referee.game_events import Pause, Resume, Seated, Shown, Tick, Undo
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.rules.contests import Choice
from jungle_motion.rules.rulings import Reason
from jungle_motion.tools.simulation import sights

REMOTE = Seat(Animal.FROG, remote("remote"), 1.5)
BOT = Seat(Animal.TIGER, bot_device("bot"), handicap=0.1, bot=Level.EXPERT)
SETUP = Setup(2**63 + 1, (REMOTE, BOT))
ENTRIES = (Entry(0, 1.1 + 0.2, 1 / 3, curve=(0.5, 2.25)), Entry(1, 1.31, 0.4, 0.1))
RECORDS = [
    Tick(0.0),
    Sample(0.02, "remote", 0, 128, 255),
    Sample(0.01, "manette {é}", 1, 2, 3),  # controllers interleave out of order
    Button(0.5, "bot", Control.FLIP, True),
    Shown(0.62),
    Tick(1.0),
    Reveal(0.62, 1),  # a call is written later than its time
    Sample(1.02, "remote", 9, 8, 7),
    Verdict(1.3, Reason.MATCH, 0, (1,), ENTRIES, Tiebreak.LOWER, Choice(gifts=((1, 2),))),
    Lost(2.0, "remote"),
    Pause(2.0),
    Seated(3.0, 0, BOT),
    Undo(3.5),
    Undone(3.5),
    Resume(4.0),
    Alive(4.1, "phone"),
]
CALLS = [record for record in RECORDS if isinstance(record, Call)]


def record(path, records=RECORDS, end=5.0, history=()):
    with Recorder(path, SETUP, history, pytest.fail) as recorder:
        for each in records:
            recorder.write(each)
        if end is not None:
            recorder.finish(end)
    return path


def play(path, setup):
    """Bots play the whole game."""
    game = Game(setup, Recorder(path, setup, warn=pytest.fail))
    deque(sights(game), 0)
    return game


def watch(path):
    """Looks at the whole game as the viewer does, and gives its ledger."""
    playback, t = Playback(Recording(path)), 0.0
    while t < playback.end:
        playback.sight(t)
        t = playback.later(t, max(0.5, playback.end / 500))
    return playback.ledger


def text_of(path):
    return gzip.decompress(path.read_bytes()).decode()


def change_header(path, **fields):
    header, rest = text_of(path).split("\n", 1)
    path.write_bytes(gzip.compress(f"{json.dumps(json.loads(header) | fields)}\n{rest}".encode()))
    return path


def sample(n):
    """The nth of an endless stream, noisy enough to compress as real ones do."""
    noise = n * n * 2654435761 >> 7
    return Sample(n / 10_000, "remote", noise % 256, noise % 251, noise % 241)
