"""Help for slower players: fewer cards, a bubble that quicker ones must wait for, and hearts.

All of it is settled before any arm moves. The first grab always wins, so there is nothing to gain
by watching a rival.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from jungle_motion.levels import Level
from jungle_motion.play.modes.mode import Lineup
from jungle_motion.play.party.players import Player
from jungle_motion.rules.options import Options
from jungle_motion.storage.settings import Handicaps

# Tuned with benchmarks/handicap.py. Among many players a small pile soon wins by luck, and
# between two the quicker has time to wear it down.
SHARES = {Level.CUB: 17, Level.EASY: 18, Level.QUICK: 28, Level.EXPERT: 43}
SHARES_OF_TWO = {Level.CUB: 5, Level.EASY: 8, Level.QUICK: 13, Level.EXPERT: 22}
EXTRA_CARDS = 2  # times their share, for someone who is paying help back
PARDONS = 2  # for a Little one
# Seconds at a table of two, and more for each further card that there is to search
BUBBLES = {Level.CUB: (1.05, 0.04), Level.EASY: (0.83, 0.03), Level.QUICK: (0.55, 0.02)}
# In a challenge: the seconds by which each level reacts later than an expert
LATER = {Level.CUB: 0.5, Level.EASY: 0.29, Level.QUICK: 0.13, Level.EXPERT: 0.0}


def with_head_starts(options: Options, lineup: Lineup) -> Options:
    if lineup.settings.handicaps is Handicaps.OFF:
        return options
    players = lineup.players
    levels = _levels(players)
    usual = SHARES_OF_TWO if len(set(players)) == 2 else SHARES
    shares = tuple(_share(*each, usual) for each in zip(players, levels, strict=True))
    pardons = tuple(PARDONS * is_little(player) for player in players)
    bubbles = tuple(_bubble(level, levels) for level in levels)
    later = [LATER[level] for level in levels]
    head_starts = tuple(round(seconds - min(later), 2) for seconds in later)
    return replace(
        options,
        shares=shares if len(set(shares)) > 1 else (),
        pardons=pardons if any(pardons) else (),
        bubbles=bubbles if any(bubbles) else (),
        head_starts=head_starts if any(head_starts) else (),
    )


def is_little(player: Player) -> bool:
    return not player.is_bot and player.profile.level is Level.CUB


def _share(player: Player, level: Level, usual: Mapping[Level, int]) -> int:
    """Whoever's level went down tonight cannot win game after game with its fewer cards."""
    form = player.form
    share = max(usual[level], usual[form.quickest]) if form.has_just_won else usual[level]
    return share * (EXTRA_CARDS if form.games_with_extra_cards else 1)


def _bubble(level: Level, table: Sequence[Level]) -> float:
    """The quickest level at the table has none."""
    if all(other.rank <= level.rank for other in table):
        return 0.0
    seconds, per_card = BUBBLES[level]
    return round(seconds + per_card * (len(table) - 2), 2)


def _levels(players: Sequence[Player]) -> list[Level]:
    """A bot's level is the challenge that was asked for, so it is dealt as the quickest person is.

    Only Little ones on their own are helped against bots.
    """
    people = [player.profile.level for player in players if not player.is_bot]
    quickest = max(people, key=lambda level: level.rank, default=Level.QUICK)
    return [
        quickest if player.is_bot and quickest is not Level.CUB else player.profile.level
        for player in players
    ]
