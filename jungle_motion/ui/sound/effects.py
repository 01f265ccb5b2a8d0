"""What each cue sounds like. Good news rises and bad news falls."""

from functools import cache

from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.instruments import (
    Wave,
    card,
    chirp,
    coo,
    hand_drum,
    kalimba,
    log_drum,
    marimba,
    pan_pipe,
    shaker,
    slap,
    squawk,
    whoosh,
    woodblock,
)
from jungle_motion.ui.sound.synthesis import Note, levelled, perform, pitch, tune

PEAK = 0.7
# Loudness in decibels: what is heard all evening is faint, and a verdict is loud.
FAINT, SOFT, CLEAR, LOUD = -27, -22, -17, -13.5
# These come in crowds and by the hundred, so each is played in several pitches by turns.
TAKES = {Cue.FLIP: (1, 1.09, 0.94, 1.04), Cue.SWING: (1, 1.15, 0.88, 1.07)}

_BEAT = 0.135
_FANFARE = [
    *tune(marimba, "G4 C5 E5 G5 . E5 G5 . A5 G5 A5 . C6", _BEAT),
    *tune(marimba, "C4 . . E4 . . G4 . A3 . D4 . C4", _BEAT, force=0.7),
    *tune(hand_drum, "C3 . . C3 . . G3 . C3 G3 G3 . C3", _BEAT, force=0.7),
    *tune(shaker, "C8 . C8 C8 . C8 C8 . C8 C8 C8 C8 C8", _BEAT, force=0.25),
    *tune(marimba, "E5 G5 " * 4, _BEAT / 2, at=12.5 * _BEAT, force=0.35),
    *tune(pan_pipe, "E5 G5 C6", at=12 * _BEAT, force=0.25),
    *tune(chirp, "G6 C7 . E7 E7", 0.09, at=16 * _BEAT, force=0.3),
]
_BOUNCES = (0, "G4"), (0.16, "E4"), (0.29, "D4"), (0.39, "C4"), (0.46, "A3"), (0.51, "G3")
_TOPPLE = [
    *(Note(at, log_drum, pitch(name), 1 - at) for at, name in _BOUNCES),
    *tune(woodblock, "G5 E5", 0.16, force=0.25),
    *tune(marimba, "G5 E5", 0.16, at=0.015, force=0.9),
    *tune(hand_drum, "C3", at=0.58, force=0.7),
    *tune(shaker, "A7 G7 E7", 0.04, at=0.58, force=0.3),
]

SCORES: dict[Cue, tuple[float, list[Note]]] = {
    Cue.MOVE: (FAINT, tune(woodblock, "G5")),
    Cue.SELECT: (SOFT, tune(marimba, "G5 C6", 0.06)),
    Cue.BACK: (SOFT, tune(marimba, "E5 C5", 0.06)),
    Cue.JOIN: (CLEAR, tune(marimba, "C5 E5 G5", 0.07) + tune(chirp, "G6 C7", 0.1, 0.2, 0.5)),
    Cue.LEAVE: (SOFT, tune(marimba, "G4 E4 C4", 0.09)),
    Cue.READY: (CLEAR, tune(slap, "G4", force=0.5) + tune(kalimba, "G5 C6 E6", 0.045)),
    Cue.FLIP: (SOFT, tune(card, "A7") + tune(log_drum, "G3", at=0.04, force=0.25)),
    Cue.TURN: (FAINT, tune(log_drum, "C5")),
    Cue.SWING: (FAINT, tune(whoosh, "E5")),
    Cue.WIN: (
        LOUD,
        tune(slap, "C4", force=0.7)
        + tune(hand_drum, "C3", force=0.7)
        + tune(marimba, "C5 E5 G5 C6", 0.055, at=0.02)
        + tune(chirp, "E7 G7", 0.09, 0.26, 0.25),
    ),
    Cue.FOUL: (
        LOUD,
        tune(hand_drum, "A2 G2", 0.22, force=0.45)
        + tune(squawk, "A4 E4", 0.22)
        + tune(marimba, "A3 E3", 0.22, force=0.5),
    ),
    Cue.TOPPLE: (LOUD, _TOPPLE),
    Cue.VOID: (SOFT, tune(log_drum, "D4 D4", 0.13) + tune(shaker, "G7", force=0.2)),
    Cue.CARDS: (SOFT, tune(card, "C8 A7 D8 G7 A7 E7 G7 D7", 0.052) + tune(whoosh, "A5")),
    Cue.POT: (CLEAR, tune(card, "G7 E7", 0.06, force=0.5) + tune(log_drum, "C4 E4 G4", 0.08, 0.1)),
    Cue.COUNT: (CLEAR, tune(log_drum, "G4") + tune(marimba, "G4", force=0.6)),
    Cue.GO: (LOUD, tune(marimba, "C5 G5 C6", 0.012) + tune(hand_drum, "C3") + tune(shaker, "C8")),
    Cue.SPECIAL: (CLEAR, tune(kalimba, "A5 D6 E6 A6", 0.045) + tune(shaker, "D8", force=0.3)),
    Cue.HANDS: (CLEAR, tune(slap, "D4", force=0.6) + tune(hand_drum, "G3", at=0.006)),
    Cue.LAST_CARD: (
        LOUD,
        tune(hand_drum, "C3 C3 G3 C3 G3 G3 . G2", 0.075, force=0.6)
        + tune(marimba, "A4 E5 A5", 0.02, 0.525, 0.7)
        + tune(shaker, "A7", at=0.525, force=0.5),
    ),
    Cue.FINISH: (
        LOUD,
        tune(marimba, "C5 D5 E5 G5 A5 C6", 0.065)
        + tune(pan_pipe, "G5 C6", at=0.33, force=0.35)
        + tune(chirp, "C7 E7 G7", 0.09, 0.55, 0.3),
    ),
    Cue.FANFARE: (LOUD, _FANFARE),
    Cue.PAUSE: (SOFT, tune(kalimba, "G5 D5", 0.12)),
    Cue.LOST: (CLEAR, tune(coo, "E5 C5 A4", 0.22)),
    Cue.TOO_WILD: (CLEAR, tune(squawk, "E5 E5", 0.17) + tune(shaker, "A7 " * 5, 0.06, force=0.3)),
    Cue.BEAT: (CLEAR, tune(hand_drum, "C3") + tune(log_drum, "C4", force=0.6)),
    Cue.TAP: (CLEAR, tune(slap, "A4", force=0.6) + tune(log_drum, "A4")),
    Cue.TICK: (SOFT, tune(woodblock, "D6")),
    Cue.THUD: (CLEAR, tune(log_drum, "E3 E3", 0.11) + tune(woodblock, "E4", force=0.4)),
    Cue.BANG: (
        CLEAR,
        tune(hand_drum, "G2 C3 G2", 0.06)
        + tune(slap, "G3", force=0.5)
        + tune(whoosh, "C4 G4", 0.08)
        + tune(shaker, "C6 G6 C7 G6 C6", 0.05, force=0.4),
    ),
    Cue.BUZZ: (CLEAR, tune(squawk, "G3 A3 G3 A3 G3", 0.1)),
    Cue.DING: (CLEAR, tune(kalimba, "C6 G6", 0.05)),
    Cue.OOPS: (CLEAR, tune(squawk, "D4") + tune(log_drum, "A3 E3", 0.1, force=0.7)),
    Cue.GONG: (LOUD, tune(kalimba, "C4 G4 C5 G5", 0.004) + tune(hand_drum, "G2", force=0.7)),
    Cue.CALL: (FAINT, tune(shaker, "E7")),
}


def takes(cue: Cue) -> tuple[float, ...]:
    return TAKES.get(cue, (1,))


@cache
def effect(cue: Cue, take: float, rate: int) -> Wave:
    decibels, notes = SCORES[cue]
    wave = perform((note._replace(hertz=note.hertz * take) for note in notes), rate)
    return levelled(wave, rate, decibels, PEAK)
