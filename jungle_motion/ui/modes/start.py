"""From the lobby into a mode's games, and from one game to the next."""

from functools import partial

from jungle_motion.play.evening import Evening
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import cup, drill, ladder
from jungle_motion.play.modes.cup.keeper import CupKeeper
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.match_scene import MatchScene
from jungle_motion.ui.match.results import Results
from jungle_motion.ui.modes.ceremony import Ceremony
from jungle_motion.ui.modes.cup import Standings
from jungle_motion.ui.modes.drill import DrillIntro, DrillResult
from jungle_motion.ui.modes.ladder import Ladder

# The screens that come before each game of these modes. Any other deals at once.
_BEFORE = {cup.MODE.name: Standings, ladder.NAME: Ladder, drill.NAME: DrillIntro}


def start(app: App, evening: Evening, inputs: Inputs) -> None:
    dealer, show = evening.dealer, partial(show_match, app, evening, inputs)
    if dealer.mode is cup.MODE and dealer.keeper(CupKeeper).cup.over:
        app.open(Ceremony(app, dealer, show, again=partial(start, app, evening, inputs)))
    elif screen := _BEFORE.get(dealer.mode.name):
        app.open(screen(app, dealer, show))
    else:
        show(dealer.deal())


def show_match(app: App, evening: Evening, inputs: Inputs, match: Match) -> None:
    def results() -> Scene:
        if match.game.setup.mode == drill.NAME:
            return DrillResult(
                app, evening.dealer, partial(show_match, app, evening, inputs), match
            )
        return Results(app, evening, match, partial(start, app, evening, inputs))

    app.open(MatchScene(app, evening, inputs, match, results))
