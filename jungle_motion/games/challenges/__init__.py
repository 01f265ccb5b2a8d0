"""Totem challenges one after another, for points. `Setup.staged` names them."""

from jungle_motion.gamekit.bots.mind import Mind
from jungle_motion.gamekit.kind import GameKind
from jungle_motion.gamekit.series import SeriesJudge
from jungle_motion.gamekit.view import View


def view() -> View:
    from jungle_motion.gamekit.scoreboard import ScoreboardView

    return ScoreboardView()


GAME = GameKind("challenges", SeriesJudge, Mind, view)
