"""A minute of pairs, alone: grab if the symbols are the same, and hold still if they nearly are."""

from collections.abc import Iterator

from jungle_motion.gamekit.bots.mind import Mind
from jungle_motion.gamekit.kind import GameKind
from jungle_motion.gamekit.view import View
from jungle_motion.games.drill.judge import DrillJudge
from jungle_motion.games.drill.ledger import PLAYER, DrillBoard
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.happenings import CardCameUp, Happening
from jungle_motion.referee.sight import Playing, Sight


class DrillMind(Mind):
    def look(self, sight: Sight[DrillBoard], is_new: bool) -> None:
        board, reflexes, self.plans = sight.board, self.reflexes, []
        if isinstance(sight.phase, Playing) and board.is_open and self.hand == PLAYER:
            chance = 1 - reflexes.overlooks if board.may_grab else reflexes.fooled
            if self.dice.random() < chance:
                self.plans = [self.react(Gesture.GRAB, sight.now, reflexes.reaction)]


def happenings(sight: Sight[DrillBoard]) -> Iterator[Happening]:
    if isinstance(sight.phase, Playing) and sight.phase.revealed and sight.board.is_open:
        yield CardCameUp(sight.phase.since, mark=sight.board.pair)


def view() -> View:
    from jungle_motion.games.drill.view import DrillView

    return DrillView()


GAME = GameKind("drill", DrillJudge, DrillMind, view, happenings, has_a_winner=False)
