"""The cues that scripts/music.py has rendered: the crowd, and each special card."""

import logging
from functools import cache
from pathlib import Path

import numpy as np
import pygame

from jungle_motion.resources import ASSETS
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.effects import CLEAR, PEAK, SCORES
from jungle_motion.ui.sound.instruments import Wave
from jungle_motion.ui.sound.synthesis import levelled

log = logging.getLogger(__name__)

RECORDED = tuple(cue for cue in Cue if cue not in SCORES)


def load(path: Path) -> pygame.Sound | None:
    """The game plays on without a sound that is missing or damaged."""
    try:
        return pygame.Sound(path)
    except (OSError, pygame.error) as error:
        log.warning("%s cannot be played: %s", path.name, error)
        return None


@cache
def recording(cue: Cue, rate: int) -> Wave | None:
    """The mixer must be open at that rate."""
    if not (sound := load(ASSETS / "effects" / f"{cue.name.lower()}.ogg")):
        return None
    samples = pygame.sndarray.array(sound)
    wave = samples.reshape(len(samples), -1).mean(axis=1, dtype=np.float32)
    return levelled(wave, rate, CLEAR, PEAK)
