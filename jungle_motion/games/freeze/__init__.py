"""Freeze! Dance while the drums play. Each time that they stop, the last to stop gets a mango."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf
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

DANCES = 3

# These times are in seconds.
DRUMMING = (1.2, 2.0)
DRUMBEAT = 0.16
WATCHED, THROW, SILENCE = 1.0, 0.2, 1.35  # The mango is thrown once the watching is over.
NEVER_STOPPED = 0.7
SETTLING = 0.2  # A swung controller goes on stirring for this long after the arm's last stroke.
_QUICKEST_STEP, _SLOWEST_STEP = 0.1, 0.5
_TOO_SOON = -0.1  # Whoever stopped this long before the drums did was not dancing.
_HELP = 0.4  # of a hand's head start is taken off its time


class Dance(NamedTuple):
    starts: float
    stops: float

    @property
    def judged(self) -> float:
        return self.stops + WATCHED


class Halt(NamedTuple):
    """How one hand came out of one dance."""

    late: float | None  # seconds after the drums; None if it was not dancing
    mango: bool
    forgiven: bool  # A heart kept the mango off.


@dataclass(frozen=True)
class Freeze(Challenge):
    name, command, length = "freeze", N_("Freeze!"), 9.0
    wrist = (Gesture.STIR,)

    @cached_property
    def dances(self) -> list[Dance]:
        dice, t, dances = self.dice, self.starts, []
        for _ in range(DANCES):
            dances.append(Dance(t, t + dice.uniform(*DRUMMING)))
            t = dances[-1].stops + SILENCE
        return dances

    @property
    def ends(self) -> float:
        return self.dances[-1].stops + SILENCE

    def dance_at(self, t: float) -> int:
        return max(0, sum(dance.starts <= t for dance in self.dances) - 1)

    def counts(self, move: Move) -> bool:
        if self.setup.seats[move.hand].swings:
            return move.gesture is Gesture.STIR and super().counts(move)
        return move.t - self.last_moved(move.hand) >= _QUICKEST_STEP and super().counts(move)

    def last_moved(self, hand: int) -> float:
        return next((move.t for move in reversed(self.moves) if move.hand == hand), -inf)

    @cached_property
    def halts(self) -> dict[int, list[Halt]]:
        """By hand, one for each dance. Those that are still to be judged mean nothing."""
        halts: dict[int, list[Halt]] = {hand: [] for hand in self.hands}
        steps = {hand: [move.t for move in self.moves_of(hand)] for hand in self.hands}
        for dance in self.dances:
            lates = {hand: self._late(hand, steps[hand], dance) for hand in self.hands}
            slowest = max(map(_seconds, lates.values()))
            for hand, late in lates.items():
                caught = _seconds(late) >= min(slowest, NEVER_STOPPED)
                has_heart = self.hearts(hand) > 0 and not any(h.forgiven for h in halts[hand])
                forgiven = caught and has_heart and late is not None
                halts[hand].append(Halt(late, caught and not forgiven, forgiven))
        return halts

    def _late(self, hand: int, steps: list[float], dance: Dance) -> float | None:
        """A hand stopped half a step after its last one, so slow steps gain nothing."""
        stop = dance.stops + self.setup.house.screen_lag
        steps = [t for t in steps if stop - 2 * _SLOWEST_STEP < t < dance.judged]
        if sum(t < stop + timing.REACTION for t in steps) < 2:
            return None
        late = steps[-1] + min(steps[-1] - steps[-2], _SLOWEST_STEP) / 2 - stop
        late -= SETTLING * self.setup.seats[hand].swings
        if late < _TOO_SOON:
            return None
        if late >= NEVER_STOPPED:
            return NEVER_STOPPED
        return max(timing.REACTION, late - _HELP * self.head_start(hand))

    def score(self, hand: int) -> float:
        """The fewest mangoes win, and then the quickest stops."""
        return -sum(10 * halt.mango + _seconds(halt.late) for halt in self.halts[hand])

    def sounds(self) -> Iterator[Sounded]:
        for dance in self.dances:
            for beat in range(int((dance.stops - dance.starts) / DRUMBEAT)):
                yield Sounded(
                    dance.starts + beat * DRUMBEAT, noise=Noise.TAP if beat % 3 else Noise.BEAT
                )
            yield Sounded(dance.stops, noise=Noise.GONG)
            yield Sounded(dance.judged, noise=Noise.WHOOSH)
            yield Sounded(dance.judged + THROW, noise=Noise.OOPS)


def _seconds(late: float | None) -> float:
    """Not dancing is worse than never stopping."""
    return NEVER_STOPPED + 0.2 if late is None else late


def plan(game: Freeze, bot: Mind, now: float) -> list[Plan]:
    """It dances on until it has heard the drums stop."""
    dance = game.dances[game.dance_at(now)]
    if now < dance.starts:
        bot.next_look = dance.starts
        return []
    if now >= dance.stops:
        bot.next_look = dance.stops + SILENCE if dance is not game.dances[-1] else inf
        stops = bot.notices(now)
        return [step for step in bot.plans if step.t < stops]
    bot.next_look, first, every = dance.stops, bot.notices(now), bot.dice.uniform(0.13, 0.19)
    return [Plan(first + n * every, Gesture.STIR) for n in range(int(3.5 / every))]


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Dance to the drums, and freeze when they stop"))
    return Instruction(Phrase("Tap to the drums, and stop when they do"), takes_flip=True)


def view() -> View:
    from jungle_motion.games.freeze.view import FreezeView

    return FreezeView()


GAME = challenge(Freeze, plan, view, on_the_phone)
