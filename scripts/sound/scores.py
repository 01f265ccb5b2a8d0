"""The tunes, the crowd and the special cards. All are in C major or A minor, as the cues are."""

from sound.notation import (
    AAHS,
    APPLAUSE,
    BASS,
    BELLS,
    BRASS,
    BREATH,
    CELESTA,
    CLARINET,
    GLOCKENSPIEL,
    GUITAR,
    HARP,
    KALIMBA,
    KIT,
    LAUGH,
    MARIMBA,
    OOHS,
    PAN_FLUTE,
    PIZZICATO,
    STEEL_DRUM,
    TAIKO,
    TIMPANI,
    TRUMPET,
    TUBA,
    WHISTLE,
    XYLOPHONE,
    Part,
    Score,
)

# Each chord's root and fifth for the bass, and its notes for the middle.
_CHORDS = {
    "C": ("C2", "G2", "G3+C4+E4"),
    "Dm": ("D2", "A2", "A3+D4+F4"),
    "D": ("D2", "A2", "A3+C4+F#4"),
    "Em": ("E2", "B2", "G3+B3+E4"),
    "E": ("E2", "B2", "G#3+B3+E4"),
    "F": ("F2", "C3", "A3+C4+F4"),
    "G": ("G2", "D2", "G3+B3+D4"),
    "Am": ("A2", "E2", "A3+C4+E4"),
}
_TACET = ". " * 64  # eight bars


def _backing(chords: str, bar: str) -> str:
    """One bar for each chord. In it, 1 is the root, 5 the fifth and x the chord."""
    words = (dict(zip("15x", _CHORDS[chord], strict=True)) for chord in chords.split())
    return " ".join(each.get(step, step) for each in words for step in bar)


def _quavers(tempo: int) -> float:
    return 30 / tempo


# The lobby: a calypso. The steel drum has the verse, and someone whistles it back.
_VERSE = """
    E5 - G5 E5 - C5 D5 E5 | F5 - A5 F5 - . . . | D5 - G5 D5 - B4 C5 D5 | E5 - C5 G4 - . . . |
    E5 - G5 E5 - C5 D5 E5 | F5 - A5 C6 - - A5 - | G5 G5 . F5 E5 - D5 - | C5 - - - . . . . |
"""
_ANSWERS = """
    . . . . . . . . | . . . . . C5 A4 F4 | . . . . . . . . | . . . . . G4 A4 C5 |
    . . . . . . . . | . . . . . . . . | . . . . . . . . | . . E4 G4 C5 G4 A4 B4 |
"""
_BRIDGE = """
    A5 - - A5 - G5 F5 - | G5 - - E5 - - . . | F5 - - F5 - E5 D5 - | E5 - F5 G5 - - . . |
    A5 - - A5 - B5 C6 - | G5 - - E5 - - C5 - | D5 - F#5 A5 - C6 - A5 | G5 - . G5 F5 - D5 - |
"""
_VERSE_CHORDS, _BRIDGE_CHORDS = "C F G C C F G C ", "F C G C F C D G "
_CALYPSO = _VERSE_CHORDS * 2 + _BRIDGE_CHORDS + _VERSE_CHORDS + _BRIDGE_CHORDS + _VERSE_CHORDS
_LOBBY = Score(
    _quavers(120),
    (
        Part(STEEL_DRUM, _VERSE + _TACET * 2 + _VERSE + _BRIDGE + _TACET, 108, 0.15),
        Part(WHISTLE, _TACET + _VERSE + _TACET * 3 + _VERSE, 78, -0.1),
        Part(PAN_FLUTE, _TACET * 2 + _BRIDGE + _TACET * 3, 88, -0.1),
        Part(MARIMBA, _ANSWERS * 2 + _TACET + _VERSE + _TACET + _ANSWERS, 88, -0.4),
        Part(GUITAR, _backing(_CALYPSO, ".x.x.xx."), 62, 0.45),
        Part(BASS, _backing(_CALYPSO, "1--5-.1."), 88),
        Part(KIT, "kick . slap tumba kick . conga conga kick . slap tumba kick bongo conga .", 84),
        Part(KIT, "shaker", 68),
        Part(KIT, "clave . . clave . . clave . | . . clave . clave . . .", 58),
    ),
)

# The last card: on tiptoe, over a ticking clock.
_TIPTOE = """
    A4 . A4 C5 . A4 E5 . | D#5 E5 . C5 A4 . . . | A4 . A4 C5 . A4 F5 . | E5 - D5 - B4 - G#4 - |
    A4 . A4 C5 . A4 E5 . | G5 A5 . E5 C5 . . . | F5 . D5 . F5 E5 D5 C5 | B4 . E5 . E4 . . . |
"""
_CLIMB = """
    D5 . F5 . A5 - G#5 A5 | C5 . E5 . A5 - G#5 A5 | D5 . F5 . A5 - B5 A5 | G#5 - E5 - B4 - . . |
    C5 . F5 . A5 - G#5 A5 | D5 . F#5 . A5 - C6 A5 | B5 . B5 . G#5 . G#5 . | E5 E5 D5 D5 C5 C5 B4 B4
"""
_CHASE = "Am Am F E Am Am Dm E " * 2 + "Dm Am Dm E F D E E"
_LAST_CARD = Score(
    _quavers(150),
    (
        Part(CLARINET, _TIPTOE + _TACET + _CLIMB, 88, -0.15),
        Part(XYLOPHONE, _TACET + _TIPTOE + _CLIMB, 120, 0.25),
        Part(MARIMBA, _TACET + _TIPTOE + _TACET, 105, -0.15),
        Part(PIZZICATO, _backing(_CHASE, ".x.x.x.x"), 58, 0.4),
        Part(BASS, _backing(_CHASE, "1.5.1.5."), 86),
        Part(TAIKO, "A2 A2 . .", 66),
        Part(KIT, "tick . tock .", 74),
        Part(KIT, ". shaker", 68),
    ),
)

# The podium: a carnival band.
_PARADE = """
    G4 . C5 . E5 - G5 - | G5 - - E5 G5 - . . | A5 - A5 . C6 - A5 - | G5 - - - E5 - . . |
    F5 - F5 . A5 - F5 - | E5 - E5 . G5 - E5 - | D5 - E5 F5 - D5 B4 - | C5 - . C5 C5 - . . |
"""
_LAP_OF_HONOUR = """
    E5 - - C5 A4 - C5 E5 | G5 - - E5 B4 - . . | A5 - - F5 C5 - F5 A5 | G5 - - - - - . . |
    F5 - - D5 A4 - D5 F5 | E5 - - C5 A4 - C5 E5 | D5 - F#5 - A5 - F#5 - | G5 . G5 G5 G5 - . . |
"""
_CARNIVAL = "C C F C F C G C " * 2 + "Am Em F C Dm Am D G"
_PODIUM = Score(
    _quavers(125),
    (
        Part(TRUMPET, _PARADE * 2 + _TACET, 104, -0.15),
        Part(GLOCKENSPIEL, _TACET + _PARADE + _TACET, 90, 0.3),
        Part(STEEL_DRUM, _TACET * 2 + _LAP_OF_HONOUR, 104, 0.15),
        Part(BRASS, _backing(_CARNIVAL, "..x..x.."), 72, 0.4),
        Part(TUBA, _backing(_CARNIVAL, "1-.55-.1"), 78),
        Part(KIT, "kick . clap kick kick . clap . | kick . clap kick kick conga clap tumba", 84),
        Part(KIT, "bell . bell . . bell . bell", 58),
        Part(KIT, "shaker", 68),
    ),
)

TUNES = {"lobby": _LOBBY, "last_card": _LAST_CARD, "podium": _PODIUM}

# Laughers of several sizes join in one after another.
CROWD = {
    "gasp": Score(
        0.08,
        (
            Part(BREATH, "C4+G4+D5 - - -", 127),
            Part(OOHS, ". . A3+B3+E4 - - - - - - -", 88, slide=(-3, -2, 2, 3, 1, -3)),
            Part(OOHS, ". . . D3+F#4+G#4 - - - - - -", 78, slide=(-4, -3, 1, 4, 2, -2)),
            Part(AAHS, ". F3+C#4 - - - - - - -", 66, slide=(-2, 1, 2, -1)),
        ),
    ),
    "chuckle": Score(
        0.13, (Part(LAUGH, "E4 - - - - - - -", 90), Part(LAUGH, ". B3 - - - - - - - -", 80))
    ),
    "laugh": Score(
        0.11,
        tuple(
            Part(LAUGH, ". " * wait + name + " -" * 15, 100 - 3 * wait)
            for wait, name in ((0, "C4"), (1, "F4"), (2, "A3"), (4, "G#4"), (5, "D4"), (8, "A#3"))
        ),
    ),
    "applause": Score(0.25, (Part(APPLAUSE, "C4+G4 - - - - - - - - -", 110),)),
}

# Each card sounds like what it does: arrows close in or spread out, and reverse goes back.
CARDS = {
    "card_in": Score(
        0.05,
        (
            Part(XYLOPHONE, "C7 A6 G6 E6 C6", 100),
            Part(MARIMBA, "C4 E4 G4 A4 C5", 110),
            Part(TAIKO, ". . . . C3 -", 100),
        ),
    ),
    "card_out": Score(
        0.06,
        (Part(STEEL_DRUM, "C5 E5 G5 A5 C6 -", 100), Part(MARIMBA, "C5 A4 G4 E4 C4 -", 100)),
    ),
    "card_colour": Score(0.03, (Part(HARP, "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6 E6 - -", 110),)),
    "card_hands": Score(0.09, (Part(KIT, "clap . clap clap+conga", 115),)),
    "card_pass": Score(0.07, (Part(WHISTLE, "G5 - - - - -", 100, slide=(-5, -5, 0, 5, 5)),)),
    "card_freeze": Score(
        0.06, (Part(CELESTA, "E7 A6 D7 G6 A6+E6 - -", 110), Part(GLOCKENSPIEL, "A6 - - -", 60))
    ),
    "card_reverse": Score(0.05, (Part(PIZZICATO, "C4 E4 G4 C5 . . C5 G4 E4 C4", 115),)),
    "card_chameleon": Score(
        0.08,
        (
            Part(CLARINET, "E4 - - - - - -", 95, slide=(0, 3, -2, 5, 0, 8, 8)),
            Part(KALIMBA, ". . . . . . C6 -", 110),
        ),
    ),
    "card_challenge": Score(
        0.09,
        (
            Part(BRASS, "G4+C5 G4+C5 G4+C5 C5+E5+G5 - - -", 105),
            Part(TIMPANI, "G2 G2 G2 C3 - -", 105),
            Part(BELLS, ". . . C5 - - -", 80),
        ),
    ),
}
