"""The tutorial's staged deals, for any number of hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from jungle_motion.animals import Animal
from jungle_motion.controllers.bots.bot import bot_device
from jungle_motion.controllers.bots.minds import Reflexes
from jungle_motion.language import N_
from jungle_motion.levels import Level
from jungle_motion.play.game import Game
from jungle_motion.play.lineup import seat_for
from jungle_motion.play.party import Party
from jungle_motion.referee.setup import HouseRules, Seat, Setup
from jungle_motion.rules.cards import FAMILIES
from jungle_motion.storage.settings import Settings

COACH = Reflexes(reaction=4.0, per_card=0, spread=0, fooled=0, overlooks=0, flip=0.9)


@dataclass(frozen=True)
class Lesson:
    piles: tuple[str, ...]
    flips: int  # until the card that the lesson is about is up
    patience: float  # how long that card then stays, if nobody grabs
    before: str  # captions
    during: str
    after: str


def lessons(hands: int) -> list[Lesson]:
    symbols = [family[0] for family in FAMILIES]
    unlike = [f"{symbol}{colour}" for symbol, colour in zip(symbols[:hands], cycle("ypgo"))]
    twin = f"{symbols[1]}o"  # of the second hand's card
    # The look-alikes go to the last two hands, since the first two have had the duel.
    near = f"{FAMILIES[hands - 2][1]}{unlike[-2][-1]}"
    return [
        Lesson(
            _piles([f"{unlike[0]} {twin}", *unlike[1:]]),
            flips=hands + 1,
            patience=7,
            before=N_("Get rid of all your cards! On your turn, press flip"),
            during=N_("The same symbol! Those two: grab!"),
            after=N_("The slower one takes the cards"),
        ),
        Lesson(
            _piles([*unlike[:-1], near]),
            flips=hands,
            patience=4,
            before=N_("Flip again, and look closely"),
            during=N_("Nearly the same is not the same: hold still!"),
            after=N_("A wrong grab takes every card"),
        ),
        Lesson(
            _piles([unlike[0], "in", *unlike[2:]]),
            flips=2,
            patience=7,
            before=N_("Some cards are special. Flip!"),
            during=N_("Arrows inward: everyone grabs!"),
            after=N_("The first with no cards left wins. Off you go!"),
        ),
    ]


def classroom(party: Party, settings: Settings, lesson: Lesson) -> Game:
    """The people of the party; someone alone gets a slow bot to beat."""
    seats = [seat_for(player, player.device, handicap=0) for player in party.people]
    if len(seats) == 1:
        animal = next(animal for animal in reversed(Animal) if animal is not seats[0].animal)
        seats.append(Seat(animal, bot_device("coach"), level=Level.CUB))
    house = HouseRules(screen_lag=settings.screen_lag_ms / 1000)
    return Game(Setup(0, tuple(seats), house=house, staged=lesson.piles), reflexes={1: COACH})


def _piles(tops: Sequence[str]) -> tuple[str, ...]:
    """Pads each pile with cards that never come up, so that nobody finishes."""
    return tuple(f"{top} {45 - hand}y {45 - hand}g {45 - hand}p" for hand, top in enumerate(tops))
