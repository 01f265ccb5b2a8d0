# /// script
# requires-python = ">=3.11"
# dependencies = ["mido", "numpy", "soundfile"]
# ///
"""Renders the scores to assets/music/ and assets/effects/.

sudo apt install fluidsynth fluid-soundfont-gm fluid-soundfont-gs
uv run scripts/music.py /usr/share/sounds/sf2
"""

import argparse
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np
import soundfile
from sound.measures import Samples, level, levelled
from sound.notation import KIT, Part, Score, notes
from sound.scores import CARDS, CROWD, TUNES

ASSETS = Path(__file__).parents[1] / "assets"
FONTS = "FluidR3_GM.sf2", "FluidR3_GS.sf2"
RATE = 48_000
TUNE_DECIBELS, TUNE_PEAK = -25, 0.28  # The cues may fill the rest of full scale.
EFFECT_DECIBELS, EFFECT_PEAK = -21, 0.6
TICKS = 96  # in a step
RING = 3.0  # seconds for the last notes to die away
OCTAVE = 12  # semitones in a full turn of the pitch wheel
_KIT_CHANNEL = 9


def messages(part: Part, channel: int, steps: list[str]) -> Iterator[tuple[int, mido.Message]]:
    """Each with its tick."""
    if part.instrument != KIT:
        pan = round(64 + 63 * part.pan)
        # The bank, the place, the echo, and the three that set the range of the pitch wheel.
        controls = {0: part.instrument.bank, 10: pan, 91: 45, 101: 0, 100: 0, 6: OCTAVE}
        for control, value in controls.items():
            yield 0, mido.Message("control_change", channel=channel, control=control, value=value)
        yield 0, mido.Message("program_change", channel=channel, program=part.instrument.program)
    for tick in range(0, len(steps) * TICKS, 8) if part.slide else ():
        semitones = np.interp(tick, np.linspace(0, len(steps) * TICKS, len(part.slide)), part.slide)
        pitch = round(8191 * semitones / OCTAVE)
        yield tick, mido.Message("pitchwheel", channel=channel, pitch=pitch)
    for note in notes(steps):
        force = part.force - 8 * (note.start % 2)  # Offbeats are lighter.
        start, end = note.start * TICKS, note.end * TICKS - TICKS // 8
        yield start, mido.Message("note_on", channel=channel, note=note.key, velocity=force)
        yield end, mido.Message("note_off", channel=channel, note=note.key)


def midi(score: Score, loops: bool) -> mido.MidiFile:
    timed = [(0, mido.MetaMessage("set_tempo", tempo=round(score.step * 1e6)))]
    for number, part in enumerate(score.parts):
        repeats, left_over = divmod(score.steps, len(part.steps)) if loops else (1, 0)
        if left_over:
            raise ValueError(f"part {number + 1} does not fit its tune: {part.notes[:40]}")
        channel = _KIT_CHANNEL if part.instrument == KIT else number
        timed += messages(part, channel, part.steps * repeats)
    timed.append((round((score.steps + RING / score.step) * TICKS), mido.Message("control_change")))
    track, before = mido.MidiTrack(), 0
    for tick, message in sorted(timed, key=lambda each: each[0]):
        track.append(message.copy(time=tick - before))
        before = tick
    return mido.MidiFile(ticks_per_beat=TICKS, tracks=[track])


def played(score: Score, fonts: Path, loops: bool) -> Samples:
    with TemporaryDirectory() as folder:
        written, heard = Path(folder, "score.mid"), Path(folder, "score.wav")
        midi(score, loops).save(written)
        options = ["-niq", "-r", str(RATE), "-O", "float", "-F", str(heard)]
        subprocess.run(["fluidsynth", *options, *(fonts / f for f in FONTS), written], check=True)
        return np.asarray(soundfile.read(heard)[0])


def loop(score: Score, fonts: Path) -> Samples:
    """What still rings at the end is added to the start, as it would be the second time round."""
    wave, length = played(score, fonts, loops=True), round(score.steps * score.step * RATE)
    ringing = wave[length:]
    wave[: len(ringing)] += ringing
    return levelled(wave[:length], RATE, TUNE_DECIBELS, TUNE_PEAK)


def effect(score: Score, fonts: Path) -> Samples:
    wave = played(score, fonts, loops=False).mean(axis=1)
    sounding = np.flatnonzero(abs(wave) > 0.02 * abs(wave).max())
    wave = wave[sounding[0] : sounding[-1]]
    rise, fall = RATE // 500, len(wave) // 4
    wave[:rise] *= np.linspace(0, 1, rise)
    wave[-fall:] *= np.linspace(1, 0, fall)
    return levelled(wave, RATE, EFFECT_DECIBELS, EFFECT_PEAK)


def save(wave: Samples, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=0.6) as file:
        # libsndfile's Vorbis encoder overflows its stack when it is given a long block.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    print(f"{path.name}: {len(wave) / RATE:.1f} s at {level(wave, RATE):.1f} dB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Renders the tunes, the crowd and the cards.")
    parser.add_argument("fonts", type=Path, help=f"the folder of {' and '.join(FONTS)}")
    fonts = parser.parse_args().fonts
    for name, score in TUNES.items():
        save(loop(score, fonts), ASSETS / "music" / f"{name}.ogg")
    for name, score in (CROWD | CARDS).items():
        save(effect(score, fonts), ASSETS / "effects" / f"{name}.ogg")


if __name__ == "__main__":
    main()
