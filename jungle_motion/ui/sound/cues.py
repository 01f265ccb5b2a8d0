"""Everything the game has a sound for."""

from enum import Enum, auto

from jungle_motion.referee import happenings
from jungle_motion.referee.happenings import Happening
from jungle_motion.rules.rulings import Outcome, Reason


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


_OF_HAPPENINGS = {
    happenings.Dealt: Cue.CARDS,
    happenings.Counted: Cue.COUNT,
    happenings.Go: Cue.GO,
    happenings.CardCameUp: Cue.FLIP,
    happenings.SpecialCameUp: Cue.SPECIAL,
    happenings.LastCard: Cue.LAST_CARD,
    happenings.Turn: Cue.TURN,
    happenings.Dawdling: Cue.TURN,
    happenings.Unanswered: Cue.SPECIAL,
    happenings.Swung: Cue.SWING,
    happenings.SwungWildly: Cue.TOO_WILD,
    happenings.Placed: Cue.HANDS,
    happenings.ShortGameBegan: Cue.GO,
    happenings.Moved: Cue.HANDS,
    happenings.SlowMotion: Cue.SPECIAL,
    happenings.Chose: Cue.MOVE,
    happenings.CardsFlew: Cue.CARDS,
    happenings.PotGrew: Cue.POT,
    happenings.WentOut: Cue.FINISH,
    happenings.GameOver: Cue.FANFARE,
    happenings.TookOver: Cue.JOIN,
}
_OF_OUTCOMES = {Outcome.WIN: Cue.WIN, Outcome.FOUL: Cue.FOUL, Outcome.VOID: Cue.VOID}


def cues_for(happening: Happening) -> list[Cue]:
    if isinstance(happening, happenings.Announced):
        verdict = happening.shown.verdict
        topples = [Cue.TOPPLE] * (verdict.reason is Reason.TOPPLED)
        return [_OF_OUTCOMES.get(verdict.outcome, Cue.SPECIAL), *topples]
    return [cue] if (cue := _OF_HAPPENINGS.get(type(happening))) else []
