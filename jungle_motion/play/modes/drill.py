"""The drill, for a best score of one's own."""

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.games import drill
from jungle_motion.games.drill import pairs
from jungle_motion.games.drill.ledger import score
from jungle_motion.language import N_
from jungle_motion.play.handicaps.head_starts import is_little
from jungle_motion.play.modes.mode import Keeper, Lineup, Mode, Picture, Result, by_players
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import EVERY_PACK, Options

NAME = "drill"
# How many pairs fill a minute, and the pace. A pair shows for the pace and 0.6 s.
USUAL, FOR_A_LITTLE_ONE = (30, 1.0), (21, 1.8)


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    count, pace = FOR_A_LITTLE_ONE if is_little(lineup.players[0]) else USUAL
    return replace(
        setup,
        game=drill.GAME.name,
        options=Options(EVERY_PACK),
        house=replace(setup.house, pace=pace),
        staged=pairs.staged(count, setup.seed),
    )


class BestScores(Keeper):
    def keep_score(self, result: Result) -> None:
        for player in result.people:
            self.store.records.submit(player.person, NAME, score(result.ledger.verdicts))


MODE = Mode(
    name=NAME,
    order=80,
    title=N_("Drill"),
    about=N_("For one: a minute of look-alikes. Grab only for the very same, and beat your best."),
    picture=Picture("#f29a7a", (Animal.ELEPHANT,), "10g 11o", "clock"),
    minutes=by_players(1),
    set_up=set_up,
    keeper=BestScores,
    fewest=1,
    solo=True,
)
