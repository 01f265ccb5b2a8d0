"""Nothing but totem challenges, each of them once. They are our own rules."""

from jungle_motion.animals import Animal
from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.language import N_
from jungle_motion.play.modes.mode import Lineup, Mode, Picture, by_players
from jungle_motion.play.modes.party_rules import series_of_challenges
from jungle_motion.referee.setup import Setup


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    return series_of_challenges(setup, lineup, len(all_challenges()))


MODE = Mode(
    name="challenges",
    order=15,
    title=N_("Challenges"),
    about=N_("Our own rules: no cards, only quick and silly contests for everyone at once."),
    picture=Picture("#f58a6e", (Animal.MONKEY, Animal.FROG), "challenge"),
    minutes=by_players(2),
    set_up=set_up,
)
