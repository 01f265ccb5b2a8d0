"""For the youngest: symbols that are plainly different, at a gentle pace."""

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.mode import Lineup, Mode, Picture, by_players
from jungle_motion.play.modes.party_rules import party_game
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Pack

GENTLEST_PACE = 1.1  # seconds; a slower one in the settings is kept


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    size = 14 + 4 * len(setup.seats)
    setup = party_game(setup, lineup, (Pack.CHILDREN,), size, "in in challenge")
    pace = max(setup.house.pace, GENTLEST_PACE)
    return replace(setup, house=replace(setup.house, pace=pace, feints=False))


MODE = Mode(
    name="little-ones",
    order=30,
    title=N_("Little ones"),
    about=N_("No look-alikes, few cards and a gentle pace. A Little one is forgiven two fouls."),
    picture=Picture("#f5a9c4", (Animal.FROG,), "4y 4g", "heart"),
    minutes=by_players(3),
    set_up=set_up,
)
