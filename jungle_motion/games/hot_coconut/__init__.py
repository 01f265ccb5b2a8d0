"""Pass! Hot coconuts rain down. Flick yours on before it bursts, and never with empty paws."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp, inf
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from jungle_motion.gamekit.bots.mind import FASTEST, Mind, Plan
from jungle_motion.gamekit.challenges import challenge
from jungle_motion.gamekit.kind import Instruction
from jungle_motion.gamekit.view import View
from jungle_motion.language import N_, Phrase
from jungle_motion.referee.calls import Gesture, Move
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.happenings import Noise, Sounded
from jungle_motion.referee.setup import Seat

# A coconut leaves the screen, and is seen only as it drops. So a throw that was known late, as a
# swing is, gives its catcher no less warning than a press does.
IN_THE_AIR = 0.65, 1.05  # seconds, at least and at most
DROP = 0.14
VOLLEY = 0.08  # A flick this long before the landing still meets the coconut.
FIRST_FUSE, HEATS_UP = 2.2, 4.2  # seconds; fuses get shorter by a factor of e in the second time
FUSES_VARY = 0.25  # either way
MITTS = 1.25  # times its head start, a slower hand's fuse is longer
ALLOWED = 0.8  # times its head start, its throws may be slower
TANGLED = 0.9  # seconds without a throw, after a flick at nothing
JUMPY = 0.6  # times as often as a look-alike card fools it, a bot flicks too soon
PLAIN_TO_SEE = 0.8  # of a bot's reaction to cards
TRIES_AGAIN = 0.8  # seconds
_USUAL_HOLD, _BURST = 0.6, -100.0


class Catch(NamedTuple):
    hand: int
    lands: float
    bursts: float  # if it is still held then
    thrown_on: float = inf


class Volleys(NamedTuple):
    catches: tuple[Catch, ...]  # those still in the air too
    fumbles: tuple[Move, ...]


@dataclass(frozen=True)
class HotCoconut(Challenge):
    """Whoever holds the first to burst loses. The others rank by how quickly they threw."""

    name, command = "pass", N_("Pass!")
    length = 14.0

    @cached_property
    def volleys(self) -> Volleys:
        dice, catches, fumbles = self.dice, list[Catch](), list[Move]()
        for hand in dice.sample(self.hands, max(1, len(self.hands) // 2)):
            catches.append(self._catch(hand, self.starts - DROP, dice))
        for move in self.moves:
            own = (n for n, c in enumerate(catches) if c.hand == move.hand and c.thrown_on == inf)
            held = next((n for n in own if move.t >= self._seen(catches[n]) - VOLLEY), None)
            if held is None or move.t < self._tangled_until(move.hand, fumbles):
                fumbles.append(move)
                continue
            busy = {catch.hand for catch in catches if catch.thrown_on == inf}
            catches[held] = catches[held]._replace(thrown_on=move.t)
            free = [hand for hand in self.hands if hand not in busy] or [move.hand]
            dice = self.dice_for(move.hand, move.t)
            dice.shuffle(free)
            catcher = min(free, key=[catch.hand for catch in catches].count)
            catches.append(self._catch(catcher, move.t, dice))
        return Volleys(tuple(catches), tuple(fumbles))

    def dice_for(self, *what: object) -> Random:
        """Each throw has its own, so that one which is reported late does not alter the next."""
        return Random(f"{self.setup.seed} {self.since:.4f} {what}")

    def _catch(self, hand: int, thrown: float, dice: Random) -> Catch:
        lands = thrown + dice.uniform(*IN_THE_AIR)
        fuse = FIRST_FUSE * exp((self.starts - lands) / HEATS_UP)
        fuse = fuse * (1 + dice.uniform(-FUSES_VARY, FUSES_VARY)) + MITTS * self.head_start(hand)
        return Catch(hand, lands, lands + self.setup.house.screen_lag + fuse)

    def _seen(self, catch: Catch) -> float:
        return catch.lands + self.setup.house.screen_lag

    def _tangled_until(self, hand: int, fumbles: list[Move]) -> float:
        """A heart pays for the first fumble."""
        own = [fumble.t for fumble in fumbles if fumble.hand == hand][bool(self.hearts(hand)) :]
        return max(own, default=-inf) + TANGLED

    def tangled_until(self, hand: int) -> float:
        return self._tangled_until(hand, list(self.volleys.fumbles))

    @cached_property
    def next_to_burst(self) -> Catch:
        live = (catch for catch in self.volleys.catches if catch.thrown_on == inf)
        return min(live, key=lambda catch: catch.bursts)

    @property
    def ends(self) -> float:
        return min(self.next_to_burst.bursts, self.starts + self.length)

    @property
    def turn(self) -> Hashable:
        return self.since, len(self.moves)

    def counts(self, move: Move) -> bool:
        return move.gesture is Gesture.GRAB and super().counts(move)

    def score(self, hand: int) -> float:
        if hand == self.next_to_burst.hand:
            return _BURST
        own = [catch for catch in self.volleys.catches if catch.hand == hand]
        holds = [catch.thrown_on - self._seen(catch) for catch in own if catch.thrown_on < inf]
        if not holds:
            return -max([_USUAL_HOLD, *(self.ends - self._seen(catch) for catch in own)])
        return ALLOWED * self.head_start(hand) - fmean(holds) + self.lateness(hand)

    def ended(self) -> Self:
        """If it bursts on a hand whose link had failed, nobody has lost."""
        game = super().ended()
        heard = tuple(sorted(hand for rank in game.ranking or () for hand in rank))
        return game if self.next_to_burst.hand in heard else replace(game, ranking=(heard,))

    def drums(self, now: float) -> float:
        return min(1.0, 0.4 + (now - self.starts) / 8)

    def sounds(self) -> Iterator[Sounded]:
        for catch in self.volleys.catches:
            if catch.lands < self.ends:
                yield Sounded(catch.lands, catch.hand, noise=Noise.TAP)
            if catch.thrown_on < inf:
                yield Sounded(catch.thrown_on, catch.hand, noise=Noise.WHOOSH)
        for fumble in self.volleys.fumbles[-len(self.hands) :]:
            yield Sounded(fumble.t, fumble.hand, noise=Noise.OOPS)
        if self.ranking:  # Until then, a throw in the nick of time may still be reported.
            yield Sounded(self.ends, self.next_to_burst.hand, noise=Noise.BANG)


def plan(game: HotCoconut, bot: Mind, now: float) -> list[Plan]:
    """It reacts to the landing. It plans at every throw, so each catch has dice of its own."""
    own = [catch for catch in game.volleys.catches if catch.hand == bot.hand]
    if not own or own[-1].thrown_on < inf:
        return []
    dice, reflexes = game.dice_for("bot", bot.hand, len(own)), bot.reflexes
    seen = own[-1].lands + bot.screen_lag
    reaction = PLAIN_TO_SEE * reflexes.reaction * exp(dice.gauss(0, reflexes.spread))
    throws = max(seen + max(FASTEST, reaction), game.tangled_until(bot.hand) + FASTEST / 2)
    times = [throws, throws + TRIES_AGAIN]
    if dice.random() < JUMPY * reflexes.fooled:
        times = [seen - FASTEST, *(max(t, seen + TANGLED) for t in times[:1])]
    return [Plan(t, Gesture.GRAB) for t in times if t > now]


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Flick when a coconut lands on you"))
    return Instruction(Phrase("Press Grab when a coconut lands on you"))


def view() -> View:
    from jungle_motion.games.hot_coconut.view import HotCoconutView

    return HotCoconutView()


GAME = challenge(HotCoconut, plan, view, on_the_phone)
