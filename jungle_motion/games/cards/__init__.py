"""The card game. Its rules are in `rules/`; here they meet time, bots and the screen."""

from jungle_motion.gamekit.kind import WATCH_THE_TV, GameKind, Instruction
from jungle_motion.gamekit.view import View
from jungle_motion.games.cards.board import Choosing, TableSight
from jungle_motion.games.cards.bots import CardMind
from jungle_motion.games.cards.happenings import at_the_table
from jungle_motion.games.cards.judging.judge import CardJudge
from jungle_motion.games.cards.reactions import reactions
from jungle_motion.language import Phrase
from jungle_motion.motion.acts import Why
from jungle_motion.referee.setup import Flipping, Setup
from jungle_motion.referee.sight import Playing


def instruction(sight: TableSight, setup: Setup, hand: int) -> Instruction:
    phase, turn = sight.phase, sight.board.turn
    if isinstance(phase, Choosing) and phase.winner == hand:
        return Instruction(Phrase("Flip to choose"), takes_flip=True)
    if hand in sight.wound_up:
        return Instruction(Phrase("Let go to feint!"))
    if turn != hand and any(
        each.hand == hand and each.rests_at(sight.now) for each in sight.feints
    ):
        return Instruction(Why.RESTING.called)
    is_open = isinstance(phase, Playing) and not phase.pausing and hand not in phase.flipping
    if setup.house.flipping is Flipping.AUTOMATIC or not is_open or turn is None:
        return WATCH_THE_TV
    if turn == hand:
        return Instruction(Phrase("Your turn: flip!"), takes_flip=True)
    return Instruction(Phrase("{animal} flips next", animal=sight.seats[turn].called))


def view() -> View:
    from jungle_motion.games.cards.view.table import TableView

    return TableView()


GAME = GameKind(
    "cards", CardJudge, CardMind, view, at_the_table, instruction, reactions, has_a_deck=True
)
