"""The cues that are sounding. SDL adds them up and clips the sum, so they share the headroom."""

from collections import Counter
from dataclasses import dataclass

import pygame

from jungle_motion.animals import Animal
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.device import Device
from jungle_motion.ui.sound.effects import effect, takes
from jungle_motion.ui.sound.instruments import Wave
from jungle_motion.ui.sound.recordings import RECORDED, recording
from jungle_motion.ui.sound.voices import CALLS, call

HEADROOM = 0.7  # Cues may fill this share of full scale, and the drums have the rest.
MOST_ALIKE = 4  # More of one cue at once would only drown the others.
_UNDER_A_VOICE = 0.6  # A cue is this much softer when an animal calls over it.


@dataclass
class CueChannel:
    channel: pygame.Channel
    cue: Cue | None = None
    peak: float = 0
    gain: float = 0


class CueChannels:
    def __init__(self, device: Device, channels: list[pygame.Channel]) -> None:
        self._device = device
        self._slots = [CueChannel(channel) for channel in channels]
        self._played: Counter[Cue] = Counter()
        self._dip = 1.0

    def dip(self, share: float) -> None:
        """All cues keep only this share of their volume, until it is changed."""
        if share != self._dip:
            self._dip = share
            for slot in self._slots:
                slot.channel.set_volume(slot.gain * share)

    def play(self, cue: Cue, pan: float, volume: float, animal: Animal | None) -> None:
        rate = self._device.rate
        take = takes(cue)[self._played[cue] % len(takes(cue))]
        wave = recording(cue, rate) if cue in RECORDED else effect(cue, take, rate)
        self._played[cue] += 1
        if wave is None:
            return
        if animal and cue in CALLS:
            self._start(cue, wave, pan, volume * _UNDER_A_VOICE)
            self._start(cue, call(animal, cue, rate), pan, volume)
        else:
            self._start(cue, wave, pan, volume)

    def _start(self, cue: Cue, wave: Wave, pan: float, volume: float) -> None:
        sounding = [slot for slot in self._slots if slot.channel.get_busy()]
        free = next((slot for slot in self._slots if not slot.channel.get_busy()), None)
        if not free or sum(slot.cue is cue for slot in sounding) >= MOST_ALIKE:
            return
        peak = float(abs(wave).max()) * max(self._device.shares(pan))
        gain = min(volume, HEADROOM / (peak + sum(slot.peak for slot in sounding)))
        free.cue, free.peak, free.gain = cue, peak, gain
        for slot in (*sounding, free):
            slot.gain = min(slot.gain, gain)
            slot.channel.set_volume(slot.gain * self._dip)
        free.channel.play(self._device.sound(wave, pan))
