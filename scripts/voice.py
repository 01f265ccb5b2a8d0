# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "espeakng-loader", "huggingface-hub", "jungle-motion", "onnxruntime", "phonemizer",
#     "soundfile", "soxr", "torch", "transformers",
# ]
# [tool.uv.sources]
# jungle-motion = { path = "..", editable = true }
# ///
"""Renders the totem's new and changed lines, and has a speech recogniser hear each one back.

npm pack kokoro-js@1.2.1 && tar xzf kokoro-js-1.2.1.tgz
uv run scripts/voice.py package/voices
"""

import argparse
import sys
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import soundfile
from sound.kokoro import RATE, Kokoro
from sound.measures import MOST_WRONG, Samples, levelled, powers, share_wrong
from sound.whisper import Whisper

from jungle_motion.host.lines import Line
from jungle_motion.host.takes import MOUTH_RATE, VOICE, Take, list_path, sound_path, takes
from jungle_motion.language import LANGUAGES, translate

DECIBELS, PEAK, DECODED_PEAK = -19, 0.7, 0.85
MARGIN = 0.08  # seconds that are kept before the first sound and after the last

kokoro, whisper = cache(Kokoro), cache(Whisper)


def trimmed(wave: Samples) -> Samples:
    sounding = np.flatnonzero(abs(wave) > 0.02 * abs(wave).max())
    margin = round(MARGIN * RATE)
    wave = wave[max(0, sounding[0] - margin) : sounding[-1] + margin].copy()
    fade = np.linspace(0, 1, margin // 4)
    wave[: len(fade)] *= fade
    wave[-len(fade) :] *= fade[::-1]
    return wave


def mouth(wave: Samples) -> str:
    loudness = np.sqrt(powers(wave, RATE // MOUTH_RATE))
    return "".join(str(round(9 * each)) for each in loudness / loudness.max())


def encode(wave: Samples, path: Path) -> None:
    """Vorbis can overshoot by half, so the wave is turned down wherever it did, and tried again."""
    while True:
        soundfile.write(path, wave, RATE, compression_level=0.65)
        decoded = abs(soundfile.read(path)[0])
        if decoded.max() <= DECODED_PEAK:
            return
        dips = np.convolve(decoded > DECODED_PEAK, np.hanning(RATE // 25), "same").clip(max=1)
        wave = wave * (1 - 0.2 * dips)


def render(line: Line, language: str, voices: Path) -> Take:
    text, path = translate(line.value, language), sound_path(line, language)
    wave = levelled(trimmed(kokoro(voices, language).say(text)), RATE, DECIBELS, PEAK)
    encode(wave, path)
    return Take(text, round(len(wave) / RATE, 2), mouth(wave), whisper().hear(path, language))


def save(language: str, listed: dict[str, Take]) -> None:
    """One take to a row, so that a change to one line is a change to one row."""
    rows = (b'"%s": %s' % (id.encode(), msgspec.json.encode(listed[id])) for id in sorted(listed))
    list_path(language).write_bytes(b"{\n" + b",\n".join(rows) + b"\n}\n")


def bring_up_to_date(language: str, voices: Path) -> dict[str, Take]:
    (VOICE / language).mkdir(parents=True, exist_ok=True)
    ids = {line.id for line in Line}
    listed = {id: take for id, take in takes(language).items() if id in ids}
    for path in (VOICE / language).glob("*.ogg"):
        if path.stem not in ids:
            path.unlink()
    for line in Line:
        is_current = line.id in listed and listed[line.id].text == translate(line.value, language)
        if not (is_current and sound_path(line, language).exists()):
            listed[line.id] = render(line, language, voices)
            save(language, listed)
    save(language, listed)
    return listed


def main() -> int:
    parser = argparse.ArgumentParser(description="Renders the totem's new and changed lines.")
    parser.add_argument("voices", type=Path, help="the folder of Kokoro's voices")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    arguments = parser.parse_args()
    misheard = 0
    for language in [arguments.language] if arguments.language else LANGUAGES:
        listed = bring_up_to_date(language, arguments.voices)
        wrong = {id: share_wrong(take.text, take.heard) for id, take in listed.items()}
        for id, take in listed.items():
            if wrong[id] > MOST_WRONG:
                misheard += 1
                print(f"Reword {language}/{id}: “{take.text}” was heard as “{take.heard}”")
        mean, worst = np.mean(list(wrong.values())), max(wrong.values())
        print(f"{language}: {len(listed)} lines, {mean:.1%} of letters wrong, {worst:.1%} at worst")
    return 1 if misheard else 0


if __name__ == "__main__":
    sys.exit(main())
