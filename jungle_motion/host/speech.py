"""What the totem is saying. It has one mouth, so lines never overlap.

It goes by the clock and not by the speakers, so captions keep time where there is no sound.
"""

from collections import deque
from math import inf
from typing import NamedTuple

from jungle_motion.host.lines import Line
from jungle_motion.host.takes import Take, take
from jungle_motion.language import current_language

NO_REPEAT = 180.0  # seconds before a remark may be made again
BREATH = 0.35  # after each line; its caption stays for this
SHORTEST = 1.2  # for a caption


class Utterance(NamedTuple):
    line: Line
    language: str
    take: Take
    since: float

    @property
    def until(self) -> float:
        return self.since + max(SHORTEST, self.take.seconds + BREATH)


class Speech:
    def __init__(self, now: float = 0.0) -> None:
        self.now = now
        self.utterance: Utterance | None = None
        self.said_at: dict[Line, float] = {}  # when each line was last begun
        self._waiting: deque[Line] = deque()
        self._not_before = -inf

    @property
    def speaking(self) -> bool:
        """Until the last line that was asked for has ended."""
        return bool(self.utterance or self._waiting)

    @property
    def mouth(self) -> float:
        """From 0, which is shut, to 1."""
        said = self.utterance
        return said.take.mouth_at(self.now - said.since) if said else 0.0

    def say(self, *lines: Line) -> None:
        """One after another, from now. Whatever was being said is cut off."""
        self.hush()
        self.say_next(*lines)

    def say_next(self, *lines: Line) -> None:
        """After all that is being said."""
        self._waiting.extend(lines)
        self.update(self.now)

    def say_once(self, *lines: Line) -> None:
        """As `say`, but only those that have not been said tonight."""
        if new := [line for line in lines if line not in self.said_at]:
            self.say(*new)

    def remark(self, *lines: Line, after: float = 0.0) -> bool:
        """Only into silence, and if none of them was said lately. Returns whether it will be."""
        if self.speaking or any(self.now < self.said_at.get(x, -inf) + NO_REPEAT for x in lines):
            return False
        self._not_before = self.now + after
        self.say_next(*lines)
        return True

    def hush(self) -> None:
        self._waiting.clear()
        self.utterance, self._not_before = None, -inf

    def update(self, now: float) -> None:
        self.now = now
        if self.utterance and now >= self.utterance.until:
            self.utterance = None
        if self._waiting and not self.utterance and now >= self._not_before:
            line, language = self._waiting.popleft(), current_language()
            self.utterance = Utterance(line, language, take(line, language), now)
            self.said_at[line] = now
