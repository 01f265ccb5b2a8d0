import os
import sys
import time

import numpy as np
import pygame
import pytest

from jungle_motion.ui.sound.speakers import Speakers


class Tape:
    """What SDL's real mixer puts out. Its disk driver writes into a small pipe, so the sound
    advances only as the test listens, however busy the machine is."""

    def __init__(self, path):
        import fcntl  # Windows has none.

        os.mkfifo(path)
        self.pipe = os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb")
        os.set_blocking(self.pipe.fileno(), True)
        fcntl.fcntl(self.pipe, fcntl.F_SETPIPE_SZ, 4096)
        self.speakers = Speakers()

    def listen(self, seconds, tension=None, tune=None, utterance=None):
        """Runs frames for that much sound. Returns it as [sample, speaker], from -1 to 1."""
        frames = []
        for _frame in range(round(seconds * 60)):
            self.speakers.follow(tension, tune, utterance)
            if opened := pygame.mixer.get_init():
                rate, _format, speakers = opened
                data = self.pipe.read(rate // 60 * speakers * 2)
                frames.append(np.frombuffer(data, np.int16).reshape(-1, speakers))
        return np.concatenate(frames) / 32768

    def drums(self, seconds, tension):
        """The same, from the drums' first stroke."""
        deadline = time.monotonic() + 60
        while not (start := self.listen(0.05, tension)).any():
            assert time.monotonic() < deadline, "the drums never began"
            time.sleep(0.005)
        return np.concatenate([start, self.listen(seconds, tension)])


@pytest.fixture(autouse=True)
def shut_mixer():
    """SDL picks its driver on opening, and an earlier test may have left it open."""
    pygame.mixer.quit()


@pytest.fixture
def tape(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("about Linux: the sound is heard through a named pipe of a set size")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    tape = Tape(tmp_path / "tape")
    yield tape
    tape.pipe.close()
    tape.speakers.close()
    pygame.mixer.quit()
