"""The tunes. SDL streams each from its file, round and round."""

import logging
from enum import StrEnum

import pygame

from jungle_motion.resources import ASSETS
from jungle_motion.ui.sound.drummer import FADE

log = logging.getLogger(__name__)


class Tune(StrEnum):
    LOBBY = "lobby"
    LAST_CARD = "last_card"
    PODIUM = "podium"


class Band:
    """One tune fades out before the next begins."""

    def __init__(self) -> None:
        self._tune: Tune | None = None
        self._fade_step = 0  # from 0 to FADE
        self._gain: float | None = None

    def follow(self, tune: Tune | None, volume: float) -> None:
        begins = tune is not self._tune and not self._fade_step
        if begins:
            self._tune, self._fade_step = tune, FADE if tune else 0
        elif self._tune:
            self._fade_step = min(FADE, self._fade_step + (1 if tune is self._tune else -1))
        if (gain := volume * self._fade_step / FADE) != self._gain:
            self._gain = gain
            pygame.mixer.music.set_volume(gain)
        if begins:
            _play(tune)


def _play(tune: Tune | None) -> None:
    pygame.mixer.music.stop()
    if tune:
        try:
            pygame.mixer.music.load(ASSETS / "music" / f"{tune}.ogg")
            pygame.mixer.music.play(loops=-1)
        except (OSError, pygame.error) as error:
            log.warning("The tune %s cannot be played: %s", tune, error)
