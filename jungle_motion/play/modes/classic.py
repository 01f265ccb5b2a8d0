"""The printed rules, exactly."""

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.mode import Mode, Picture, by_players

MODE = Mode(
    name="classic",
    order=20,
    title=N_("Classic"),
    about=N_("The printed rules, with all 80 cards of the base deck, and no help for anyone."),
    picture=Picture("#d9a868", (Animal.TIGER,), "1p 2p", "grab"),
    minutes=by_players(3, 2.5),
    set_up=lambda setup, _lineup: setup,
    two_hands=True,
)
