"""How true are the time stamps of samples and key presses, while the table renders at 1080p?

Eight virtual remotes with Nunchuks stream through libcwiid, and another process presses a real key
under Xvfb. Polling once a frame would stamp each with the start of the frame that gets it.
Then eight virtual Joy-Cons stream through SDL's queue, and the cost of hearing them is taken.
Needs libcwiid, Xvfb and libXtst (which comes with xdotool).
"""

import argparse
import ctypes
import multiprocessing
import os
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from random import Random

import numpy as np
from figures import Figures
from joy_cons import SWING_EVERY, JoyCons

from jungle_motion.controllers.gamepads.source import Gamepads
from jungle_motion.controllers.keyboard import pair_name
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from jungle_motion.events import Button, ControllerEvent, Sample, now
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Options, Pack
from jungle_motion.tools.simulation import bot_seats
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.launch import opened
from jungle_motion.ui.loop import Loop
from jungle_motion.ui.match.demo import Demo
from tests.virtual_gamepads import virtual_gamepads
from tests.virtual_wii.models import NUNCHUK, PLUS
from tests.virtual_wii.radio import VirtualRadio

SECONDS = 60
WARM_UP = 1.5  # seconds in which the pads connect; it ends before their first swing
Z_KEY = 52  # X's code for the first pair's flip key


class Stopwatch(Demo):
    """Eight swinging bots play, and every event is noted with the frame that got it."""

    def __init__(self, app: App, inputs: Inputs) -> None:
        seats = bot_seats([Level.QUICK] * 8, swinging=True)
        game = Game(Setup(1, seats, Options((Pack.BASE, Pack.EXTENSION))))
        super().__init__(app, inputs, LiveGame(game, app.now))
        self.heard: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
        self.frames = 0
        self.until = 0.0

    def handle(self, event: ControllerEvent) -> None:
        if isinstance(event, Sample) or (isinstance(event, Button) and event.down):
            self.heard[event.controller].append((event.t, self.app.now))

    def run(self, loop: Loop, seconds: float) -> None:
        self._loop, self.until, loop.stopping = loop, now() + seconds, False
        # No frame counts as late, so 1080p stays.
        loop.window.resolution.note_frame = lambda seconds: None  # type: ignore[method-assign]
        loop.run()

    def update(self) -> None:
        super().update()
        self.frames += 1
        self._loop.stopping = self.app.now > self.until


def press_keys(seconds: float) -> list[float]:
    """In a process of its own, so that the game cannot hold it up. Returns when it pressed."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    dice, pressed, end = Random(1), [], now() + seconds
    while now() < end:
        for down in (True, False):
            time.sleep(dice.uniform(0.02, 0.05))
            xtest.XTestFakeKeyEvent(display, Z_KEY, down, 0)
            if down:
                pressed.append(now())
            x11.XFlush(display)
    return pressed


@contextmanager
def virtual_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        os.environ |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}
        os.environ["SDL_RENDER_DRIVER"] = "software"
        try:
            yield
        finally:
            server.terminate()


def report(
    figures: Figures,
    what: str,
    rank: int,
    streams: list[tuple[list[float], list[tuple[float, float]]]],
) -> None:
    """Each stream is when things happened, and (stamp, frame) for each that was heard."""
    figures.note(f"{what} sent", sum(len(sent) for sent, _ in streams), "{:,}")
    figures.at_most(f"{what} lost", sum(abs(len(s) - len(h)) for s, h in streams), 0)
    errors = [np.subtract(pair, t) for s, h in streams for t, pair in zip(s, h, strict=False)]
    stamped, polled = 1000 * np.percentile(np.abs(errors), rank, axis=0)
    figures.note(f"{what}: p{rank} error of the stamp, ms", stamped)
    figures.note(f"{what}: p{rank} error of polling once a frame, ms", polled)
    figures.at_most(f"{what}: the first over the second", stamped / polled, 0.2)


def remotes_and_keys(figures: Figures) -> None:
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as typist,
        VirtualRadio(adapters=2) as radio,
        opened(sources=lambda *_: [Remotes(radio)]) as loop,
    ):
        loop.window.resize((1920, 1080))
        remotes = [radio.add(PLUS, NUNCHUK) for _ in range(8)]
        hands = [hand for remote in remotes for hand in (remote.hand, remote.nunchuk)]
        typist.submit(press_keys, 0).result()
        loop.app.open(watch := Stopwatch(loop.app, loop.inputs))
        while any(hand.controller not in loop.inputs.hub.connected for hand in hands):
            watch.run(loop, 2)

        def hush() -> None:
            """Briefly, so that what was sent and what was heard can be paired."""
            for remote in remotes:
                remote.go_silent()
            watch.run(loop, 0.2)

        hush()
        watch.heard.clear()
        watch.frames = 0
        for hand in hands:
            hand.sent.clear()
        for remote in remotes:
            remote.silent = False
        typing = typist.submit(press_keys, SECONDS - 0.2)
        watch.run(loop, SECONDS)
        hush()
        figures.note("Frames a second", watch.frames / (SECONDS + 0.2))
        figures.note("Lines on the screen", loop.canvas.surface.get_height(), "{}")
        report(
            figures, "Samples", 99, [(hand.sent, watch.heard[hand.controller]) for hand in hands]
        )
        report(figures, "Key presses", 95, [(typing.result(), watch.heard[pair_name(0)])])


def joy_cons(figures: Figures) -> None:
    with (
        opened(sources=lambda settings, sdl: [Gamepads(settings, sdl)]) as loop,
        virtual_gamepads() as plug,
    ):
        loop.window.resize((1920, 1080))
        pads = JoyCons(loop.inputs, plug)
        loop.app.open(watch := Stopwatch(loop.app, loop.inputs))
        for seconds in (WARM_UP, SECONDS):
            watch.heard.clear()
            watch.frames = 0
            pads.stream(seconds)
            watch.run(loop, seconds + 0.2)
        figures.note("With Joy-Cons: frames a second", watch.frames / (SECONDS + 0.2))
        streams = [(sent, watch.heard[pad]) for pad, sent in pads.sent.items()]
        report(figures, "Joy-Con samples", 95, streams)  # They are stamped as keys are.
        swings = len(streams) * round(SECONDS / SWING_EVERY)
        figures.at_most(f"Of {swings} swings, missed or doubled", abs(swings - pads.grabs), 0)
        share = pads.cpu_seconds / SECONDS
        figures.at_most("Pumping, polling and detecting, share of a core", share, 0.1, "{:.1%}")


def main() -> None:
    parts = {"remotes": remotes_and_keys, "joy-cons": joy_cons}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only, figures = parser.parse_args().only, Figures()
    with tempfile.TemporaryDirectory() as os.environ["JUNGLE_MOTION_HOME"], virtual_screen():
        for name in [only] if only else parts:
            parts[name](figures)
    figures.finish()


if __name__ == "__main__":
    main()
