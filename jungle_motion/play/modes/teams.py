"""Two teams of two to four, whose members sit alternately. This is our own rule (27)."""

from collections.abc import Sequence
from dataclasses import replace as changed
from statistics import median_low

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.language import N_
from jungle_motion.levels import Level
from jungle_motion.play.modes.mode import Lineup, Mode, Picture, by_players
from jungle_motion.play.modes.party_rules import party_game
from jungle_motion.play.party.players import Player
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.rules.options import Pack
from jungle_motion.storage.people import Person
from jungle_motion.storage.profiles import Profile


def side_of(hand: int) -> int:
    return hand % 2


def bots_needed(players: int) -> int:
    """To make two equal teams."""
    return max(4 - players, players % 2)


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    bots = _bots_for(lineup.players)
    added = (Seat(b.animal, b.device, bot=b.profile.level) for b in bots)
    setup = replace(setup, seats=(*setup.seats, *added))
    hands = len(setup.seats)
    lineup = changed(lineup, players=[*lineup.players, *bots])
    setup = party_game(setup, lineup, (Pack.BASE,), 12 + 4 * hands, "in in out challenge")
    return replace(setup, options=changed(setup.options, sides=tuple(map(side_of, range(hands)))))


def _bots_for(players: Sequence[Player]) -> list[Player]:
    """They are of the table's middle level, so that they favour neither team."""
    levels = list(Level)
    level = levels[median_low(levels.index(player.profile.level) for player in players)]
    free = [animal for animal in reversed(Animal) if all(p.animal is not animal for p in players)]
    return [
        Player(
            animal, bot_device(f"bot-{animal}"), Person(profile=Profile(level=level)), is_bot=True
        )
        for animal in free[: bots_needed(len(players))]
    ]


MODE = Mode(
    name="teams",
    order=60,
    title=N_("Teams"),
    about=N_("Our own rule: partners never duel each other, and win once all of them are out."),
    picture=Picture("#7cc4e8", (Animal.HIPPO, Animal.CROCODILE), icon="team-0"),
    minutes=by_players(5, 5, 5, 7, 7, 9),
    set_up=set_up,
    fewest=1,
    teams=True,
)
