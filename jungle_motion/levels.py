"""How quick a player is, in plain words. People pick one, and bots are made at one."""

from enum import StrEnum

from jungle_motion.language import N_, _


class Level(StrEnum):
    CUB = "cub"
    EASY = "easy"
    QUICK = "quick"
    EXPERT = "expert"

    @property
    def label(self) -> str:
        return _(_LABELS[self])


_LABELS = {
    Level.CUB: N_("Little one"),
    Level.EASY: N_("Easy-going"),
    Level.QUICK: N_("Quick"),
    Level.EXPERT: N_("Expert"),
}
