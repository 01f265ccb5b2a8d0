"""Plays the totem's lines, on one channel, and says how far the other sounds must dip."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from jungle_motion.host.speech import Utterance
from jungle_motion.host.takes import sound_path
from jungle_motion.ui.sound.recordings import load

# A line at its loudest, over all else at its loudest, just fits in full scale.
GAIN, DIP = 0.72, 0.35
_DOWN, _UP = 0.25, 0.04  # in each frame
_CUT = 40  # milliseconds to fade a line that is cut off


class Talker:
    def __init__(self, channel: pygame.Channel) -> None:
        self.dip = 1.0  # the share of their volume that the other sounds keep
        self._channel = channel
        self._loader = ThreadPoolExecutor(1, "speech")  # Decoding a line would cost a frame.
        self._utterance: Utterance | None = None
        self._loading: Future[pygame.Sound | None] | None = None

    def follow(self, utterance: Utterance | None, volume: float) -> None:
        if utterance is not self._utterance:
            self._utterance, self._loading = utterance, None
            self._channel.fadeout(_CUT)
            if utterance and volume:
                path = sound_path(utterance.line, utterance.language)
                self._loading = self._loader.submit(load, path)
        sounding = self._channel.get_busy()
        if self._loading and self._loading.done() and not sounding:
            sound, self._loading = self._loading.result(), None
            if sound:
                sound.set_volume(GAIN * volume)
                self._channel.play(sound)
                sounding = True
        dips = sounding or self._loading
        self.dip = max(DIP, self.dip - _DOWN) if dips else min(1.0, self.dip + _UP)

    def close(self) -> None:
        self._loader.shutdown(cancel_futures=True)
