"""Keeps one bar queued behind the one that plays, so that SDL joins them to the sample."""

import pygame

from jungle_motion.ui.sound.device import Device
from jungle_motion.ui.sound.grooves import PHRASE, Groove, bar, groove_for

FADE = 20  # frames


class Drummer:
    def __init__(self, device: Device, channel: pygame.Channel) -> None:
        self._device = device
        self._channel = channel
        self._fade_step = 0  # from 0 to FADE
        self._gain: float | None = None
        self._bars = -1  # the count of the bar queued last
        self._groove: Groove | None = None

    def follow(self, tension: float | None, volume: float) -> None:
        if tension is None:
            self._fade_step = max(0, self._fade_step - 1)
        elif self._channel.get_busy():
            self._fade_step = min(FADE, self._fade_step + 1)
        else:
            self._fade_step = FADE  # a bar's first stroke needs no fade
        gain = volume * self._fade_step / FADE
        if gain != self._gain:
            self._gain = gain
            self._channel.set_volume(gain)
        if tension is not None and volume:
            self._queue(groove_for(tension))

    def _queue(self, groove: Groove) -> None:
        if self._channel.get_queue() is None:
            self._bars += 1
        elif groove is self._groove:
            return
        self._groove = groove
        wave = bar(groove, PHRASE[self._bars % len(PHRASE)], self._device.rate)
        self._channel.queue(self._device.sound(wave))
