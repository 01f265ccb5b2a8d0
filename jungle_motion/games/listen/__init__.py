"""Listen! The jungle telephone rings faster and faster. Answer your own call, but not the parrot.

Every call is for one animal alone, so a rival's arm is always the wrong moment.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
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

ROUNDS = 3  # Each animal is called once in each, and in one of them it is the parrot.
FEWEST_CALLS = 5  # in a round; animals who are not playing make up the number
APART = 3  # An animal's next call is at least so many after its last.
SLIP = 10.0  # costs more than any slowness
ALLOWED = 1.4  # times its head start, a hand's answers may be slower
PRANKED = 4.0  # times as often as a look-alike card fools it, a bot answers the parrot
OTHER_CALL = 0.1  # and a call for someone else

# These times are in seconds.
RINGING = 0.7
SLOWEST, QUICKEST = 0.62, 0.4  # from one call to the next
TO_ANSWER = 1.2  # and a slower hand's head start more
USUAL = 0.6  # what an answer takes


class Call(NamedTuple):
    t: float
    animal: Animal
    is_a_prank: bool


class Answers(NamedTuple):
    right: dict[Call, Move]
    wrong: tuple[Move, ...]


@dataclass(frozen=True)
class Listen(Challenge):
    name, command = "listen", N_("Listen!")
    length = RINGING + ROUNDS * len(Animal) * (SLOWEST + QUICKEST) / 2 + TO_ANSWER

    @cached_property
    def calls(self) -> list[Call]:
        """The parrot leaves a hand with hearts alone, which gets a third call in its place."""
        dice, seats = self.dice, self.setup.seats
        playing = [seats[hand].animal for hand in self.hands]
        everyone = dict.fromkeys((*playing, *dice.sample(list(Animal), len(Animal))))
        called = [*everyone][: max(FEWEST_CALLS, len(playing))]
        spared = {seats[hand].animal for hand in self.hands if self.hearts(hand)}
        pranks = {animal: dice.randrange(ROUNDS) for animal in called if animal not in spared}
        order: list[tuple[Animal, bool]] = []
        for number in range(ROUNDS):
            animals, lately = dice.sample(called, len(called)), [each for each, _ in order]
            while any(
                each in lately[n + 1 - APART :] for n, each in enumerate(animals[: APART - 1])
            ):
                dice.shuffle(animals)
            order += [(animal, pranks.get(animal) == number) for animal in animals]
        gaps = (SLOWEST + (QUICKEST - SLOWEST) * n / len(order) for n in range(1, len(order)))
        times = accumulate(gaps, initial=self.starts + RINGING)
        return [Call(t, *call) for t, call in zip(times, order, strict=True)]

    def calls_for(self, hand: int) -> list[Call]:
        animal = self.setup.seats[hand].animal
        return [call for call in self.calls if call.animal is animal and not call.is_a_prank]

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

    def missed(self, hand: int, now: float) -> list[Call]:
        right = self.answers(hand).right
        return [c for c in self.calls_for(hand) if c not in right and now >= self.closes(hand, c)]

    def fell_for_the_parrot(self, hand: int) -> bool:
        animal, wrong = self.setup.seats[hand].animal, self.answers(hand).wrong
        pranks = (call for call in self.calls if call.animal is animal and call.is_a_prank)
        return any(c.t < move.t < self.closes(hand, c) for c in pranks for move in wrong)

    @property
    def ends(self) -> float:
        return self._ends

    @cached_property
    def _ends(self) -> float:
        last_calls = (self.closes(hand, self.calls_for(hand)[-1]) for hand in self.hands)
        return max(self.calls[-1].t + self.setup.house.screen_lag + TO_ANSWER, *last_calls)

    def counts(self, move: Move) -> bool:
        return move.gesture is Gesture.GRAB and super().counts(move)

    def score(self, hand: int) -> float:
        """The fewest slips win, and then the quickest answers. A heart pays for one slip."""
        right, wrong = self.answers(hand)
        allowed = (
            self.setup.house.screen_lag + ALLOWED * self.head_start(hand) + self.lateness(hand)
        )
        times = [move.t - call.t - allowed for call, move in right.items()]
        slips = len(wrong) + len(self.missed(hand, inf))
        slips = max(0, slips - bool(self.hearts(hand)))
        return -SLIP * slips - (sum(times) / len(times) if times else USUAL)

    def sounds(self) -> Iterator[Sounded]:
        for ring in range(3):
            yield Sounded(self.starts + ring * RINGING / 5, noise=Noise.DING)
        for call in self.calls:
            yield Sounded(call.t, noise=Noise.CALL, animal=call.animal)
            if call.is_a_prank:
                yield Sounded(call.t, noise=Noise.BUZZ)
        for move in self.moves[-len(self.hands) :]:
            is_wrong = move in self.answers(move.hand).wrong
            yield Sounded(move.t, move.hand, noise=Noise.BANG if is_wrong else Noise.TICK)


def plan(game: Listen, bot: Mind, now: float) -> list[Plan]:
    """It reacts to each call only once that has sounded."""
    reflexes, own = bot.reflexes, game.setup.seats[bot.hand].animal
    chances = {(own, False): 1 - reflexes.overlooks, (own, True): PRANKED * reflexes.fooled}
    return sorted(
        bot.react(Gesture.GRAB, t + bot.screen_lag, reflexes.reaction)
        for t, animal, is_a_prank in game.calls
        if bot.dice.random() < chances.get((animal, is_a_prank), OTHER_CALL * reflexes.fooled)
    )


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Flick when the call is for you. Not for the parrot!"))
    return Instruction(Phrase("Press Grab when the call is for you. Not for the parrot!"))


def view() -> View:
    from jungle_motion.games.listen.view import ListenView

    return ListenView()


GAME = challenge(Listen, plan, view, on_the_phone)
