"""Time added to the quick players' grabs, so that a six-year-old and a grandparent can win."""

from collections.abc import Sequence
from statistics import median

from jungle_motion.levels import Level
from jungle_motion.play.party import Player
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage.settings import Handicaps

# Our guess at each level's reaction to a match, in ms, until the player's own is known.
EXPECTED = {Level.CUB: 1100, Level.EASY: 900, Level.QUICK: 700, Level.EXPERT: 600}
MADE_UP = 0.9  # of the gap to the slowest: being quicker must still pay a little
FEWEST_DUELS = 3  # to learn anything from a game
TRUST = 0.5  # in the latest game, against all those before


def handicaps(players: Sequence[Player], mode: Handicaps) -> list[float]:
    """Seconds, for each player."""
    people = [player for player in players if not player.is_bot]
    if mode is Handicaps.ADAPTIVE and players:
        reactions = [p.profile.reaction_ms or EXPECTED[p.profile.level] for p in players]
        slowest = max(reactions)
    elif mode is Handicaps.BY_LEVEL and people:
        # A bot's level is the challenge that was asked for, so it is not evened out:
        # bots wait as long as the quickest person does.
        quickest = min(EXPECTED[person.profile.level] for person in people)
        reactions = [quickest if p.is_bot else EXPECTED[p.profile.level] for p in players]
        slowest = max(reactions)
    else:
        return [0.0] * len(players)
    return [
        min(round(MADE_UP * (slowest - own) / 1000, 2), timing.MOST_HANDICAP) for own in reactions
    ]


def learn(players: Sequence[Player], seats: Sequence[Seat], verdicts: Sequence[Verdict]) -> None:
    """Updates each player's usual reaction from the duels of a game."""
    for player in players:
        own = [
            hand
            for hand, seat in enumerate(seats)
            if seat.animal is player.animal and player.is_bot == (seat.level is not None)
        ]
        times = [time for hand in own for time in _reactions(hand, verdicts)]
        if len(times) >= FEWEST_DUELS:
            latest = min(max(1000 * median(times), 1), 5000)
            before = player.profile.reaction_ms or latest
            player.profile.reaction_ms = round(before + TRUST * (latest - before))


def _reactions(hand: int, verdicts: Sequence[Verdict]) -> list[float]:
    """A loser who never grabbed was at least as slow as the contest was long."""
    times = []
    for verdict in verdicts:
        if verdict.reason is Reason.MATCH and hand in (verdict.hand, *verdict.losers):
            first = verdict.entries[0]
            never = first.reaction + verdict.t - first.onset
            times.append(next((e.reaction for e in verdict.entries if e.hand == hand), never))
    return times
