"""Balance! Lean left and right to keep a totem on your head, while birds land on it.

A rolled wrist and a button say the same thing, left or right, so neither steers more finely.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf

from jungle_motion.gamekit.bots.mind import Mind, Plan
from jungle_motion.gamekit.challenges import challenge
from jungle_motion.gamekit.kind import Instruction
from jungle_motion.gamekit.view import View
from jungle_motion.games.balance.totem import BETWEEN_BIRDS, LONGEST, STAGES, Totem, balanced
from jungle_motion.language import N_, Phrase
from jungle_motion.referee.calls import Gesture, Move
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.happenings import Noise, Sounded
from jungle_motion.referee.setup import Seat

_OF_WRISTS = {Gesture.LEFT: -1, Gesture.RIGHT: 1}
_OF_BUTTONS = {Gesture.PRESS: -1, Gesture.GRAB: 1}

# These times are in seconds.
PRESS_TAKES = 0.095  # A wrist takes this long to roll far enough, so a press waits as long.
_QUICKEST_TURN = 0.1
_AFTER_A_FALL, _SHORTEST = 0.9, 5.0
_HELP = 0.7  # For each second of its head start, a hand's totem is this much slower.


@dataclass(frozen=True)
class Balance(Challenge):
    name, command, length = "balance", N_("Balance!"), LONGEST
    wrist = (Gesture.LEFT, Gesture.RIGHT)

    @cached_property
    def sides(self) -> dict[int, tuple[int, ...]]:
        """By hand: where its totem first tilts, then where each bird lands. Some are mirrored."""
        dice = self.dice
        pairs = (dice.choice(((-1, 1), (1, -1))) for _ in range(len(STAGES) // 2))
        birds = (1, *(side for pair in pairs for side in pair))[: len(STAGES)]
        mirrored = tuple(-side for side in birds)
        return {hand: dice.choice((birds, mirrored)) for hand in self.hands}

    @cached_property
    def leans(self) -> dict[int, list[tuple[float, int]]]:
        """By hand: (seconds from the start, side)."""
        leans: dict[int, list[tuple[float, int]]] = {hand: [] for hand in self.hands}
        starts = self.starts
        for move in self.moves:
            if side := _OF_WRISTS.get(move.gesture):
                leans[move.hand].append((move.t - starts, side))
            elif side := _OF_BUTTONS.get(move.gesture):
                leans[move.hand].append((move.t - starts + PRESS_TAKES, side))
        return leans

    @cached_property
    def totems(self) -> dict[int, Totem]:
        return {
            hand: balanced(
                tuple(leans),
                self.sides[hand],
                1 / (1 + _HELP * self.head_start(hand)),
                self.hearts(hand) > 0,
            )
            for hand, leans in self.leans.items()
        }

    def lean(self, hand: int) -> int:
        return self.leans[hand][-1][1] if self.leans[hand] else 0

    @property
    def ends(self) -> float:
        """Nobody is kept waiting for long once one totem is left, or none."""
        *others, last = sorted(totem.falls + _AFTER_A_FALL for totem in self.totems.values())
        return self.starts + min(LONGEST, last, max(_SHORTEST, max(others, default=inf)))

    def counts(self, move: Move) -> bool:
        sides = _OF_WRISTS if self.setup.seats[move.hand].swings else _OF_BUTTONS
        if sides.get(move.gesture) in (None, self.lean(move.hand)) or not super().counts(move):
            return False
        last = max((each.t for each in self.moves_of(move.hand)), default=-inf)
        stands = move.t - self.starts < self.totems[move.hand].falls
        return stands and move.t - last >= _QUICKEST_TURN

    def done_at(self, hand: int) -> float:
        return self.starts + self.totems[hand].falls

    def score(self, hand: int) -> float:
        """The last to fall wins. Of those that never do, the steadiest."""
        totem = self.totems[hand]
        if totem.falls < inf:
            return totem.falls
        return LONGEST + 1 - max(abs(stretch.tilt) for stretch in totem.stretches)

    def drums(self, now: float) -> float:
        return (now - self.starts) / LONGEST

    def sounds(self) -> Iterator[Sounded]:
        ends = self.ends
        for bird in range(1, len(STAGES)):
            if (lands := self.starts + bird * BETWEEN_BIRDS) < ends:
                yield Sounded(lands, noise=Noise.TICK)
        for hand, totem in self.totems.items():
            for seconds, noise in ((totem.forgiven, Noise.DING), (totem.falls, Noise.BANG)):
                if self.starts + seconds < ends:
                    yield Sounded(self.starts + seconds, hand, noise=noise)


def plan(game: Balance, bot: Mind, now: float) -> list[Plan]:
    totem, t = game.totems[bot.hand], now - game.starts
    if t >= min(totem.falls, LONGEST):
        return []
    if t < 0:
        bot.next_look = game.starts
        return []
    heading = totem.heading(t) + bot.dice.gauss(0, bot.reflexes.spread / 4)
    side = -1 if heading > 0 else 1
    if side == game.lean(bot.hand):
        bot.next_look = now + 0.05
        return []
    leans = bot.notices(now)
    if bot.dice.random() < bot.reflexes.fooled:  # It muddles left and right, and loses a moment.
        leans += bot.reflexes.to_a_signal
    bot.next_look = leans + 0.17
    return [Plan(leans, Gesture.LEFT if side < 0 else Gesture.RIGHT)]


def on_the_phone(seat: Seat) -> Instruction:
    if seat.swings:
        return Instruction(Phrase("Tilt left and right to keep your totem up"))
    return Instruction(Phrase("Flip leans left, and Grab leans right"), takes_flip=True)


def view() -> View:
    from jungle_motion.games.balance.view import BalanceView

    return BalanceView()


GAME = challenge(Balance, plan, view, on_the_phone)
