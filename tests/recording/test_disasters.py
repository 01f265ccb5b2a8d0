"""A real process records and saves, and is killed or runs out of disk."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from jungle_motion.animals import Animal
from jungle_motion.events import now
from jungle_motion.recording.library import Library
from jungle_motion.storage.store import Store
from tests.recording.games import sample


def start(home, *arguments):
    return subprocess.Popen(
        [sys.executable, "-B", "-m", "tests.recording.victim", *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"JUNGLE_MOTION_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def recorded_samples():
    game = Library().interrupted()
    found = list(game.records())
    assert found == [sample(n) for n in range(len(found))]
    assert (game.finished, game.cut_short) == (False, True)
    return len(found)


def kill_after(seconds, home):
    """Checks what is left, and gives how many records had to be there."""
    Store(pytest.fail).save()
    settings = home / "config" / "settings.toml"
    settings.write_text("# mine\n" + settings.read_text())
    with start(home) as victim:
        first = victim.stdout.readline()
        time.sleep(seconds)
        killed = now()
        victim.kill()
        rounds = [line.split() for line in [first, *victim.stdout] if line.endswith("\n")]
        assert victim.stderr.read() == ""

    due = max((int(written) for t, written, _ in rounds if float(t) < killed - 2), default=0)
    assert recorded_samples() >= due
    store, saves = Store(pytest.fail), int(rounds[-1][2])
    assert store.settings.pace_ms - 400 in (saves, saves + 1)
    assert store.profiles[Animal.FROG].reaction_ms in (saves, saves + 1)
    assert settings.read_text().startswith("# mine\n")
    return due


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_early_on_leaves_every_file_readable(seed, home):
    kill_after(random.Random(seed).uniform(0, 0.4), home)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))]
)
def test_a_kill_loses_at_most_two_seconds(seed, home):
    assert kill_after(random.Random(seed).uniform(2.05, 2.5), home) > 0


@pytest.mark.parametrize("room", [0, 1000])
def test_a_full_disk_gives_one_warning_each_and_harms_nothing(room, home):
    Store(pytest.fail).save()
    before = {path: path.read_bytes() for path in (home / "config").iterdir()}
    with start(home, str(room)) as victim:
        rounds, warnings = (text.splitlines() for text in victim.communicate())
    assert (victim.returncode, len(rounds)) == (0, 20)
    assert sorted("recorded" in line for line in warnings) == [False, True]
    assert {path: path.read_bytes() for path in (home / "config").iterdir()} == before
    if room:
        assert recorded_samples() > 0
    else:
        assert list(Library().folder.iterdir()) == []
