"""Cards of every pack, and no time to think."""

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.mode import Lineup, Mode, Picture, by_players
from jungle_motion.play.modes.party_rules import hurried, party_game
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import EVERY_PACK

SPECIALS = "in in out out colour hands pass freeze reverse chameleon chameleon"


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    size = 22 + 7 * len(setup.seats)
    # Between two, a second challenge makes the game half as long again.
    challenges = " challenge" * (1 if len(setup.seats) == 2 else 2)
    return hurried(party_game(setup, lineup, EVERY_PACK, size, SPECIALS + challenges))


MODE = Mode(
    name="chaos",
    order=40,
    title=N_("Chaos"),
    about=N_("Every pack and every special card, and they come up by themselves, fast."),
    picture=Picture("#b98ae0", (Animal.TOUCAN,), "hands chameleon colour", "bolt"),
    minutes=by_players(5, 6, 5, 5, 4),
    set_up=set_up,
)
