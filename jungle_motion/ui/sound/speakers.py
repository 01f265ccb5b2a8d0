"""Plays the cues, the music and the totem's lines, or nothing if there is no audio device."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pygame

from jungle_motion.animals import Animal
from jungle_motion.host.speech import Utterance
from jungle_motion.language import _
from jungle_motion.ui.sound.channels import CueChannels
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.device import Device, device_names, open_device
from jungle_motion.ui.sound.drummer import Drummer
from jungle_motion.ui.sound.effects import SCORES, effect, takes
from jungle_motion.ui.sound.grooves import GROOVES, PHRASE, bar
from jungle_motion.ui.sound.music import Band, Tune
from jungle_motion.ui.sound.recordings import RECORDED, recording
from jungle_motion.ui.sound.talker import Talker
from jungle_motion.ui.sound.voices import CALLS, call

CHANNELS = 32
LOOK_EVERY = 2.0  # seconds


class Mixer:
    """Synthesises every sound ahead, on a thread; numpy lets go of the interpreter as it works."""

    def __init__(self, device: Device) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        self.device_names = device_names()  # of all that there were to choose from
        drums, speech, *others = (pygame.Channel(number) for number in range(CHANNELS))
        self.drummer = Drummer(device, drums)
        self.band, self.talker = Band(), Talker(speech)
        self.channels = CueChannels(device, others)
        self._worker = ThreadPoolExecutor(1, "sound")
        for cue in SCORES:
            for take in takes(cue):
                self._worker.submit(effect, cue, take, device.rate)
        for cue in RECORDED:
            self._worker.submit(recording, cue, device.rate)
        for animal, cue in product(Animal, CALLS):
            self._worker.submit(call, animal, cue, device.rate)
        for groove in GROOVES:
            for number in set(PHRASE):
                self.last_synthesis = self._worker.submit(bar, groove, number, device.rate)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self.talker.close()
        pygame.mixer.quit()


class Speakers:
    """A device can be slow to open, so that waits for the first cue or the second frame."""

    def __init__(self, tell: Callable[[str], object] = lambda _notice: None) -> None:
        self._tell = tell
        self._effects_volume = self._music_volume = self._speech_volume = 1.0
        self._first_frame = True
        self._may_open = True
        self._mixer: Mixer | None = None
        self._looked_at = -math.inf
        self._device_lost = self._has_told = False

    def play(self, cue: Cue, pan: float = 0.0, animal: Animal | None = None) -> None:
        """Sounds a cue, from the left (-1) to the right (1), with the voice of its animal."""
        if self._effects_volume and (mixer := self._opened()):
            mixer.channels.play(cue, pan, self._effects_volume, animal)

    def set_volumes(self, effects: float, music: float, speech: float = 1.0) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._music_volume, self._speech_volume = effects, music, speech

    def follow(
        self, tension: float | None, tune: Tune | None = None, utterance: Utterance | None = None
    ) -> None:
        """Call every frame. A tension of 0 is calm, 1 is frantic, and None rests the drums."""
        if self._first_frame:
            self._first_frame = False
        elif mixer := self._opened():
            mixer.talker.follow(utterance, self._speech_volume)
            dip = mixer.talker.dip
            mixer.channels.dip(dip)
            mixer.band.follow(tune if self._music_volume else None, self._music_volume * dip)
            if mixer.last_synthesis.done():
                mixer.drummer.follow(tension, self._music_volume * dip)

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
        elif not self._has_told and (
            self._effects_volume or self._music_volume or self._speech_volume
        ):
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
