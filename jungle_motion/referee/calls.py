"""What the referee declares. A game can be rebuilt from its calls, without judging it again."""

from enum import StrEnum

import msgspec

from jungle_motion.referee import timing
from jungle_motion.rules.contests import USUAL, Choice
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.rules.table import Ranking


class Tiebreak(StrEnum):
    """What settled a dead heat."""

    FINGERS = "fingers"
    LOWER = "lower"
    EARLIER = "earlier"
    DRAW = "draw"
    TUG_OF_WAR = "tug-of-war"


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """One hand's part in a contest."""

    hand: int
    onset: float
    reaction: float  # from the card to the onset; negative if the hand moved first
    delay: float = 0.0  # the handicap that it raced with
    curve: tuple[float, ...] = ()  # a swing's size in g, as motion.detector.Swing has it


class Call(msgspec.Struct, frozen=True, tag_field="call", tag=str.lower, omit_defaults=True):
    t: float


class Reveal(Call, frozen=True):
    hand: int | None = None  # None: all at once


class Begun(Call, frozen=True):
    """These hands play a short game, which lasts until the next verdict."""

    game: str
    hands: tuple[int, ...]


class Gesture(StrEnum):
    GRAB = "grab"
    PRESS = "press"  # of the flip button
    SHAKE = "shake"  # one stroke
    STIR = "stir"  # The hand is not still.
    BEAT = "beat"
    LEFT = "left"  # The wrist rolls that way.
    RIGHT = "right"


class Move(Call, frozen=True):
    """Something that counted in a short game."""

    hand: int
    gesture: Gesture
    key: str = ""  # as its button's event has it


class Feint(Call, frozen=True):
    """An arm lunges as for a grab, and pulls back."""

    hand: int
    rest: float  # the seconds for which it then cannot grab

    @property
    def back_at(self) -> float:
        return self.t + timing.FEINT

    @property
    def until(self) -> float:
        return self.back_at + self.rest

    def rests_at(self, t: float) -> bool:
        return self.back_at <= t < self.until

    def shows_at(self, t: float) -> bool:
        return self.t <= t < self.back_at + max(self.rest, timing.REST)


class Verdict(Call, frozen=True):
    reason: Reason
    hand: int | None = None  # who won or fouled, or whose card decided; in a void, who dropped out
    losers: tuple[int, ...] = ()
    entries: tuple[Entry, ...] = ()  # fastest first
    tiebreak: Tiebreak | None = None
    choice: Choice = USUAL
    stand_ins: tuple[int, ...] = ()  # the people's hands that bots were playing
    seen_before: bool = False  # The cards were known before they showed, so its times mean nothing.
    mistaken: tuple[int, ...] = ()  # the two symbols that a foul took for the same
    tugged: tuple[int, ...] = ()  # the hands in its tug of war; earlier releases left it out
    fooled_by: int | None = None  # the hand whose feint drew this foul
    challenge: str | None = None  # the short game that it ends
    ranking: Ranking = ()  # in that game
    excused: tuple[int, ...] = ()  # left out of that ranking, as their links failed

    @property
    def outcome(self) -> Outcome:
        return self.reason.outcome

    @property
    def margin(self) -> float | None:
        """By how much a win was won, handicaps included."""
        if self.outcome is not Outcome.WIN or len(self.entries) < 2:
            return None
        first, second = (entry.onset + entry.delay for entry in self.entries[:2])
        return abs(second - first)

    @property
    def photo_finish(self) -> bool:
        close = self.margin is not None and self.margin < timing.PHOTO_FINISH
        return close and self.reason is not Reason.HANDS  # there, being first hardly matters

    @property
    def tuggers(self) -> tuple[int, ...]:
        """The hands that were in its tug of war, if it had one."""
        if self.tugged or self.tiebreak is not Tiebreak.TUG_OF_WAR:
            return self.tugged
        finishes = {entry.hand: entry.onset + entry.delay for entry in self.entries}
        limit = min(finishes.values()) + timing.DEAD_HEAT
        return tuple(hand for hand, finish in finishes.items() if round(finish - limit, 6) <= 0)


class Undone(Call, frozen=True):
    """The table goes back to just before the last verdict."""


class PutBack(Call, frozen=True):
    """The newest card goes back into its pile, as someone had no fair chance to answer it."""


AnyCall = Reveal | Begun | Move | Feint | Verdict | Undone | PutBack
