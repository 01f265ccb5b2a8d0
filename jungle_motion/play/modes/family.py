"""The mode of a first launch: the base deck, cut to the table, and a chance for everyone."""

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.mode import Lineup, Mode, Picture, by_players
from jungle_motion.play.modes.party_rules import party_game
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Pack


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    if len(setup.seats) == 2:  # Cards only go to and fro, and a larger deck takes twice as long.
        return party_game(setup, lineup, (Pack.BASE,), 28, "in in out colour challenge")
    size = 24 + 6 * len(setup.seats)
    return party_game(setup, lineup, (Pack.BASE,), size, "in in out out colour challenge challenge")


MODE = Mode(
    name="family",
    order=10,
    title=N_("Family"),
    about=N_("A duel every few cards. Slower players get a head start, so anyone can win."),
    picture=Picture("#f2b04a", (Animal.ELEPHANT, Animal.MONKEY), "7o 7g"),
    minutes=by_players(4, 5, 4),
    set_up=set_up,
)
