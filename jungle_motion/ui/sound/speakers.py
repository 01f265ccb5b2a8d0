"""Plays the cues and the drums."""

from jungle_motion.ui.sound.cues import Cue


class Speakers:
    def play(self, cue: Cue, pan: float = 0.0) -> None:
        """Sound a cue, from the left (-1) to the right (1)."""

    def set_volumes(self, effects: float, drums: float) -> None:
        """Each from 0 to 1."""

    def drums(self, tension: float | None) -> None:
        """Call every frame: 0 is calm, 1 is near the end, and None rests the drums."""

    def close(self) -> None:
        """Let go of the audio device."""
