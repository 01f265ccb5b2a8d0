"""Games between bots, faster than real time."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import inf

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import line_up
from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee import timing
from jungle_motion.referee.setup import Flipping, HouseRules, Seat, Setup
from jungle_motion.referee.sight import AnySight, Playing
from jungle_motion.storage.people import People, Person
from jungle_motion.storage.profiles import Profile
from jungle_motion.storage.settings import Settings

FRAME = 1 / 60
_INSTANT = 0.0002  # the least step that rounded stamps can tell apart


def bot_seats(levels: Sequence[Level], swinging: bool = False) -> tuple[Seat, ...]:
    """`swinging` bots send raw samples; the others grab with a button."""
    threshold = DEFAULT_THRESHOLD if swinging else None
    return tuple(
        Seat(animal, bot_device(f"bot-{animal}", swinging), threshold, bot=level)
        for animal, level in zip(Animal, levels, strict=False)
    )


def as_people(levels: Sequence[Level], swinging: bool = False) -> list[Player]:
    """Guests of these levels, for a mode to deal to. `played_by_bots` then puts bots in."""
    return [
        Player(animal, bot_device(f"bot-{animal}", swinging), Person(profile=Profile(level=level)))
        for animal, level in zip(Animal, levels, strict=False)
    ]


def dealt_as_people(
    levels: Sequence[Level], settings: Settings, seed: int, swinging: bool = False
) -> Setup:
    """A game of the settings' mode, in which bots are dealt and helped as people would be."""
    people = as_people(levels, swinging)
    return played_by_bots(line_up(Party(People(), {}), people, settings, seed), levels)


def played_by_bots(setup: Setup, levels: Sequence[Level]) -> Setup:
    """The first seats go to bots of these levels. A mode's own bots come after them."""
    taken = [replace(seat, bot=level) for seat, level in zip(setup.seats, levels, strict=False)]
    return replace(setup, seats=(*taken, *setup.seats[len(taken) :]))


def sights(game: Game, frame: float = FRAME) -> Iterator[AnySight]:
    """Plays to the end, a frame at a time.

    For example: `sights(Game(Setup(seed=1, seats=bot_seats([Level.QUICK] * 8))))`.
    """
    for number in count():
        now = game.referee.start + number * frame
        yield game.frame(now)
        game.present(now)
        if game.referee.over:
            game.close()
            return


def rush(game: Game) -> None:
    """Plays to the end, jumping from one moment of note to the next. For bots with buttons."""
    now = game.referee.start
    while not game.referee.over:
        sight = game.frame(now)
        game.present(now)
        now = next_moment(game, sight)
    game.close()


def next_moment(game: Game, sight: AnySight, other: float = inf) -> float:
    """Just after the next thing that the referee or a bot will do, or after `other` if sooner."""
    now, phase = sight.now, sight.phase
    soonest = min(game.next_bot_move, game.referee.deadline, other)
    if isinstance(phase, Playing):
        soonest = min(soonest, phase.due or _automatic_flip(game.setup.house, phase, now))
    return max(now, soonest if soonest < inf else now) + _INSTANT


def _automatic_flip(house: HouseRules, phase: Playing, now: float) -> float:
    """The sight announces one only just before it falls due."""
    if house.flipping is not Flipping.AUTOMATIC:
        return inf
    due = phase.since + house.pace + timing.AUTOMATIC_FLIP
    return due if due > now else now + timing.FLIP  # A bubble may hold it back.
