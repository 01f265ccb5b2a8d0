"""The jungle drums, from calm to frantic. Every bar starts and ends in silence, so any bar can
follow any other without a seam."""

from functools import cache
from typing import NamedTuple

import numpy as np

from jungle_motion.ui.sound.instruments import (
    Instrument,
    Wave,
    hand_drum,
    log_drum,
    shaker,
    slap,
    woodblock,
)
from jungle_motion.ui.sound.synthesis import Note, levelled, perform, pitch

PEAK = 0.4
DRIVE = 1.5  # rounds off the peaks where several drums land together
STEPS = 16  # A bar of four beats has this many steps.
PHRASE = (0, 1, 0, 2)  # the order of a groove's bars: call, answer, call, turnaround

# A letter is a stroke, and a capital an accent.
KIT: dict[str, tuple[Instrument, str, float]] = {
    "b": (hand_drum, "G2", 0.75),
    "l": (hand_drum, "C3", 0.65),
    "h": (hand_drum, "G3", 0.6),
    "p": (slap, "C4", 0.45),
    "c": (log_drum, "C4", 0.6),
    "e": (log_drum, "E4", 0.55),
    "g": (log_drum, "G4", 0.5),
    "a": (log_drum, "A3", 0.6),
    "w": (woodblock, "C6", 0.25),
    "s": (shaker, "D8", 0.17),
}


class Groove(NamedTuple):
    tempo: int
    swing: float  # how late the offbeats fall, as a share of a step
    decibels: float
    parts: tuple[str, ...]


# fmt: off
GROOVES = (
    Groove(92, 0.18, -22.5, (
        "B.......b....... B.......b.....l. B.......b...l.l.",
        "...c..E....c.... ...c..E...g.e... ...c..E..e.c.a..",
        "..s...S...s...S. ..s...S...s...S. ..s...S...s...Ss",
    )),
    Groove(104, 0.14, -22, (
        "B.....l.B....... B.....l.B.....l. B.....l.B...l.l.",
        "...c..E...gc..e. ...c..E..g.G.e.. ...c..E.ge.c.a..",
        "....h.......h..h ....h.......H... ....h.....h.H.hh",
        "s.S.s.S.s.S.s.Ss s.S.s.S.s.S.s.Ss s.S.s.S.s.S.ssSs",
    )),
    Groove(118, 0.1, -21.5, (
        "B..l..l.B..l.... B..l..l.B..l..l. B..l..l.B.l.L.l.",
        "..ec..E..cg.e.c. ..ec..G..gG.e.a. ..ec..E.gGe.cca.",
        "....P..h....P.hh ....P..h..h.P... ....P..h.hh.PhHh",
        "s.Sss.Sss.Sss.Ss s.Sss.Sss.Sss.Ss s.Sss.Sss.SsssSs",
    )),
    Groove(134, 0.05, -21, (
        "B..lB.l.B..lB... B..lB.l.B..lB.l. B..lB.l.B.lLB.Ll",
        ".cEc.cG..cEc.gE. .cEc.cG..gGe.cA. .cEc.cG.gGeEcCa.",
        "..h.P.hh..h.P.hh ..h.P.hh.hh.P.p. ..h.P.hhP.hhPhHh",
        "W..w..W...w.w... W..w..W...w.w... W..w..W...w.w...",
        "ssSsssSsssSsssSs ssSsssSsssSsssSs ssSsssSsssSsssSs",
    )),
    Groove(152, 0, -20.5, (
        "B.llB.l.B.llB.l. B.llB.l.B.llB.Ll B.llB.llBlLlBlLl",
        "gEgGeeG.gEgGeGe. gEgGeeG.gGeEcCa. gGgGeEeEcCcCaAa.",
        ".hhpPh.h.hhpP.hh .hhpPh.hp.hpP.pp .hhpPhhpPhhpPpPp",
        "W..w..W.w.w.W.w. W..w..W.w.w.W.w. W..w..W.w.w.Wwww",
        "SsSsSsSsSsSsSsSs SsSsSsSsSsSsSsSs SsSsSsSsSsSsSsSs",
    )),
    # The height of tension has drums of its own: a racing heartbeat under a ticking clock.
    Groove(168, 0, -20.5, (
        "Lb..Lb..Lb..Lb.. Lb..Lb..Lb..Lb.. Lb..Lb..LbLbLbLb",
        "A...a...A...a... A...a...A...a... A...a...a.c.e.G.",
        "..w...w...w...w. ..w...w...w..ww. ..w...w.........",
    )),
)
# fmt: on


def groove_for(tension: float) -> Groove:
    """Only the full tension of 1 gets the last groove."""
    return GROOVES[-1] if tension >= 1 else GROOVES[round(max(0, tension) * (len(GROOVES) - 2))]


@cache
def bar(groove: Groove, number: int, rate: int) -> Wave:
    step = 60 / groove.tempo / 4
    touch = np.random.default_rng(number)  # Strokes vary a little, as a drummer's do.
    notes = []
    for part in groove.parts:
        for place, stroke in enumerate(part.split()[number]):
            if stroke != ".":
                instrument, name, force = KIT[stroke.lower()]
                force *= touch.uniform(0.85, 1) * (1 if stroke.isupper() else 0.62)
                at = (place + place % 2 * groove.swing) * step + touch.uniform(0, 0.005)
                notes.append(Note(at, instrument, pitch(name), force))
    wave = perform(notes, rate, STEPS * step)
    rounded = np.tanh(DRIVE * wave / abs(wave).max())
    return levelled(rounded, rate, groove.decibels, PEAK)
