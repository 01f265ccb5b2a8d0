"""The installed command in a real window under Xvfb, worked by real key presses."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from jungle_motion.events import Button, Control
from jungle_motion.recording.library import Library
from jungle_motion.referee.calls import Reveal
from tests.systems import linux_only
from tests.waiting import wait_for

pytestmark = [
    linux_only("an X server"),
    pytest.mark.skipif(
        not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
        reason="needs a virtual screen: run `sudo apt install xvfb xdotool x11-xkb-utils`",
    ),
]
BOTTOM_LEFT_KEY = "52"  # X's code for it: Z on a US keyboard, W on a French one


class Desktop:
    def __init__(self, display):
        self.env = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
        }
        self.games = []

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout

    def launch(self, command=(sys.executable, "-m", "jungle_motion"), **variables):
        self.games.append(subprocess.Popen(command, env=self.env | variables))
        find = ("xdotool", "search", "--onlyvisible", "--class", ".")
        window = wait_for(lambda: self.run(*find).split())[0]
        self.run("xdotool", "windowfocus", "--sync", window)
        return self.games[-1]

    def keys(self, *keys):
        self.run("xdotool", "key", "--delay", "80", *keys)

    def start_a_game(self, bots):
        self.keys(BOTTOM_LEFT_KEY, "Right", *["Return"] * bots, BOTTOM_LEFT_KEY)
        wait_for(Library().games)

    def flip_until(self, condition, patience=30):
        deadline = time.monotonic() + patience
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            self.keys(BOTTOM_LEFT_KEY)
            time.sleep(0.3)


@pytest.fixture
def desktop():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    with server:
        desktop = Desktop(f":{server.stdout.readline().strip()}")
        yield desktop
        for game in desktop.games:
            game.kill()
            game.wait()
        server.terminate()


def newest():
    return Library().games()[0]


def has_flipped():
    return any(isinstance(call, Reveal) and call.hand == 0 for call in newest().calls())


def test_a_game_on_an_azerty_keyboard_survives_kill_9_and_is_resumed(desktop):
    desktop.run("setxkbmap", "fr")
    game = desktop.launch()
    desktop.start_a_game(bots=1)
    desktop.flip_until(has_flipped)
    game.kill()
    game.wait()
    killed = newest()
    presses = [r for r in killed.records() if isinstance(r, Button) and r.controller == "keys-1"]
    assert {press.control for press in presses} == {Control.FLIP}

    game = desktop.launch()
    desktop.keys("Return")
    wait_for(lambda: newest().path != killed.path)
    assert (newest().setup, newest().history) == (killed.setup, tuple(killed.calls()))
    game.send_signal(signal.SIGTERM)
    assert game.wait(30) == 0


@pytest.mark.slow
def test_a_game_against_bots_is_played_to_a_rematch(desktop, home):
    (home / "config").mkdir(parents=True)
    (home / "config" / "settings.toml").write_text("version = 1\nshort_game = true\n")
    desktop.launch()
    desktop.start_a_game(bots=3)
    desktop.flip_until(lambda: len(Library().games()) == 2, patience=1200)
    rematch, first = Library().games()
    assert first.has_end_mark()
    assert rematch.setup.seats == first.setup.seats
