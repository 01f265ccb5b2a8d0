"""The order on the screen of a line that mixes directions, by Unicode's bidirectional algorithm."""

import re
from itertools import groupby
from typing import NamedTuple

from bidi import get_display  # type: ignore[import-untyped]

from jungle_motion.names import letters


class Stretch(NamedTuple):
    letters: list[str]  # in the order that they are read
    level: int  # how many times the direction has turned, from the line's own

    @property
    def right_to_left(self) -> bool:
        return self.level % 2 == 1


def stretches(text: str) -> list[Stretch]:
    """From left to right. The game's sentences run that way, whichever way a name in them does."""
    by_level = groupby(_levelled(text), key=lambda pair: pair[1])
    found = [Stretch([letter for letter, _ in group], level) for level, group in by_level]
    for level in range(max((stretch.level for stretch in found), default=0), 0, -1):
        groups = groupby(found, key=lambda stretch: stretch.level >= level)
        found = [each for turns, group in groups for each in [*group][:: -1 if turns else 1]]
    return found


def _levelled(text: str) -> list[tuple[str, int]]:
    """The library gives its levels only in a report, with one for each byte of UTF-8."""
    text = text.encode(errors="replace").decode()  # A file's name may hold lone surrogates.
    report = str(get_display(text, base_dir="L", debug=True)).rpartition("levels:")[2]
    levels = re.findall(r"Level\(\s*(\d+)", report)
    levelled, byte = [], 0
    for letter in letters(text):
        levelled.append((letter, int(levels[byte])))
        byte += len(letter.encode())
    return levelled
