"""The two things on the table that one sight cannot tell: what is new, and what was taken back."""

from jungle_motion.referee.sight import Gathering, Playing, Racing, Sight
from jungle_motion.rules.cards import Card, Special

_HELP_TIME = 7.0
_SLIDE_TIME = 0.9
_LONGEST_FRAME = 0.25  # sights further apart are a jump in a replay


class FirstSights:
    """Chooses the special card to explain."""

    def __init__(self, seen: set[Special]) -> None:
        self._seen = seen
        self._special: Special | None = None
        self._since = 0.0
        self._reveal: tuple[int, ...] = ()  # the draw piles that it left

    def explained(self, sight: Sight) -> Special | None:
        board, phase = sight.board, sight.phase
        stops_play = self._special in (Special.IN, Special.OUT, Special.HANDS)
        answered = stops_play and self._special not in board.awaiting
        fresh = 0 <= sight.now - self._since < _HELP_TIME
        if answered or not fresh or not isinstance(phase, Playing | Racing):
            self._special = None
        if isinstance(phase, Playing) and not (self._special and self._reveal == board.draw):
            tops = (board.showing.tops[hand] for hand in phase.revealed)
            new = [top for top in tops if isinstance(top, Special) and top not in self._seen]
            if new and sight.now - phase.since < _HELP_TIME:
                self._special = max(new, key=board.awaiting.__contains__)
                self._since, self._reveal = sight.now, board.draw
                self._seen.add(self._special)
        return self._special


class SlideBacks:
    """Notices cards that were shown, and then did not count because a grab had already begun."""

    def __init__(self) -> None:
        self._last: Sight | None = None
        self._cards: dict[int, Card] = {}
        self._since = 0.0

    def sliding(self, sight: Sight) -> tuple[dict[int, Card], float]:
        """The cards by hand, and how far they have got, from 0 to 1."""
        last, self._last = self._last, sight
        if not isinstance(sight.phase, Racing | Gathering):
            self._cards = {}
        elif last and isinstance(last.phase, Playing):
            follows = 0 <= sight.now - last.now < _LONGEST_FRAME
            self._since = sight.now
            self._cards = {
                hand: top
                for hand, top in enumerate(last.board.showing.tops)
                if follows and top is not None and sight.board.draw[hand] > last.board.draw[hand]
            }
        t = (sight.now - self._since) / _SLIDE_TIME
        return (self._cards if 0 <= t < 1 else {}), t
