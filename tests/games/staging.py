"""A challenge with the moves that a test gives it."""

from msgspec.structs import replace

from jungle_motion.levels import Level
from jungle_motion.referee.calls import Move
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Options
from jungle_motion.tools.simulation import bot_seats


def staged(rules, hands=2, swinging=(), little=None, seed=1):
    kinds = (bot_seats([Level.QUICK] * hands, hand in swinging)[hand] for hand in range(hands))
    options = Options(pardons=tuple(2 * (hand == little) for hand in range(hands)))
    seats = tuple(replace(seat, bot=None) for seat in kinds)
    return rules(0.0, tuple(range(hands)), Setup(seed, seats, options))


def moves(hand, gesture, times):
    return [Move(t, hand, gesture) for t in times]


def every(seconds, start, end):
    return [start + n * seconds for n in range(int((end - start) / seconds + 1e-9) + 1)]


def played(game, *lists):
    for move in sorted((move for each in lists for move in each), key=lambda move: move.t):
        if game.counts(move):
            game = game.after(move)
    return game.ended()
