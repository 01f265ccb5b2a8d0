"""Games between bots, faster than real time."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import inf

from jungle_motion.animals import Animal
from jungle_motion.controllers.bots.bot import bot_device
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.play.game import Game
from jungle_motion.referee import timing
from jungle_motion.referee.setup import Flipping, HouseRules, Seat
from jungle_motion.referee.sight import Playing, Sight

FRAME = 1 / 60
_INSTANT = 0.0002  # the least step that rounded stamps can tell apart


def bot_seats(levels: Sequence[Level], swinging: bool = False) -> tuple[Seat, ...]:
    """`swinging` bots send raw samples; the others grab with a button."""
    threshold = DEFAULT_THRESHOLD if swinging else None
    return tuple(
        Seat(animal, bot_device(f"bot-{animal}", swinging), threshold, level=level)
        for animal, level in zip(Animal, levels, strict=False)
    )


def sights(game: Game, frame: float = FRAME) -> Iterator[Sight]:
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
        phase = game.frame(now).phase
        game.present(now)
        soonest = min(game.next_bot_move, game.referee.deadline)
        if isinstance(phase, Playing):
            soonest = min(soonest, phase.due or _automatic_flip(game.setup.house, phase, now))
        now = max(now, soonest if soonest < inf else now) + _INSTANT
    game.close()


def _automatic_flip(house: HouseRules, phase: Playing, now: float) -> float:
    """The sight announces one only just before it falls due."""
    due = phase.since + house.pace + timing.AUTOMATIC_FLIP
    return due if house.flipping is Flipping.AUTOMATIC and due > now else inf
