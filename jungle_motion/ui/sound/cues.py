"""Everything the game has a sound for."""

from enum import Enum, auto


class Cue(Enum):
    MOVE = auto()
    SELECT = auto()
    BACK = auto()
    JOIN = auto()
    LEAVE = auto()
    READY = auto()
    FLIP = auto()
    TURN = auto()
    SWING = auto()
    WIN = auto()
    FOUL = auto()
    TOPPLE = auto()
    VOID = auto()
    CARDS = auto()
    POT = auto()
    COUNT = auto()
    GO = auto()
    SPECIAL = auto()
    HANDS = auto()
    FINISH = auto()
    FANFARE = auto()
    PAUSE = auto()
    LOST = auto()
    TOO_WILD = auto()
