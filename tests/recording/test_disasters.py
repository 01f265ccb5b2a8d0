"""A real process plays, records and saves, and is killed or runs out of disk."""

import random
import shutil
import subprocess
import sys
import time
from collections import deque
from pathlib import Path

import pytest

from jungle_motion.events import now
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.referee.game_events import Tick
from jungle_motion.storage.store import Store
from jungle_motion.tools.rejudging import rejudge
from jungle_motion.tools.simulation import sights
from tests.recording import victim
from tests.recording.games import watch
from tests.waiting import wait_for

VICTIM = [sys.executable, "-B", "-m", victim.__name__]
PIPED = {
    "cwd": Path(__file__).parents[2],
    "stdout": subprocess.PIPE,
    "stderr": subprocess.PIPE,
    "text": True,
}


@pytest.fixture
def settings(home):
    Store(pytest.fail).save()
    path = home / "config" / "settings.toml"
    path.write_text("# mine\n" + path.read_text())
    return path


def replay_the_newest():
    """Gives the game, and the time of its last tick."""
    game = Library().games()[0]
    referee, difference = rejudge(game)
    assert difference is None
    verdicts = watch(game.path).verdicts
    assert verdicts == referee.ledger.verdicts[: len(verdicts)]
    return game, max((tick.t for tick in game.records() if isinstance(tick, Tick)), default=0)


def kill_after(seconds):
    """Checks what is left, and gives the game's time two seconds before the kill."""
    games = len(Library().games())
    with subprocess.Popen(VICTIM, **PIPED) as process:
        first = process.stdout.readline()
        wait_for(lambda: len(Library().games()) > games)  # Its file is begun in the background.
        time.sleep(seconds)
        killed = now()
        process.kill()
        saves = [line.split() for line in [first, *process.stdout] if line.endswith("\n")]
        assert process.stderr.read() == ""

    due = max((float(t) for clock, t, _ in saves if float(clock) < killed - 2), default=0)
    game, reached = replay_the_newest()
    assert (game.finished, game.cut_short) == (False, True)
    assert reached >= round(due, 4)
    store, saved = Store(pytest.fail), int(saves[-1][2])
    assert store.settings.pace_ms - 400 in (saved, saved + 1)
    person = store.people.called("Léa")
    assert person.profile.reaction_ms in (saved, saved + 1)
    assert store.records.of(person).games in (saved, saved + 1)
    return due


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))]
)
def test_a_game_is_killed_three_times_and_played_to_its_end(seed, settings):
    chance = random.Random(seed)
    assert kill_after(chance.uniform(2.05, 2.5)) > 0
    for _ in range(2):
        before = Playback(Library().interrupted()).calls
        kill_after(chance.uniform(0, 0.6))
        assert Library().interrupted().history == before
    assert settings.read_text().startswith("# mine\n")

    game = victim.take_up_the_game()
    deque(sights(game, victim.FRAME), 0)
    recording, _ = replay_the_newest()
    assert recording.finished
    assert watch(recording.path).table == game.referee.ledger.table
    assert Library().interrupted() is None


# The player's files go onto a tiny disk that only this shell can see, and come back afterwards.
ON_A_TINY_DISK = """
    set -e
    mount -t tmpfs -o size=1m tmpfs "$0"
    cp -r "$JUNGLE_MOTION_HOME/." "$0"
    {spoil}
    JUNGLE_MOTION_HOME="$0" "$@"
    cp -r "$0/." "$JUNGLE_MOTION_HOME"
"""
FILL = 'cat /dev/zero > "$0/filler" 2> /dev/null || truncate -s -{room} "$0/filler"'
UNSHARE = ["unshare", "--map-root-user", "--mount"]


def play_on_a_tiny_disk(disk, spoil, saves):
    """Gives the warnings."""
    if not shutil.which("unshare") or subprocess.run([*UNSHARE, "true"]).returncode:
        pytest.skip("about Linux: mounting a disk of our own needs user namespaces")
    disk.mkdir()
    shell = ["sh", "-c", ON_A_TINY_DISK.format(spoil=spoil), disk]
    done = subprocess.run([*UNSHARE, *shell, *VICTIM, str(saves)], **PIPED)
    assert (done.returncode, done.stdout.count("\n")) == (0, saves), done.stderr
    return done.stderr.splitlines()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(FILL.format(room=0), "is full"), ('mount -o remount,bind,ro "$0"', "is read-only")],
    ids=["full", "read-only"],
)
def test_with_no_disk_the_game_goes_on_and_harms_nothing(spoil, cause, settings, tmp_path):
    before = {path: path.read_bytes() for path in settings.parent.iterdir()}
    store, recorder = sorted(play_on_a_tiny_disk(tmp_path / "disk", spoil, saves=5))
    assert "not being recorded" in recorder and cause in recorder
    assert "cannot be saved" in store and cause in store
    assert {path: path.read_bytes() for path in settings.parent.iterdir()} == before
    assert list(Library().folder.glob("*")) == []


def test_a_disk_that_fills_keeps_the_game_up_to_there(settings, tmp_path):
    room = 16384
    warnings = play_on_a_tiny_disk(tmp_path / "disk", FILL.format(room=room), saves=80)
    assert sum("not recorded" in line for line in warnings) == 1
    assert len(warnings) <= 2
    assert all("the disk is full" in line for line in warnings)
    game, reached = replay_the_newest()
    assert game.cut_short and reached > 10
    assert Library().interrupted().path == game.path
    assert Store(pytest.fail).settings.pace_ms in range(401, 481)  # a save from before
    assert settings.read_text().startswith("# mine\n")
