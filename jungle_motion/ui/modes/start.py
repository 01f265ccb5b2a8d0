"""From the lobby into a mode's games, and from one game to the next.

Most modes deal at once. The cup, the ladder and the drill have a screen between their games.
"""

from functools import partial

from jungle_motion.play.evening import Evening
from jungle_motion.play.match import Match
from jungle_motion.play.modes import cup, drill, ladder
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.modes.ceremony import Ceremony
from jungle_motion.ui.modes.cup import Standings
from jungle_motion.ui.modes.drill import DrillIntro, DrillResult
from jungle_motion.ui.modes.drill_table import DrillTable
from jungle_motion.ui.modes.ladder import Ladder
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.game import GameScene


def start(room: Room, evening: Evening, inputs: Inputs) -> None:
    mode, show = evening.mode, partial(show_match, room, evening, inputs)
    if mode is cup.MODE and (held := evening.store.cup) and held.over:
        room.open(Ceremony(room, evening, show, held, again=partial(start, room, evening, inputs)))
    elif mode is cup.MODE:
        room.open(Standings(room, evening, show))
    elif mode is ladder.MODE:
        room.open(Ladder(room, evening, show, evening.next_soloist))
    elif mode is drill.MODE:
        room.open(DrillIntro(room, evening, show, evening.next_soloist))
    else:
        show(evening.deal())


def show_match(room: Room, evening: Evening, inputs: Inputs, match: Match) -> None:
    if not match.table.options.pairs:
        again = partial(start, room, evening, inputs)
        room.open(GameScene(room, evening, inputs, match, then=again))
        return
    player = evening.party.by_hand(match.game.setup.seats)[0]
    show = partial(show_match, room, evening, inputs)
    best = evening.store.records.score(player.person, drill.NAME) or 0

    def result() -> DrillResult:
        return DrillResult(room, evening, show, player, match.game.referee.ledger, best)

    room.open(DrillTable(room, evening, inputs, match, best, result))
