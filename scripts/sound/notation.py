"""A small way to write music down, and the General MIDI instruments that the scores use."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Instrument(NamedTuple):
    program: int
    bank: int = 0


CELESTA, GLOCKENSPIEL, MARIMBA, XYLOPHONE, BELLS = map(Instrument, (8, 9, 12, 13, 14))
GUITAR, BASS, PIZZICATO, HARP, TIMPANI = map(Instrument, (24, 32, 45, 46, 47))
AAHS, OOHS, TRUMPET, TUBA, BRASS, CLARINET = map(Instrument, (52, 53, 56, 58, 61, 71))
PAN_FLUTE, WHISTLE, KALIMBA, STEEL_DRUM, TAIKO = map(Instrument, (75, 78, 108, 114, 116))
BREATH, APPLAUSE = Instrument(121), Instrument(126)
LAUGH = Instrument(126, bank=1)
KIT = Instrument(0, bank=128)
DRUMS = {
    "kick": 36, "rim": 37, "clap": 39, "crash": 49, "bell": 56, "bongo": 60, "slap": 62,
    "conga": 63, "tumba": 64, "shaker": 70, "clave": 75, "tick": 76, "tock": 77,
}  # fmt: skip


class Part(NamedTuple):
    """`notes` has a word for each step: "F#4", a chord "C4+E4", a drum, "-" to hold, "." to rest.

    Bar lines are only for the reader. In a loop, a short part is played over and over.
    """

    instrument: Instrument
    notes: str
    force: int = 90  # up to 127
    pan: float = 0  # from the left, -1, to the right, 1
    slide: tuple[float, ...] = ()  # semitones off pitch, spread evenly over the part

    @property
    def steps(self) -> list[str]:
        return self.notes.replace("|", " ").split()


class Score(NamedTuple):
    step: float  # seconds
    parts: tuple[Part, ...]

    @property
    def steps(self) -> int:
        return max(len(part.steps) for part in self.parts)


class Note(NamedTuple):
    key: int
    start: int  # in steps
    end: int


def key(name: str) -> int:
    if name in DRUMS:
        return DRUMS[name]
    if not (found := re.fullmatch(r"([A-G])(#?)(\d)", name)):
        raise ValueError(f"{name} is neither a note nor a drum")
    return 12 * (int(found[3]) + 1) + _SEMITONES[found[1]] + len(found[2])


def notes(steps: list[str]) -> Iterator[Note]:
    for start, word in enumerate(steps):
        if word not in ("-", "."):
            end = start + 1
            while steps[end : end + 1] == ["-"]:
                end += 1
            yield from (Note(key(name), start, end) for name in word.split("+"))
