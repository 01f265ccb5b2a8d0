"""Alone against seven rivals, each quicker than the last, and each with a weakness."""

from dataclasses import dataclass

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.language import N_, _
from jungle_motion.levels import Level
from jungle_motion.play.modes.mode import Keeper, Lineup, Mode, Picture, Result, by_players
from jungle_motion.play.modes.party_rules import hurried, party_game
from jungle_motion.play.party.players import Player
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.rules.options import EVERY_PACK, Pack
from jungle_motion.storage.people import Person
from jungle_motion.storage.profiles import Profile

NAME = "ladder"
DECK = 28  # cards


@dataclass(frozen=True)
class Rival:
    name: str
    animal: Animal
    level: Level
    boast: str
    weakness: str
    reflexes: Reflexes
    specials: str
    packs: tuple[Pack, ...] = (Pack.BASE,)
    alike: int = 2  # symbols from each family
    fast: bool = False

    def animal_against(self, challenger: Animal) -> Animal:
        """No rival is a monkey, so that one is spare."""
        return Animal.MONKEY if challenger is self.animal else self.animal


RIVALS = (
    Rival(
        N_("Dozy"),
        Animal.HIPPO,
        Level.CUB,
        N_("Wake me up if there is a match…"),
        N_("Slow, and sleeps through some duels."),
        Reflexes(reaction=1.45, per_card=0, spread=0.25, fooled=0.05, overlooks=0.3, flip=1.1),
        "in in",
        (Pack.CHILDREN,),
    ),
    Rival(
        N_("Hopper"),
        Animal.FROG,
        Level.EASY,
        N_("Is it now? Is it now? It is now!"),
        N_("Jumps at look-alikes. Hold still, and let it happen."),
        Reflexes(reaction=0.95, per_card=0, spread=0.25, fooled=0.3, overlooks=0.1, flip=0.45),
        "in out",
        alike=3,
    ),
    Rival(
        N_("Professor"),
        Animal.ELEPHANT,
        Level.EASY,
        N_("I never forget a symbol."),
        N_("Never fooled, but in no hurry. Brings the nearest look-alikes."),
        Reflexes(reaction=0.9, per_card=0, spread=0.1, fooled=0, overlooks=0, flip=1.0),
        "in",
        (Pack.BASE, Pack.EXTENSION, Pack.EXPERT),
        alike=4,
    ),
    Rival(
        N_("Samba"),
        Animal.TOUCAN,
        Level.QUICK,
        N_("Symbols are so dull. Let us have colour!"),
        N_("Brings colour cards, and is too busy posing to see every match."),
        Reflexes(reaction=0.68, per_card=0, spread=0.2, fooled=0.05, overlooks=0.2, flip=0.7),
        "colour colour colour in",
    ),
    Rival(
        N_("Zen"),
        Animal.PANDA,
        Level.QUICK,
        N_("Now the tortoise, now the lightning."),
        N_("Very quick or very slow, so always go for it. Brings snowflakes."),
        Reflexes(reaction=0.6, per_card=0, spread=0.55, fooled=0.02, overlooks=0, flip=0.9),
        "freeze freeze in out",
    ),
    Rival(
        N_("Snap"),
        Animal.CROCODILE,
        Level.EXPERT,
        N_("Come a little closer to the totem."),
        N_("Strikes fast and loves arrows, but bites at some look-alikes."),
        Reflexes(reaction=0.51, per_card=0, spread=0.15, fooled=0.1, overlooks=0.02, flip=0.6),
        "in in in out out",
        alike=3,
    ),
    Rival(
        N_("Rani"),
        Animal.TIGER,
        Level.EXPERT,
        N_("Nobody takes the totem from the queen."),
        N_("Every pack, at full speed. She has no weakness that we know of."),
        Reflexes(reaction=0.44, per_card=0, spread=0.16, fooled=0.01, overlooks=0.01, flip=0.5),
        "in out colour hands chameleon",
        EVERY_PACK,
        alike=3,
        fast=True,
    ),
)


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    rival, challenger = _rival_of(setup), lineup.players[0]
    animal, device = rival.animal_against(challenger.animal), bot_device("rival")
    seats = setup.seats[0], Seat(animal, device, bot=rival.level, name=_(rival.name))
    bot = Player(animal, device, Person(profile=Profile(level=rival.level)), is_bot=True)
    both = Lineup([challenger, bot], lineup.settings)
    setup = replace(setup, seats=seats)
    setup = party_game(setup, both, rival.packs, DECK, rival.specials, rival.alike)
    return hurried(setup) if rival.fast else setup


class Climbs(Keeper):
    def beaten(self, player: Player) -> int:
        return min(self.store.records.score(player.person, NAME) or 0, len(RIVALS))

    def keep_score(self, result: Result) -> None:
        """A win counts only if no bot played any of it."""
        helped = any(verdict.stand_ins for verdict in result.ledger.verdicts)
        if result.ledger.ranking[0] == (0,) and not helped:
            for player in result.people:
                self.store.records.submit(player.person, NAME, result.setup.round + 1)


def _rival_of(setup: Setup) -> Rival:
    return RIVALS[max(0, min(setup.round, len(RIVALS) - 1))]


MODE = Mode(
    name=NAME,
    order=70,
    title=N_("Ladder"),
    about=N_("For one: seven rivals, each quicker than the last. Your place on it is saved."),
    picture=Picture("#9fd08a", (Animal.MONKEY, Animal.CROCODILE), icon="ladder"),
    minutes=by_players(1.5),
    set_up=set_up,
    keeper=Climbs,
    onward=N_("To the ladder"),
    fewest=1,
    solo=True,
    reflexes=lambda setup: {1: _rival_of(setup).reflexes},
)
