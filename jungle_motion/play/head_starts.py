"""Help for slower players that milliseconds cannot give: fewer cards, and forgiven fouls."""

from collections.abc import Sequence
from dataclasses import replace

from jungle_motion.levels import Level
from jungle_motion.play.mode import Occasion
from jungle_motion.play.party import Player
from jungle_motion.rules.options import Options
from jungle_motion.storage.settings import Handicaps

# Tuned with benchmarks/modes.py, on top of the handicaps by level.
SHARES = {Level.CUB: 6, Level.EASY: 9, Level.QUICK: 13, Level.EXPERT: 22}
PARDONS = 2  # for a Little one


def with_head_starts(options: Options, occasion: Occasion) -> Options:
    if occasion.settings.handicaps is Handicaps.OFF:
        return options
    players = occasion.players
    shares = tuple(SHARES[level] for level in _levels(players))
    pardons = tuple(PARDONS * is_little(player) for player in players)
    return replace(
        options,
        shares=shares if len(set(shares)) > 1 else (),
        pardons=pardons if any(pardons) else (),
    )


def is_little(player: Player) -> bool:
    return not player.is_bot and player.profile.level is Level.CUB


def _levels(players: Sequence[Player]) -> list[Level]:
    """A bot's level is the challenge that was asked for, so it is dealt as the quickest person is.

    Only Little ones on their own are helped against bots.
    """
    people = [player.profile.level for player in players if not player.is_bot]
    quickest = max(people, key=SHARES.__getitem__, default=Level.QUICK)
    return [
        quickest if player.is_bot and quickest is not Level.CUB else player.profile.level
        for player in players
    ]
