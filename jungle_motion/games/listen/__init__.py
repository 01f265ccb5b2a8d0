"""Listen! Everyone is shown a friend. Night falls: grab when a call is the same as your friend's.

No two players have one friend, so a rival's arm is always the wrong moment.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import NamedTuple

from jungle_motion.animals import Animal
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

DUSK = 2.0  # seconds in which to learn one's friend
EVERY = 0.55  # seconds from one call to the next
FEWEST_CALLS = 5  # in each of the two halves, in which every friend calls once
APART = 3  # An animal's second call is at least so many after its first.
TO_ANSWER = 1.3  # seconds, and a slower hand's head start more
MISSED, WRONG = 2.0, 1.2  # seconds that each costs
ALLOWED = 1.4  # times its head start, a hand's answers may be slower
USUAL = 0.6  # seconds that an answer takes
OWN_CALL = 2.0  # times as often as a look-alike card fools it, a bot answers its own animal
OTHER_CALL = 0.1  # and any other


class Call(NamedTuple):
    t: float
    animal: Animal


class Script(NamedTuple):
    friends: dict[int, Animal]
    calls: tuple[Call, ...]


class Answers(NamedTuple):
    right: dict[Call, Move]
    wrong: tuple[Move, ...]


@dataclass(frozen=True)
class Listen(Challenge):
    """The least time wins: that of each answer, and more for each that is missed or wrong."""

    name, command = "listen", N_("Listen!")
    length = DUSK + 2 * len(Animal) * EVERY + TO_ANSWER

    @cached_property
    def script(self) -> Script:
        """A hand with hearts listens for its own animal. For the others, that is the trap."""
        dice, own = self.dice, {hand: self.setup.seats[hand].animal for hand in self.hands}
        friends = {hand: own[hand] for hand in self.hands if self.hearts(hand)}
        others = [hand for hand in dice.sample(self.hands, len(own)) if hand not in friends]
        friends |= {hand: own[after] for hand, after in pairwise((*others, *others[:1]))}
        strangers = [each for each in Animal if each not in own.values()]
        dice.shuffle(strangers)
        if len(others) == 1 and strangers:
            friends[others[0]] = strangers[0]
        callers = [*dict.fromkeys((*own.values(), *strangers))][: max(FEWEST_CALLS, len(own) + 1)]
        first, second = (dice.sample(callers, len(callers)) for _half in range(2))
        while any(len(first) + n - first.index(each) < APART for n, each in enumerate(second)):
            second = dice.sample(callers, len(callers))
        calls = (Call(self.starts + DUSK + n * EVERY, a) for n, a in enumerate((*first, *second)))
        return Script(friends, tuple(calls))

    def calls_for(self, hand: int) -> list[Call]:
        return [call for call in self.script.calls if call.animal is self.script.friends[hand]]

    def closes(self, hand: int, call: Call) -> float:
        return call.t + self.setup.house.screen_lag + TO_ANSWER + self.head_start(hand)

    def answers(self, hand: int) -> Answers:
        right, wrong = dict[Call, Move](), list[Move]()
        soonest = self.setup.house.screen_lag + timing.REACTION
        for move in self.moves_of(hand):
            waiting = (call for call in self.calls_for(hand) if call not in right)
            open_now = (c for c in waiting if c.t + soonest <= move.t < self.closes(hand, c))
            if call := next(open_now, None):
                right[call] = move
            else:
                wrong.append(move)
        return Answers(right, tuple(wrong))

    @property
    def ends(self) -> float:
        return self._ends

    @cached_property
    def _ends(self) -> float:
        last = max(self.closes(hand, self.calls_for(hand)[-1]) for hand in self.hands)
        return max(last, self.script.calls[-1].t + EVERY)

    def counts(self, move: Move) -> bool:
        return move.gesture is Gesture.GRAB and super().counts(move)

    def done_at(self, hand: int) -> float:
        last = self.answers(hand).right.get(self.calls_for(hand)[-1])
        return last.t if last else inf

    def score(self, hand: int) -> float:
        """Hearts pay for one wrong answer, and for one that is missed."""
        right, wrong = self.answers(hand)
        allowed = (
            self.setup.house.screen_lag + ALLOWED * self.head_start(hand) + self.lateness(hand)
        )
        seconds = sum(move.t - call.t - allowed for call, move in right.items())
        missed = len(self.calls_for(hand)) - len(right)
        if missed and self.hearts(hand):
            seconds, missed = seconds + USUAL, missed - 1
        return -seconds - MISSED * missed - WRONG * len(wrong[bool(self.hearts(hand)) :])

    def sounds(self) -> Iterator[Sounded]:
        for call in self.script.calls:
            yield Sounded(call.t, noise=Noise.CALL, animal=call.animal)
        for move in self.moves[-len(self.hands) :]:
            is_wrong = move in self.answers(move.hand).wrong
            yield Sounded(move.t, move.hand, noise=Noise.THUD if is_wrong else Noise.TICK)


def plan(game: Listen, bot: Mind, now: float) -> list[Plan]:
    """It reacts to each call only once that has sounded."""
    reflexes, own = bot.reflexes, game.setup.seats[bot.hand].animal
    chances = {
        own: OWN_CALL * reflexes.fooled,
        game.script.friends[bot.hand]: 1 - reflexes.overlooks,
    }
    return sorted(
        bot.react(Gesture.GRAB, call.t + bot.screen_lag, reflexes.reaction)
        for call in game.script.calls
        if bot.dice.random() < chances.get(call.animal, OTHER_CALL * reflexes.fooled)
    )


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Flick whenever your friend calls"))
    return Instruction(Phrase("Press Grab whenever your friend calls"))


def view() -> View:
    from jungle_motion.games.listen.view import ListenView

    return ListenView()


GAME = challenge(Listen, plan, view, on_the_phone)
