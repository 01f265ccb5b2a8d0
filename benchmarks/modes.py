"""Does everyone have a chance, is there always something to grab for, and how long is a game?

Bots play the people's hands, with the reflexes of their levels, and the default settings.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.controllers.bots.bot import bot_device
from jungle_motion.levels import Level
from jungle_motion.play.game import Game
from jungle_motion.play.lineup import set_up
from jungle_motion.play.mode import Occasion
from jungle_motion.play.modes import mode_named
from jungle_motion.play.party import Party, Player
from jungle_motion.play.simulation import rush
from jungle_motion.referee import timing
from jungle_motion.rules.rulings import Outcome
from jungle_motion.storage.people import People, Person
from jungle_motion.storage.profiles import Profile
from jungle_motion.storage.settings import Settings


class Result(NamedTuple):
    winners: tuple[int, ...]
    minutes: float
    waits: list[float]  # seconds from when play goes on to the next contest's first grab


def play(settings: Settings, levels: Sequence[Level], seed: int) -> Result:
    people = [
        Player(animal, bot_device(f"person-{animal}"), Person(profile=Profile(level=level)))
        for animal, level in zip(Animal, levels, strict=False)
    ]
    setup = set_up(Party(People(), {}), Occasion(people, settings), seed)
    played = [replace(seat, level=level) for seat, level in zip(setup.seats, levels, strict=False)]
    setup = replace(setup, seats=(*played, *setup.seats[len(played) :]))
    game = Game(setup, reflexes=mode_named(setup.mode).reflexes(setup))
    rush(game)
    ledger, waits, since = game.referee.ledger, [], timing.DEAL
    for verdict in ledger.verdicts:
        if verdict.outcome is not Outcome.CARDS:
            waits.append(min(entry.onset for entry in verdict.entries) - since)
            since = verdict.t + verdict.hold
    return Result(ledger.table.ranking[0], game.referee.duration / 60, waits)
