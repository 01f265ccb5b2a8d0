"""The cues that are sounding. SDL adds them up and clips the sum, so they share out the room."""

from collections import Counter
from dataclasses import dataclass

import pygame

from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.device import Device
from jungle_motion.ui.sound.effects import effect, takes

ROOM = 0.7  # of full scale; the rest is the drums'
MOST_ALIKE = 4  # more of one cue at once would only drown the others


@dataclass
class Voice:
    channel: pygame.Channel
    cue: Cue | None = None
    peak: float = 0


class Voices:
    def __init__(self, device: Device, channels: list[pygame.Channel]) -> None:
        self._device = device
        self._voices = [Voice(channel) for channel in channels]
        self._played: Counter[Cue] = Counter()

    def play(self, cue: Cue, pan: float, volume: float) -> None:
        sounding = [voice for voice in self._voices if voice.channel.get_busy()]
        free = next((voice for voice in self._voices if not voice.channel.get_busy()), None)
        if not free or sum(voice.cue is cue for voice in sounding) >= MOST_ALIKE:
            return
        wave = effect(cue, takes(cue)[self._played[cue] % len(takes(cue))], self._device.rate)
        self._played[cue] += 1
        peak = float(abs(wave).max()) * max(self._device.shares(pan))
        gain = min(volume, ROOM / (peak + sum(voice.peak for voice in sounding)))
        for voice in sounding:
            if voice.channel.get_volume() > gain:
                voice.channel.set_volume(gain)
        free.cue, free.peak = cue, peak
        free.channel.set_volume(gain)
        free.channel.play(self._device.sound(wave, pan))
