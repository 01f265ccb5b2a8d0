"""Echo! The parrot drums a short rhythm, and everyone beats it back or gets a berry."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import accumulate
from statistics import median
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

PULSES = 6  # from a rhythm's first beat to its last
_GAPS = ((1, 1, 2, 2), (1, 1, 2, 2), (1, 1, 1, 3), (1, 2, 3), (1.5, 1.5, 1, 2))  # in any order
_MOST_BEATS = 12  # A hand that mashes has lost by now, and no more are recorded.

# These times are in seconds.
PULSE = 0.42  # A wrist can flick this often.
RUN_UP = 2 * PULSE
TURN = RUN_UP + (PULSES + 2) * PULSE  # the parrot's, and then the players'
THROW = 0.22  # The parrot throws a berry at every slip.
NEAR = 0.2  # A beat further than this from its mark is a stray.
# A hand may be early or late throughout by this much, which covers any kind of controller.
# It is half of what it takes to answer a rival's arm.
_OWN_LAG = 0.1
_HELP = 1.0  # For each second of its head start, a hand's timing may be this much looser.


class Beat(NamedTuple):
    t: float
    mark: int | None  # which of the rhythm's beats it answers; None for a stray
    error: float = 0.0  # seconds late


@dataclass(frozen=True)
class Echo(Challenge):
    name, command, length = "echo", N_("Echo!"), 2 * TURN - PULSE
    wrist = (Gesture.BEAT,)

    @cached_property
    def rhythm(self) -> list[float]:
        """Seconds from the start of a turn."""
        dice = self.dice
        gaps = dice.choice(_GAPS)
        pulses = accumulate(dice.sample(gaps, len(gaps)), initial=0.0)
        return [RUN_UP + pulse * PULSE for pulse in pulses]

    @property
    def answers_from(self) -> float:
        return self.starts + TURN

    def counts(self, move: Move) -> bool:
        if (move.gesture is Gesture.BEAT) != self.setup.seats[move.hand].swings:
            return False
        is_due = self.answers_from + RUN_UP - PULSE <= move.t < self.ends
        return is_due and len(self.moves_of(move.hand)) < _MOST_BEATS

    def beats(self, hand: int) -> list[Beat]:
        """Each mark goes to the nearest beat, once the hand's own steady lag is taken off."""
        times = [move.t for move in self.moves_of(hand)]
        marks = [self.answers_from + self.setup.house.screen_lag + mark for mark in self.rhythm]
        errors = [min((t - mark for mark in marks), key=abs) for t in times]
        lag = max(-_OWN_LAG, min(_OWN_LAG, median(errors or [0.0])))
        beats = [Beat(t, None) for t in times]
        for number, mark in enumerate(marks if times else ()):
            distance, nearest = min((abs(t - lag - mark), n) for n, t in enumerate(times))
            if distance < NEAR:
                beats[nearest] = Beat(times[nearest], number, times[nearest] - lag - mark)
        return beats

    def slips(self, hand: int) -> list[float]:
        """When each stray was struck, and when it is too late for each mark that has no beat."""
        beats, first = self.beats(hand), self.answers_from + self.setup.house.screen_lag
        answered = {beat.mark for beat in beats}
        missed = (mark for number, mark in enumerate(self.rhythm) if number not in answered)
        strays = [beat.t for beat in beats if beat.mark is None]
        return sorted([*strays, *(first + mark + NEAR + _OWN_LAG for mark in missed)])

    def score(self, hand: int) -> int:
        """Out of 100. A stray costs as much as a perfect beat earns.

        A heart forgives one stray, and leaves out the mark that was answered worst.
        """
        beats, near = self.beats(hand), NEAR * (1 + _HELP * self.head_start(hand))
        earned = [1 - abs(beat.error) / near for beat in beats if beat.mark is not None]
        spared = min(1, self.hearts(hand))
        marks, strays = len(self.rhythm) - spared, max(0, len(beats) - len(earned) - spared)
        return round(100 * (sum(nlargest(marks, earned)) - strays) / marks)

    def sounds(self) -> Iterator[Sounded]:
        for turn in (self.starts, self.answers_from):
            yield from (Sounded(turn + count * PULSE, noise=Noise.TICK) for count in range(2))
        yield from (Sounded(self.starts + mark, noise=Noise.BEAT) for mark in self.rhythm)
        for move in self.moves[-len(self.hands) :]:
            yield Sounded(move.t, move.hand, noise=Noise.TAP)
        for hand in self.hands:
            yield from (Sounded(t + THROW, hand, noise=Noise.OOPS) for t in self.slips(hand))


def plan(game: Echo, bot: Mind, now: float) -> list[Plan]:
    """It keeps time roughly, and may forget a beat or put one in the wrong place."""
    if now < game.answers_from:
        bot.next_look = game.answers_from
        return []
    dice, reflexes, times = bot.dice, bot.reflexes, []
    first = game.answers_from + bot.screen_lag + dice.gauss(-0.02, 0.03)
    for mark in game.rhythm:
        slip = dice.choice((-PULSE, PULSE)) if dice.random() < reflexes.fooled / 2 else 0.0
        if dice.random() >= reflexes.overlooks / 3:
            times.append(first + mark + slip + dice.gauss(0, 0.015 + 0.05 * reflexes.reaction))
    plans: list[Plan] = []
    for t in sorted(times):
        if t > (plans[-1].t + 0.28 if plans else now):  # No wrist flicks again sooner.
            plans.append(Plan(t, Gesture.BEAT))
    return plans


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Watch the parrot, then flick its rhythm"))
    return Instruction(Phrase("Watch the parrot, then tap its rhythm"), takes_flip=True)


def view() -> View:
    from jungle_motion.games.echo.view import EchoView

    return EchoView()


GAME = challenge(Echo, plan, view, on_the_phone)
