"""How quick a player is, in plain words. People pick one, and bots are made at one."""

from enum import StrEnum

from jungle_motion.language import N_, Phrase


class Level(StrEnum):
    CUB = "cub"
    EASY = "easy"
    QUICK = "quick"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        """From 0, for the slowest."""
        return list(Level).index(self)

    @property
    def label(self) -> str:
        return str(self.called)

    @property
    def called(self) -> Phrase:
        return Phrase(_LABELS[self])


_LABELS = {
    Level.CUB: N_("Little one"),
    Level.EASY: N_("Easy-going"),
    Level.QUICK: N_("Quick"),
    Level.EXPERT: N_("Expert"),
}
