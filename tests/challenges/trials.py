"""One seeded round of a challenge, through the real detector and referee, and what it shows."""

from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from msgspec.structs import replace

from jungle_motion.gamekit.bots.bot import Bot
from jungle_motion.gamekit.bots.mind import REFLEXES
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee import timing
from jungle_motion.referee.challenge import Challenge
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import bot_seats, dealt_as_people
from tests.challenges.cheats import CHEATS, Honest

FRAME = 0.05
WARM_UP = 1.2  # seconds before the start, from which the controllers are heard
EQUALS = 4


class Round(NamedTuple):
    places: list[float]  # by hand: the share of the others that it beat, with half for a draw
    swings: list[bool]
    seconds: float


class Place(NamedTuple):
    is_first: bool
    is_last: bool


def setup_for(name, levels, swings, seed, helped=True):
    """`swings` goes by hand. Slower levels are helped as people are, unless all play as equals."""
    as_dealt = levels if helped else [Level.QUICK] * len(levels)
    setup = dealt_as_people(as_dealt, Settings("challenges"), seed)
    seats = (bot_seats(levels, swinging)[hand] for hand, swinging in enumerate(swings))
    return replace(setup, staged=(name,), seats=tuple(replace(seat, bot=None) for seat in seats))


def play(name, levels, swings, seed, helped=True, ways=None, watched=None) -> Challenge:
    """Returns the challenge as it ended. `ways` holds any cheats, which see `watched`'s arm."""
    setup, ways = setup_for(name, levels, swings, seed, helped), ways or {}
    game = Game(setup)
    players = [
        ways.get(hand, Honest)(Bot(hand, seat, REFLEXES[levels[hand]], setup), seat)
        for hand, seat in enumerate(setup.seats)
    ]
    now = timing.DEAL + Challenge.lead_in - WARM_UP
    for player in players:
        player.act(now)  # These samples are dropped, to save a third of the time.
    while True:
        now += FRAME
        if watched is not None:
            arm = [plan for plan in players[watched].bot.mind.plans if plan.t <= now]
            for player in players:
                player.see(arm)
        for player in players:
            for event in player.act(now):
                game.feed(event)
        sight = game.frame(now)
        if isinstance(sight.phase, Challenge) and sight.phase.ranking:
            return sight.phase
        for player in players:
            player.watch(sight)


def beats(game, one, other):
    rank = {hand: number for number, hands in enumerate(game.ranking) for hand in hands}
    return 0.5 if rank[one] == rank[other] else float(rank[one] < rank[other])


def among_equals(name, seed) -> Round:
    """Half of them swing, and every seat has each kind as often."""
    swings = [(hand + seed) % EQUALS < EQUALS / 2 for hand in range(EQUALS)]
    game = play(name, [Level.QUICK] * EQUALS, swings, seed)
    hands = game.hands
    places = [fmean(beats(game, one, other) for other in hands if other != one) for one in hands]
    return Round(places, swings, game.ends - game.starts)


def _errors_from_even(places):
    return (fmean(places) - 0.5) / max(1e-9, pstdev(places) / sqrt(len(places)))


def seat_lead(rounds: list[Round]) -> float:
    """Of the seat that is furthest from even, in standard errors."""
    return max(abs(_errors_from_even([r.places[hand] for r in rounds])) for hand in range(EQUALS))


def _swingers(rounds):
    return [
        fmean(p for p, swings in zip(r.places, r.swings, strict=True) if swings) for r in rounds
    ]


def swingers_lead(rounds: list[Round]) -> float:
    return _errors_from_even(_swingers(rounds))


def swingers_place(rounds: list[Round]) -> float:
    return fmean(_swingers(rounds))


def expert_beats_easy(name, swings, seed):
    expert = seed % 2
    levels = [Level.EXPERT if hand == expert else Level.EASY for hand in range(2)]
    return beats(play(name, levels, [swings] * 2, seed, helped=False), expert, 1 - expert)


def cheat_beats_twin(name, cheat, swings, seed):
    """They are quick players. An expert with buttons sits with them, for a follower to follow."""
    cheater, twin, rival = ((seed + offset) % 3 for offset in range(3))
    levels = [Level.EXPERT if hand == rival else Level.QUICK for hand in range(3)]
    kinds = [swings and hand != rival for hand in range(3)]
    game = play(name, levels, kinds, seed, False, {cheater: CHEATS[cheat]}, rival)
    return beats(game, cheater, twin)


def little_one(name, players, swings, seed) -> Place:
    """The others are quick players."""
    little = seed % players
    levels = [Level.CUB if hand == little else Level.QUICK for hand in range(players)]
    game = play(name, levels, [swings] * players, seed)
    return Place(little in game.winners, little in game.losers)
