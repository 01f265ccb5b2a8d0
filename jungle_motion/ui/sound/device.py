"""SDL's mixer, at whatever rate and with however many speakers it opens."""

import logging
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from pygame._sdl2 import audio

from jungle_motion.ui.sound.instruments import Wave

log = logging.getLogger(__name__)

# The buffer holds 11 ms, because SDL's thread may wait 5 ms for the interpreter when a sound ends.
RATE, BUFFER = 48_000, 512
WIDTH = 0.75  # Sounds are panned only this far, so that both ends of the sofa hear everything.


class Device(NamedTuple):
    rate: int
    speakers: int

    def shares(self, pan: float) -> tuple[float, ...]:
        """What the left and the right speaker get of a sound: the same power, wherever it is."""
        angle = (1 + WIDTH * min(1, max(-1, pan))) * math.pi / 4
        return (math.cos(angle), math.sin(angle)) if self.speakers > 1 else (math.sqrt(0.5),)

    def sound(self, wave: Wave, pan: float = 0) -> pygame.Sound:
        """SDL can pan too, but then ignores the volume on anything but two speakers."""
        samples = np.zeros((len(wave), self.speakers), np.int16)
        for speaker, share in enumerate(self.shares(pan)):
            samples[:, speaker] = wave * (share * 32767)
        return pygame.Sound(buffer=samples.data)


def open_device() -> Device | None:
    try:
        with _stderr_silenced():
            pygame.mixer.init(RATE, -16, 2, BUFFER)
    except (pygame.error, NotImplementedError) as error:  # pygame may have no mixer.
        _log_once(str(error))
        return None
    opened = pygame.mixer.get_init()
    assert opened
    rate, _format, speakers = opened
    return Device(rate, speakers)


def device_names() -> list[str]:
    """Those that can play. SDL keeps the list up to date while the mixer is open."""
    return audio.get_audio_device_names(False)


@cache
def _log_once(error: str) -> None:
    log.info("Playing without sound: %s", error)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no sound card, ALSA writes its complaints straight to standard error."""
    try:
        kept = os.dup(2)
    except OSError:  # The game was started without a terminal.
        yield
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
