"""Plays the cues and the drums, or nothing at all where there is no audio device."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pygame

from jungle_motion.animals import Animal
from jungle_motion.language import _
from jungle_motion.ui.sound.channels import CueChannels
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.device import Device, device_names, open_device
from jungle_motion.ui.sound.drummer import Drummer
from jungle_motion.ui.sound.effects import effect, takes
from jungle_motion.ui.sound.grooves import GROOVES, PHRASE, bar
from jungle_motion.ui.sound.voices import CALLS, call

CHANNELS = 32
LOOK_EVERY = 2.0  # seconds


class Mixer:
    """Synthesises every sound ahead, on a thread; numpy lets go of the interpreter as it works."""

    def __init__(self, device: Device) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        self.device_names = device_names()  # of all that there were to choose from
        drums, *others = (pygame.Channel(number) for number in range(CHANNELS))
        self.drummer = Drummer(device, drums)
        self.channels = CueChannels(device, others)
        self._worker = ThreadPoolExecutor(1, "sound")
        for cue in Cue:
            for take in takes(cue):
                self._worker.submit(effect, cue, take, device.rate)
        for animal, cue in product(Animal, CALLS):
            self._worker.submit(call, animal, cue, device.rate)
        for groove in GROOVES:
            for number in set(PHRASE):
                self.last_synthesis = self._worker.submit(bar, groove, number, device.rate)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        pygame.mixer.quit()


class Speakers:
    """A device can be slow to open, so that waits for the first cue or the second frame."""

    def __init__(self, tell: Callable[[str], object] = lambda _notice: None) -> None:
        self._tell = tell
        self._effects_volume = self._drums_volume = 1.0
        self._first_frame = True
        self._may_open = True
        self._mixer: Mixer | None = None
        self._looked_at = -math.inf
        self._device_lost = self._has_told = False

    def play(self, cue: Cue, pan: float = 0.0, animal: Animal | None = None) -> None:
        """Sounds a cue, from the left (-1) to the right (1), with the voice of its animal."""
        if self._effects_volume and (mixer := self._opened()):
            mixer.channels.play(cue, pan, self._effects_volume, animal)

    def set_volumes(self, effects: float, drums: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._drums_volume = effects, drums

    def drums(self, tension: float | None) -> None:
        """Call every frame: 0 is calm, 1 is a last card, and None rests the drums."""
        if self._first_frame:
            self._first_frame = False
        elif (mixer := self._opened()) and mixer.last_synthesis.done():
            mixer.drummer.follow(tension, self._drums_volume)

    def handle(self, event: pygame.Event) -> None:
        """SDL goes on playing to a device that has gone, even after it has come back."""
        self._device_lost |= event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture

    def follow_devices(self, now: float) -> None:
        """Moves to the system's choice when speakers come or go. It can cost a few frames."""
        if self._may_open or now < self._looked_at + LOOK_EVERY:
            return
        self._looked_at = now
        if self._mixer:
            names = device_names()
            # With none left, we wait for one: SDL can hang on opening a PulseAudio that has none.
            if not names or (names == self._mixer.device_names and not self._device_lost):
                return
        self.close()
        self._may_open, self._device_lost = True, False
        if self._opened():
            self._has_told = False
        elif not self._has_told and (self._effects_volume or self._drums_volume):
            self._has_told = True
            self._tell(_("No speakers were found. The sound will start when there are some."))

    def close(self) -> None:
        if self._mixer:
            self._mixer.close()
        self._mixer, self._may_open = None, False

    def _opened(self) -> Mixer | None:
        if self._may_open:
            self._may_open = False
            device = open_device()
            self._mixer = Mixer(device) if device else None
        return self._mixer
