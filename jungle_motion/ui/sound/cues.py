"""Everything the game has a sound for."""

from enum import Enum, auto

from jungle_motion.host.remarks import HUGE
from jungle_motion.referee import happenings
from jungle_motion.referee.happenings import Happening, Noise
from jungle_motion.referee.sight import Judged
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
    BEAT = auto()
    TAP = auto()
    TICK = auto()
    THUD = auto()
    BANG = auto()
    BUZZ = auto()
    DING = auto()
    OOPS = auto()
    GONG = auto()
    CALL = auto()  # an animal calls over it
    # The rest are files in assets/effects/.
    GASP = auto()
    CHUCKLE = auto()
    LAUGH = auto()
    APPLAUSE = auto()
    CARD_IN = auto()
    CARD_OUT = auto()
    CARD_COLOUR = auto()
    CARD_HANDS = auto()
    CARD_PASS = auto()
    CARD_FREEZE = auto()
    CARD_REVERSE = auto()
    CARD_CHAMELEON = auto()
    CARD_CHALLENGE = auto()


_OF_HAPPENINGS = {
    happenings.Dealt: Cue.CARDS,
    happenings.Counted: Cue.COUNT,
    happenings.Go: Cue.GO,
    happenings.CardCameUp: Cue.FLIP,
    happenings.LastCard: Cue.LAST_CARD,
    happenings.Turn: Cue.TURN,
    happenings.Dawdling: Cue.TURN,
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
    happenings.TookOver: Cue.JOIN,
}
_OF_NOISES = {noise: Cue.SWING if noise is Noise.WHOOSH else Cue[noise.name] for noise in Noise}
_FUNNY = 4  # cards
_OF_OUTCOMES = {Outcome.WIN: Cue.WIN, Outcome.FOUL: Cue.FOUL, Outcome.VOID: Cue.VOID}


def _crowd(shown: Judged) -> list[Cue]:
    """It laughs in proportion to a foul, and gasps at a close race or a large prize."""
    verdict = shown.verdict
    if verdict.outcome is Outcome.FOUL:
        is_huge = shown.cards >= HUGE or verdict.reason is Reason.TOPPLED
        return [Cue.LAUGH] if is_huge else [Cue.CHUCKLE] * (shown.cards >= _FUNNY)
    return [Cue.GASP] * (verdict.photo_finish or shown.cards >= HUGE)


def cues_for(happening: Happening) -> list[Cue]:
    if isinstance(happening, happenings.Announced):
        verdict = happening.shown.verdict
        topples = [Cue.TOPPLE] * (verdict.reason is Reason.TOPPLED)
        return [_OF_OUTCOMES.get(verdict.outcome, Cue.SPECIAL), *topples, *_crowd(happening.shown)]
    if isinstance(happening, happenings.Sounded):
        return [_OF_NOISES[happening.noise]]
    if isinstance(happening, happenings.SpecialCameUp):
        return [Cue[f"CARD_{happening.card.name}"]]
    if isinstance(happening, happenings.CameLast):
        return [Cue.FOUL, Cue.CHUCKLE]
    if isinstance(happening, happenings.GameOver):
        return [Cue.FANFARE, Cue.APPLAUSE]
    return [cue] if (cue := _OF_HAPPENINGS.get(type(happening))) else []
