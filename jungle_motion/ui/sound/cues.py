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
    VOID = auto()  # a contest that does not count
    CARDS = auto()  # they fly to whoever takes them
    POT = auto()
    COUNT = auto()  # each of the three
    GO = auto()
    SPECIAL = auto()
    HANDS = auto()  # a hand lands on the totem
    LAST_CARD = auto()
    FINISH = auto()
    FANFARE = auto()
    PAUSE = auto()
    LOST = auto()  # a controller drops out
    TOO_WILD = auto()
