"""Time added to the quick players' grabs, so that a six-year-old and a grandparent can win."""

from collections.abc import Sequence
from statistics import median

from jungle_motion.levels import Level
from jungle_motion.play.party import Player
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.table import Ranking
from jungle_motion.storage.settings import Handicaps

# Our guess at each level's reaction to a match, in ms, until the player's own is known.
EXPECTED = {Level.CUB: 1100, Level.EASY: 900, Level.QUICK: 700, Level.EXPERT: 600}
MADE_UP = 0.9  # of the gap to the slowest: being quicker must still pay a little

# Playing slowly must not pay. So quicker reactions are believed at once, within the game, and
# whoever is ahead tonight gets no more than their level's due.
FEWEST_DUELS = 3  # to learn anything from a game
FOUND_OUT = 0.85  # Reactions under this share of the usual are believed within the game.
AHEAD = 0.5  # wins
# The quickest quarter of reactions is the hardest to fake. It ends near this share of the median.
QUICK_QUARTER = 0.87


def handicaps(players: Sequence[Player], mode: Handicaps) -> list[float]:
    """Seconds, for each player."""
    people = [player for player in players if not player.is_bot]
    if mode is Handicaps.ADAPTIVE:
        return _evened_out([_usual_reaction(player) for player in players])
    if mode is Handicaps.BY_LEVEL and people:
        # A bot's level is the challenge that was asked for, so it is not evened out:
        # bots wait as long as the quickest person does.
        quickest = min(EXPECTED[person.profile.level] for person in people)
        return _evened_out([quickest if p.is_bot else EXPECTED[p.profile.level] for p in players])
    return [0.0] * len(players)


def corrected(
    players: Sequence[Player], seats: Sequence[Seat], verdicts: Sequence[Verdict]
) -> dict[int, float]:
    """The adaptive handicaps that must change, by hand, given the duels of this game so far."""
    by_animal = {player.animal: player for player in players}
    reactions: list[float] = []
    for seat in seats:
        if not (player := by_animal.get(seat.animal)):  # a bot that the mode brought
            reactions.append(EXPECTED[seat.level or Level.QUICK])
            continue
        usual = _usual_reaction(player)
        shown = _shown(_reactions(player, seats, verdicts) or [usual])
        reactions.append(shown if shown < FOUND_OUT * usual else usual)
    due = enumerate(_evened_out(reactions))
    return {hand: handicap for hand, handicap in due if handicap != seats[hand].handicap}


def learn(
    players: Sequence[Player], seats: Sequence[Seat], verdicts: Sequence[Verdict], ranking: Ranking
) -> None:
    """Updates each player's usual reaction from the duels of a game."""
    animals = {seat.animal for seat in seats}
    winners = {seats[hand].animal for hand in ranking[0]}
    for player in (player for player in players if player.animal in animals):
        player.wins_over_share += (player.animal in winners) - len(winners) / len(animals)
        times = _reactions(player, seats, verdicts)
        if len(times) >= FEWEST_DUELS:
            player.profile.reaction_ms = round(min(max(_shown(times), 1), 5000))


def _usual_reaction(player: Player) -> float:
    expected = EXPECTED[player.profile.level]
    usual = player.profile.reaction_ms or expected
    return min(usual, expected) if player.wins_over_share > AHEAD else usual


def _shown(times: Sequence[float]) -> float:
    """The usual reaction of someone who is trying, if these are theirs."""
    return min(sorted(times)[len(times) // 4] / QUICK_QUARTER, median(times))


def _evened_out(reactions: Sequence[float]) -> list[float]:
    slowest = max(reactions, default=0)
    return [
        min(round(MADE_UP * (slowest - own) / 1000, 2), timing.MOST_HANDICAP) for own in reactions
    ]


def _reactions(player: Player, seats: Sequence[Seat], verdicts: Sequence[Verdict]) -> list[float]:
    """In ms, in the duels that they played themselves."""
    own = {hand for hand, seat in enumerate(seats) if seat.animal is player.animal}
    times = []
    for verdict in (verdict for verdict in verdicts if verdict.reason is Reason.MATCH):
        reactions = {entry.hand: entry.reaction for entry in verdict.entries}
        never = min(reactions.values()) + timing.GRAB_WINDOW  # They were at least this slow.
        for hand in own.intersection((verdict.hand, *verdict.losers)) - set(verdict.stand_ins):
            times.append(1000 * reactions.get(hand, never))
    return times
