"""Silences the second copy of a pad that Steam or another mapper shows twice.

Nothing marks such a copy, except that it is never pressed alone. So while there are several pads,
each one's presses wait a moment for company until one has come alone. Two people who join at the
same instant cost one of them a second press.
"""

from collections.abc import Mapping
from math import inf

from jungle_motion.controllers.gamepads.inputs import Change

TOGETHER = 0.04  # seconds; a mapper adds less delay than this


class Duplicates:
    def __init__(self) -> None:
        self.originals: dict[str, str] = {}  # by the name of each pad that seems to be a copy
        self._genuine: set[str] = set()
        self._pressed_at: dict[str, float] = {}
        self._waiting: dict[str, list[Change]] = {}

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def admit(self, pad: str, change: Change, only_pad: bool) -> bool:
        """If the change is not admitted, `settle` may hand it back later."""
        if change.down:
            self._pressed_at[pad] = change.t
        if pad in self._waiting:
            self._waiting[pad].append(change)
            return False
        if pad in self._genuine or not change.down:
            return True
        if only_pad:
            self._trust(pad)
            return True
        self._waiting[pad] = [change]
        return False

    def settle(self, t: float, merits: Mapping[str, int]) -> list[tuple[str, Change]]:
        """The changes that have waited and are admitted. Of two copies, the greater merit stays."""
        admitted = []
        for pad in sorted(self._waiting, key=merits.__getitem__, reverse=True):
            first = self._waiting[pad][0]
            if t < first.t + TOGETHER:
                continue
            changes = self._waiting.pop(pad)
            if original := self._original_of(pad, first.t, merits):
                self.originals[pad] = original
                continue
            # A mapper has its own dead zones, so a stick that moves alone proves nothing.
            if not first.analogue:
                self._trust(pad)
            if pad not in self.originals:
                admitted += [(pad, change._replace(t=t)) for change in changes]
        return admitted

    def forget(self, pad: str) -> None:
        """A genuine pad stays trusted, so that it loses no time when it comes back in a game."""
        self._waiting.pop(pad, None)
        self.originals = {c: o for c, o in self.originals.items() if pad not in (c, o)}

    def _trust(self, pad: str) -> None:
        self._genuine.add(pad)
        self.originals.pop(pad, None)

    def _original_of(self, pad: str, t: float, merits: Mapping[str, int]) -> str | None:
        for other, merit in merits.items():
            better = other in self._genuine or merit > merits[pad]
            if better and self._pressed_at.get(other, -inf) >= t - TOGETHER:
                return other
        return None
