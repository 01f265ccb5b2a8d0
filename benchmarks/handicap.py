"""Does the adaptive handicap let a bot win that is 400 ms slower than the rest?"""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import mean

from figures import Figures

from jungle_motion.controllers.bots.minds import REFLEXES
from jungle_motion.levels import Level
from jungle_motion.play.game import Game
from jungle_motion.play.handicaps import learn
from jungle_motion.play.lineup import line_up
from jungle_motion.play.party import Party
from jungle_motion.play.simulation import rush
from jungle_motion.storage.people import People
from jungle_motion.storage.settings import Handicaps, Settings

EVENINGS, GAMES = 40, 10
SLOW = replace(REFLEXES[Level.QUICK], reaction=REFLEXES[Level.QUICK].reaction + 0.4)


def evening(size: int, mode: Handicaps, number: int) -> float:
    """The slow bot's wins over its fair share. At first, nothing tells it from the others."""
    party = Party(People(), {})
    for _ in range(size):
        party.add_bot(Level.QUICK)
    wins = 0.0
    for seed in range(number * GAMES, (number + 1) * GAMES):
        game = Game(
            line_up(party, party.players, Settings("classic", handicaps=mode), seed),
            reflexes={0: SLOW},
        )
        rush(game)
        ledger = game.referee.ledger
        learn(party.players, game.setup.seats, ledger.verdicts, ledger.table.ranking)
        winners = ledger.table.ranking[0]
        wins += (0 in winners) / len(winners)
    return wins * size / GAMES


def main() -> None:
    figures = Figures()
    with ProcessPoolExecutor() as pool:

        def share(size: int, mode: Handicaps) -> float:
            return mean(pool.map(partial(evening, size, mode), range(EVENINGS)))

        for size in (2, 4, 8):
            name = f"The slow bot's wins over a fair share, {size} players"
            figures.note(f"{name}, no handicap", share(size, Handicaps.OFF), "{:.2f}")
            figures.at_least(f"{name}, adaptive", share(size, Handicaps.ADAPTIVE), 0.5, "{:.2f}")
    figures.finish()


if __name__ == "__main__":
    main()
