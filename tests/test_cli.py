import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from jungle_motion.cli import COMMANDS, main
from jungle_motion.storage.only_copy import only_copy
from tests.systems import linux_only

RECORDINGS = sorted((Path(__file__).parent / "recordings").glob("*.jsonl.gz"))
NO_SCREEN = dict.fromkeys(["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"]) | {
    "XDG_RUNTIME_DIR": "/nowhere"
}


def run(*words, prelude="pass", **env):
    code = f"import sys; {prelude}; from jungle_motion.cli import main; sys.exit(main())"
    environment = {name: value for name, value in (os.environ | env).items() if value}
    command = [sys.executable, "-c", code, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=120)


def test_a_demo_and_its_replay_print_the_same_json_and_need_no_pygame(tmp_path):
    file, no_pygame = tmp_path / "game.jsonl.gz", "sys.modules['pygame'] = None"
    options = ("--headless", "--json")
    demo = run("demo", "--players", 8, "--seed", 1, "--record", file, *options, prelude=no_pygame)
    replay = run("replay", file, *options, prelude=no_pygame)
    assert (demo.returncode, demo.stderr, replay.returncode, replay.stderr) == (0, "", 0, "")
    assert replay.stdout == demo.stdout
    game = json.loads(demo.stdout)
    assert list(game) == ["seed", "duration", "verdicts", "ranking"]
    assert sorted(hand for rank in game["ranking"] for hand in rank) == list(range(1, 9))
    assert all(verdict["reason"] for verdict in game["verdicts"])


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.name)
def test_a_committed_recording_is_judged_as_it_was(path, capsys):
    assert main(["replay", str(path), "--headless", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["verdicts"]) >= 3


def test_there_is_a_committed_recording():
    assert RECORDINGS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([command, "--help"])
    assert stop.value.code == 0
    assert f"usage: jungle-motion {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("--fullscreen", "unrecognized arguments"),
        ("demo --players 9", "--players takes 2 to 8"),
        ("demo --seed x", "invalid int value"),
        ("demo --headless --record no/such/folder/game.gz", str(Path("no/such/folder"))),
        ("replay nothing.gz", "nothing.gz"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(words, cause, capsys):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@linux_only("needs /dev/full")
def test_output_that_cannot_be_written():
    words = ("replay", RECORDINGS[0], "--headless")
    full = run(*words, prelude="import os; os.dup2(os.open('/dev/full', os.O_WRONLY), 1)")
    assert (full.returncode, full.stderr.count("\n")) == (2, 1)
    assert "No space left" in full.stderr
    closed = run(*words, prelude="sys.stdout = None")
    assert (closed.returncode, closed.stderr) == (0, "")


@linux_only("Windows has no SIGPIPE to stand for")
@pytest.mark.parametrize("unbuffered", [None, "1"])
def test_a_reader_that_has_left_ends_the_command_quietly(unbuffered):
    prelude = "import os; r, w = os.pipe(); os.close(r); os.dup2(w, 1)"
    done = run("--help", prelude=prelude, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize(
    ("error", "line"),
    [
        (OSError(errno.EACCES, "Denied", "deck.toml"), "deck.toml: permission is denied"),
        (BrokenPipeError(errno.EPIPE, "Broken pipe"), "Broken pipe"),
        (OSError("libfoo.so cannot be opened"), "libfoo.so cannot be opened"),
    ],
)
def test_another_fault_of_the_system_is_not_blamed_on_the_output(error, line, monkeypatch, capfd):
    def fail(args):
        print("so far")
        raise error

    monkeypatch.setattr("jungle_motion.commands.detect.run", fail)
    assert main(["detect", "mine.csv"]) == 2
    out, err = capfd.readouterr()
    assert (out, err.count("\n")) == ("so far\n", 1)
    assert line in err
    assert "output" not in err


@linux_only("other systems always have a screen")
def test_without_a_screen_the_game_says_so():
    done = run(**NO_SCREEN)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "no screen" in done.stderr


@linux_only("other systems always have a screen")
def test_without_a_screen_a_demo_leaves_the_old_recording_alone(tmp_path):
    (old := tmp_path / "old.jsonl.gz").write_bytes(RECORDINGS[0].read_bytes())
    assert "no screen" in run("demo", "--record", old, **NO_SCREEN).stderr
    assert old.read_bytes() == RECORDINGS[0].read_bytes()


def test_a_second_copy_says_that_the_game_is_already_open(monkeypatch):
    second = []
    monkeypatch.setattr("signal.signal", lambda *_: None)
    closing_at_once = "from jungle_motion.ui.loop import Loop; Loop.run = lambda loop: None"
    monkeypatch.setattr(
        "jungle_motion.ui.loop.Loop.run", lambda _: second.append(run(prelude=closing_at_once))
    )
    assert main([]) == 0
    assert (second[0].returncode, second[0].stderr.count("\n")) == (2, 1)
    assert "already open" in second[0].stderr


def test_the_game_opens_again_once_closed_and_where_no_lock_can_be_kept(home):
    with only_copy():
        pass
    with only_copy():
        pass
    (home / "data" / "open.lock").unlink()
    (home / "data" / "open.lock").mkdir()
    with only_copy():
        pass


def test_off_linux_the_lobby_opens_without_a_word_of_linuxs_bluetooth():
    script = """
import socket, sys
import numpy, platformdirs, pygame, pytest
sys.platform = "darwin"
for name in ("fcntl", "termios"):
    sys.modules[name] = None
for name in [name for name in vars(socket) if "BLUETOOTH" in name or name.startswith("BTPROTO")]:
    delattr(socket, name)
from jungle_motion.ui.window import window
window.mac_displays = frozenset  # There is no Core Graphics here to ask.
from jungle_motion.ui.launch import opened
from jungle_motion.ui.lobby.scene import Lobby
with opened() as loop:
    loop.app.open(Lobby(loop.app, loop.evening, loop.inputs))
    loop.step()
    print([mark.text for mark in loop.canvas.marks])
"""
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "Z to take a seat" in shown.stdout, shown.stderr
    assert not any(word in shown.stdout for word in ("Bluetooth", "cwiid", "1+2"))
