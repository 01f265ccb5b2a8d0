"""From the lobby into a mode's games, and from one game to the next.

Most modes deal at once. The cup, the ladder and the drill have a screen between their games.
"""

from functools import partial

from jungle_motion.games.drill.view import DrillTable
from jungle_motion.play.evening import Evening
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import cup, drill, ladder
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.match_scene import GameScene
from jungle_motion.ui.modes.ceremony import Ceremony
from jungle_motion.ui.modes.cup import Standings
from jungle_motion.ui.modes.drill import DrillIntro, DrillResult
from jungle_motion.ui.modes.ladder import Ladder


def start(app: App, evening: Evening, inputs: Inputs) -> None:
    mode, show = evening.mode, partial(show_match, app, evening, inputs)
    if mode is cup.MODE and (held := evening.store.cup) and held.over:
        app.open(Ceremony(app, evening, show, held, again=partial(start, app, evening, inputs)))
    elif mode is cup.MODE:
        app.open(Standings(app, evening, show))
    elif mode is ladder.MODE:
        app.open(Ladder(app, evening, show, evening.next_soloist))
    elif mode is drill.MODE:
        app.open(DrillIntro(app, evening, show, evening.next_soloist))
    else:
        show(evening.deal())


def show_match(app: App, evening: Evening, inputs: Inputs, match: Match) -> None:
    if not match.table.options.pairs:
        again = partial(start, app, evening, inputs)
        app.open(GameScene(app, evening, inputs, match, then=again))
        return
    player = evening.party.by_hand(match.game.setup.seats)[0]
    show = partial(show_match, app, evening, inputs)
    best = evening.store.records.score(player.person, drill.NAME) or 0

    def result() -> DrillResult:
        return DrillResult(app, evening, show, player, match.game.referee.ledger, best)

    app.open(DrillTable(app, evening, inputs, match, best, result))
