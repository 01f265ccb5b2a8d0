"""Three to five short games, each with a twist, for points."""

from dataclasses import replace as changed

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.keeper import CupKeeper, new_cup
from jungle_motion.play.modes.cup.twists import twist_named
from jungle_motion.play.modes.mode import Lineup, Mode, Picture, by_players
from jungle_motion.play.modes.party_rules import hurried, party_game, series_of_challenges
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Options

COMEBACK = 2, 3  # Whoever is last gets two cards for every three that they would have had.


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    cup = lineup.cup
    if not cup or cup.over:
        cup = new_cup(len(setup.seats), setup.seed)
    twist, size = twist_named(cup.twists[cup.played]), 16 + 4 * len(setup.seats)
    if twist.challenges:
        setup = series_of_challenges(setup, lineup, twist.challenges)
    else:
        setup = party_game(setup, lineup, twist.packs, size, twist.specials, twist.alike)
    behind = standings.trailing(*standings.with_entrants(cup, setup.seats))
    options = _with_comeback(setup.options, len(setup.seats), behind) if behind else setup.options
    return replace(hurried(setup) if twist.fast else setup, options=options, round=cup.played)


def _with_comeback(options: Options, hands: int, behind: list[int]) -> Options:
    shares, pardons = options.shares or (1,) * hands, options.pardons or (0,) * hands
    return changed(
        options,
        shares=tuple(share * COMEBACK[hand not in behind] for hand, share in enumerate(shares)),
        pardons=tuple(count + (hand in behind) for hand, count in enumerate(pardons)),
    )


MODE = Mode(
    name="cup",
    order=50,
    title=N_("Cup"),
    about=N_("Three to five short games, each with a twist. Whoever is last gets a head start."),
    picture=Picture("#ffd95e", (Animal.MONKEY, Animal.TIGER), icon="trophy"),
    minutes=by_players(12),
    set_up=set_up,
    keeper=CupKeeper,
    onward=N_("Standings"),
)
