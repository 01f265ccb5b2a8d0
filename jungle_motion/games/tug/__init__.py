"""A close race goes to the hand that shakes, or presses, the most times in three seconds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import exp, inf
from typing import Self

from jungle_motion.gamekit.bots.mind import FASTEST, Mind, Plan
from jungle_motion.gamekit.kind import WATCH_THE_TV, Instruction
from jungle_motion.gamekit.series import short_game
from jungle_motion.gamekit.view import View
from jungle_motion.language import Phrase
from jungle_motion.referee import happenings, timing
from jungle_motion.referee.calls import Gesture, Move
from jungle_motion.referee.gaps import Gap
from jungle_motion.referee.ledger import ranked
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import AnySight

QUICKEST_PRESS = 0.07  # No finger presses one button again sooner, but a turbo button does.
PULL_EVERY, PULL_SLOWER = 0.1, 0.12  # a bot's seconds, and more for each second of its reaction
WARNING, LAST_YANK = 1.0, 0.6  # seconds before it and after it
HELP = 0.9  # For each second of a hand's head start, its pulls are worth this much more.


@dataclass(frozen=True)
class Tug(ShortGame):
    """Neither a dropout nor a second button decides it."""

    name = "tug"
    length = timing.TUG_OF_WAR

    @property
    def is_even(self) -> bool:
        return self.setup.house.even_tugs

    @property
    def starts(self) -> float:
        return self.since + WARNING * self.is_even

    @property
    def deadline(self) -> float:
        return self.ends + LAST_YANK * (self.is_even and self.ranking is not None)

    def strokes_in_a_pull(self, hand: int) -> int:
        """A wrist goes there and back about as often as a finger goes down and up."""
        return 2 if self.is_even and self.setup.seats[hand].swings else 1

    def counts(self, move: Move) -> bool:
        """Those who swing must shake. While one of the hands goes unheard, nobody's pulls count."""
        shakes = move.gesture is Gesture.SHAKE
        same = (m.t for m in self.moves_of(move.hand) if _button(m) == _button(move))
        too_quick = not shakes and move.t - max(same, default=-inf) < QUICKEST_PRESS
        unheard = any(gap.since <= move.t < gap.until for gap in self.dropouts)
        in_time = super().counts(move) or not self.is_even
        return (
            in_time and shakes == self.setup.seats[move.hand].swings and not (too_quick or unheard)
        )

    def score(self, hand: int) -> int:
        """A hand scores with the one button that it has pressed most."""
        strokes = max(Counter(map(_button, self.moves_of(hand))).values(), default=0)
        head_starts = self.setup.options.head_starts
        worth = 1 + HELP * head_starts[hand] if head_starts else 1
        # A swinging hand's first stroke only sets off, and goes unreported.
        strokes += bool(strokes) * (self.strokes_in_a_pull(hand) - 1)
        return round(strokes * worth / self.strokes_in_a_pull(hand))

    def ended(self) -> Self:
        """Dropping out is no way to escape one: a hand that was behind has lost."""
        return replace(self, ranking=ranked(self.hands, self.score))

    @property
    def spoilt_by(self) -> Gap | None:
        leading = ranked(self.hands, self.score)[0]
        dropouts = [gap for gap in self.dropouts if gap.hand is None or gap.hand in leading]
        unheard, reached = 0.0, self.starts
        for gap in sorted(dropouts, key=lambda gap: gap.since):
            until = max(reached, min(gap.until, self.ends))
            unheard += until - min(until, max(gap.since, reached))
            reached = until
        return dropouts[0] if unheard > self.length / 2 else None


def _button(move: Move) -> tuple[Gesture, str]:
    return move.gesture, move.key


def plan(tug: Tug, bot: Mind, now: float) -> list[Plan]:
    reflexes = bot.reflexes
    first = max(now + reflexes.reaction, tug.starts + FASTEST)
    usual = PULL_EVERY + PULL_SLOWER * reflexes.reaction
    every = usual * exp(bot.dice.gauss(0, reflexes.spread / 2)) / tug.strokes_in_a_pull(bot.hand)
    return [Plan(first + n * every, Gesture.SHAKE) for n in range(int((tug.ends - first) / every))]


def instruction(sight: AnySight, _setup: Setup, hand: int) -> Instruction:
    if not isinstance(sight.phase, Tug) or hand not in sight.phase.hands:
        return WATCH_THE_TV
    if sight.seats[hand].swings:
        return Instruction(Phrase("Tug of war: shake!"))
    return Instruction(Phrase("Tug of war: hammer Flip!"), takes_flip=True)


def go(sight: AnySight) -> Iterator[happenings.Happening]:
    if isinstance(tug := sight.phase, Tug) and tug.is_even:
        yield happenings.Go(tug.starts, mark=tug.since)


def view() -> View:
    from jungle_motion.games.tug.view import TugView

    return TugView()


GAME = short_game(Tug, plan, view, happenings=go, instruction=instruction)
