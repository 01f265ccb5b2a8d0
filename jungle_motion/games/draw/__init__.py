"""Draw! Things pop out of everyone's bush. Grab the totem, and nothing that only looks like it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import inf, sqrt
from typing import NamedTuple

from jungle_motion.gamekit.bots.mind import Mind, Plan
from jungle_motion.gamekit.challenges import challenge
from jungle_motion.gamekit.kind import Instruction
from jungle_motion.gamekit.view import View
from jungle_motion.language import N_, Phrase
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Gesture, Move
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.happenings import Noise, Sounded
from jungle_motion.referee.setup import Seat

HOW_MANY_DECOYS = (1, 2, 2, 3, 3, 4)
BETWEEN_POPS = 1.05, 1.6  # seconds, at least and at most
DECOY_SHOWS = 0.8
TO_GRAB = 2.0  # seconds after the last totem
TO_COMPARE = 0.4  # seconds after the last grab
# Quicker players' totems come later, by about so many times the head start that they give. The
# wait is exponential, so that seeing another's totem does not tell when one's own will come.
# It is shorter at a larger table, where a slower player needs less of it not to be last.
WAIT, LONGEST_WAIT = 1.8, 4.0
TEMPTING = 1.3  # times as often as a look-alike card, a decoy fools a bot
PLAIN_TO_SEE = 0.8  # of a bot's reaction to cards
_FALSE_START, _ASLEEP = -100.0, -200.0


class Decoy(StrEnum):
    CACTUS = "cactus"
    SNAKE = "snake"
    SKUNK = "skunk"
    PINEAPPLE = "pineapple"
    FISH = "fish"


class Pop(NamedTuple):
    t: float
    decoy: Decoy


class Script(NamedTuple):
    pops: tuple[Pop, ...]
    totems: dict[int, float]  # when each hand's comes


@dataclass(frozen=True)
class Draw(Challenge):
    """The first hand on its totem wins. A false start is worse than any time, and sleep worst."""

    name, command = "draw", N_("Draw!")
    length = 12.0

    @cached_property
    def script(self) -> Script:
        dice, pops = self.dice, []
        t = self.starts + dice.uniform(0.5, 1.1)
        for decoy in dice.sample(list(Decoy), dice.choice(HOW_MANY_DECOYS)):
            pops.append(Pop(t, decoy))
            t += dice.uniform(*BETWEEN_POPS)
        wait = min(LONGEST_WAIT, dice.expovariate(1 / WAIT)) * sqrt(2 / len(self.hands))
        longest = max(map(self.head_start, self.hands))
        totems = {hand: t + wait * (longest - self.head_start(hand)) for hand in self.hands}
        return Script(tuple(pops), totems)

    def is_early(self, move: Move) -> bool:
        seen = self.script.totems[move.hand] + self.setup.house.screen_lag
        return move.t < seen + timing.REACTION

    def forgiven(self, hand: int) -> Move | None:
        """A heart pays for one false start."""
        first = self.moves_of(hand)[:1]
        return first[0] if first and self.hearts(hand) and self.is_early(first[0]) else None

    def grab_of(self, hand: int) -> Move | None:
        """The one that it is judged by."""
        return next(iter(self.moves_of(hand)[bool(self.forgiven(hand)) :]), None)

    def caught(self, move: Move) -> Decoy | None:
        """What a false start has got hold of, unless it is only leaves."""
        out = (pop for pop in self.script.pops if 0 <= move.t - pop.t < BETWEEN_POPS[0] + 0.2)
        return next((pop.decoy for pop in reversed(list(out))), None)

    def counts(self, move: Move) -> bool:
        is_first = move.gesture is Gesture.GRAB and not self.grab_of(move.hand)
        return is_first and super().counts(move)

    def done_at(self, hand: int) -> float:
        return grab.t if (grab := self.grab_of(hand)) else inf

    @property
    def ends(self) -> float:
        return self._ends

    @cached_property
    def _ends(self) -> float:
        last_totem = max(self.script.totems.values()) + self.setup.house.screen_lag
        return min(last_totem + TO_GRAB, max(map(self.done_at, self.hands)) + TO_COMPARE)

    def score(self, hand: int) -> float:
        if not (grab := self.grab_of(hand)):
            return _ASLEEP
        seconds = grab.t - self.lateness(hand) - self.starts
        return _FALSE_START + seconds if self.is_early(grab) else -seconds

    def sounds(self) -> Iterator[Sounded]:
        """A decoy sounds just as the totem does."""
        for t in {*(pop.t for pop in self.script.pops), *self.script.totems.values()}:
            if t < self.ends:
                yield Sounded(t, noise=Noise.TAP)
        for move in self.moves:
            yield Sounded(
                move.t, move.hand, noise=Noise.OOPS if self.is_early(move) else Noise.THUD
            )


def plan(draw: Draw, bot: Mind, now: float) -> list[Plan]:
    """It reacts to each thing only once that has shown."""
    usual, script = PLAIN_TO_SEE * bot.reflexes.reaction, draw.script
    fooled = (pop.t for pop in script.pops if bot.dice.random() < TEMPTING * bot.reflexes.fooled)
    seen = (*fooled, script.totems[bot.hand])
    return sorted(bot.react(Gesture.GRAB, t + bot.screen_lag, usual) for t in seen)


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Flick when the totem pops up. Only the totem!"))
    return Instruction(Phrase("Grab when the totem pops up. Only the totem!"))


def view() -> View:
    from jungle_motion.games.draw.view import DrawView

    return DrawView()


GAME = challenge(Draw, plan, view, on_the_phone)
