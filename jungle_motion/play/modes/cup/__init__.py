"""Three to five short games, each with a twist, for points."""

from dataclasses import replace as changed
from random import Random

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.twists import twist_named, twists_for
from jungle_motion.play.modes.mode import Mode, Occasion, Picture, Result, by_players
from jungle_motion.play.modes.party_rules import hurried, party_game
from jungle_motion.play.party.players import Party
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Options
from jungle_motion.storage.cup import ABSENT, Cup
from jungle_motion.storage.store import Store

USUAL_GAMES = 4
COMEBACK = 2, 3  # Whoever is last gets two cards for every three that they would have had.


def new_cup(players: int, seed: int, games: int = USUAL_GAMES) -> Cup:
    return Cup(tuple(Random(seed).sample(twists_for(players), games)))


def set_up(setup: Setup, occasion: Occasion) -> Setup:
    cup = occasion.cup
    if not cup or cup.over:
        cup = new_cup(len(setup.seats), setup.seed)
    twist, size = twist_named(cup.twists[cup.played]), 16 + 4 * len(setup.seats)
    setup = party_game(setup, occasion, twist.packs, size, twist.specials, twist.alike)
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


def keep_score(store: Store, result: Result) -> None:
    """A game that is resumed after it was counted does not count twice."""
    setup, cup = result.setup, store.cup
    if cup and not cup.over and cup.played == setup.round:
        store.cup = standings.after_game(cup, setup.seats, result.ledger.table.ranking)


def take_up(store: Store, party: Party) -> None:
    """The bots of an unfinished cup come back to their seats."""
    for entrant in store.cup.entrants if store.cup else ():
        bot = party.everyone[entrant.player]
        if bot.is_bot and not bot.has_left and entrant.places[-1:] != [ABSENT]:
            party.seat(bot, bot.device)


MODE = Mode(
    name="cup",
    order=50,
    title=N_("Cup"),
    about=N_("Three to five short games, each with a twist. Whoever is last gets a head start."),
    picture=Picture("#ffd95e", (Animal.MONKEY, Animal.TIGER), icon="trophy"),
    minutes=by_players(7, 9, 10),
    set_up=set_up,
    keep_score=keep_score,
    take_up=take_up,
    onward=N_("Standings"),
)
