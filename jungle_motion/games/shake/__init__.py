"""Shake! Coconuts fall faster as the wasps get angrier. Rest before the nest falls too."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from jungle_motion.gamekit.bots.mind import Mind, Plan
from jungle_motion.gamekit.challenges import challenge
from jungle_motion.gamekit.kind import Instruction
from jungle_motion.gamekit.view import View
from jungle_motion.language import N_, Phrase
from jungle_motion.referee.calls import Gesture, Move
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.happenings import Noise, Sounded
from jungle_motion.referee.setup import Seat

# Anger goes from 0 to 1, and these are for each second.
TEMPERS = (0.35, 0.4, 0.5, 0.55, 0.6, 0.7, 0.8, 0.9)  # Each tree has them in its own order.
CALMING = 1.2
_FEARED_TEMPER = 0.85  # what bots allow for
COCONUTS, MORE_WHEN_ANGRY = 2.0, 8.0

# These times are in seconds.
SLOWEST_STROKE = 0.3  # Strokes further apart are not shaking, and the wasps calm down.
CHASE = 1.7
_QUICKEST_PRESS = 0.07
_REPORTED_AFTER = 0.03  # An arm's stroke is dated back by this, to its start.
_FRESH_START, _FIRST_STROKE = 0.75, 0.17  # After a rest, an arm's first stroke goes unreported.
_HELP = 0.4  # For each second of its head start, a hand's tree is this much kinder.


class Tree(NamedTuple):
    """As its last stroke left it."""

    shaken: float = -inf  # when that was
    anger: float = 0.0
    drops: tuple[float, ...] = ()  # when each coconut fell
    coconuts: int = 0  # Whoever runs from the wasps drops half.
    forgiven: float = inf  # when a heart calmed the wasps
    stings: tuple[float, ...] = ()

    def is_chased(self, t: float) -> bool:
        return bool(self.stings) and t < self.stings[-1] + CHASE

    def anger_at(self, t: float) -> float:
        return max(0.0, self.anger - CALMING * max(0.0, t - self.shaken - SLOWEST_STROKE))


@lru_cache(maxsize=256)
def _shaken(
    strokes: tuple[float, ...], starts: float, luck: float, kindness: float, has_heart: bool
) -> Tree:
    """Only the time spent shaking counts, so neither speed nor strength gains anything."""
    tempers = Random(luck).sample(TEMPERS, len(TEMPERS))
    tree, loosened = Tree(), 0.0
    for t in strokes:
        seconds = t - tree.shaken if t - tree.shaken <= SLOWEST_STROKE else 0.0
        anger = tree.anger_at(t) + seconds * tempers[int(t - starts)] / kindness
        loosened += seconds * (COCONUTS + MORE_WHEN_ANGRY * anger) * kindness
        fallen = int(loosened) - len(tree.drops)
        tree = Tree(t, anger, tree.drops + (t,) * fallen, tree.coconuts + fallen, *tree[4:])
        if anger >= 1 and has_heart and tree.forgiven == inf:
            tree = tree._replace(anger=0.0, forgiven=t)
        elif anger >= 1:
            tree = tree._replace(anger=0.0, coconuts=tree.coconuts // 2, stings=(*tree.stings, t))
    return tree


def _began(move: Move) -> float:
    return move.t - _REPORTED_AFTER * (move.gesture is Gesture.SHAKE)


@dataclass(frozen=True)
class Shake(Challenge):
    name, command, length = "shake", N_("Shake!"), float(len(TEMPERS))

    @cached_property
    def _luck(self) -> float:
        return self.dice.random()

    def tree(self, hand: int) -> Tree:
        strokes, swings = list[float](), self.setup.seats[hand].swings
        for move in self.moves_of(hand):
            t = _began(move)
            if swings and (not strokes or t - strokes[-1] > _FRESH_START):
                strokes.append(max(self.starts, t - _FIRST_STROKE))
            strokes.append(t)
        kindness, has_heart = 1 + _HELP * self.head_start(hand), self.hearts(hand) > 0
        return _shaken(tuple(strokes), self.starts, self._luck + hand, kindness, has_heart)

    def counts(self, move: Move) -> bool:
        shakes = move.gesture is Gesture.SHAKE
        is_in_time = self.starts <= _began(move) < self.ends - _REPORTED_AFTER
        if shakes != self.setup.seats[move.hand].swings or not is_in_time:
            return False
        tree = self.tree(move.hand)
        is_turbo = not shakes and move.t - tree.shaken < _QUICKEST_PRESS
        return not (is_turbo or tree.is_chased(move.t))

    def score(self, hand: int) -> float:
        """The most coconuts win, and then the fewest stings."""
        tree = self.tree(hand)
        return tree.coconuts - len(tree.stings) / 10

    def drums(self, now: float) -> float:
        return 1.0

    def sounds(self) -> Iterator[Sounded]:
        for hand in self.hands:
            tree = self.tree(hand)
            if tree.drops:
                yield Sounded(tree.drops[-1], hand, noise=Noise.TICK)
            if tree.forgiven < inf:
                yield Sounded(tree.forgiven, hand, noise=Noise.DING)
            for stung in tree.stings:
                yield Sounded(stung, hand, noise=Noise.BANG)
                yield Sounded(stung + 0.2, hand, noise=Noise.BUZZ)


def plan(game: Shake, bot: Mind, now: float) -> list[Plan]:
    """At each glance at its nest, it decides on the stroke that it will make a reaction later."""
    tree, lag = game.tree(bot.hand), bot.reflexes.to_a_signal + bot.screen_lag
    if now >= game.ends:
        return []
    if now < game.starts or tree.is_chased(now):
        bot.next_look = tree.stings[-1] + CHASE if tree.stings else game.starts
        return []
    bot.next_look = now + bot.dice.uniform(0.13, 0.18)
    seen = tree.anger_at(now) + bot.dice.gauss(0, bot.reflexes.spread / 3)
    if bot.plans and bot.plans[-1].t > now + lag - SLOWEST_STROKE:
        unseen = lag + min(now - tree.shaken, SLOWEST_STROKE)  # seconds of shaking
        goes_on = seen + unseen * _FEARED_TEMPER < 1
    else:
        goes_on = not bot.plans and seen < 0.6
    return [*bot.plans, *[Plan(now + lag, Gesture.SHAKE)] * goes_on]


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Shake, but rest when your wasps get angry"))
    return Instruction(Phrase("Tap fast, but rest when your wasps get angry"), takes_flip=True)


def view() -> View:
    from jungle_motion.games.shake.view import ShakeView

    return ShakeView()


GAME = challenge(Shake, plan, view, on_the_phone)
