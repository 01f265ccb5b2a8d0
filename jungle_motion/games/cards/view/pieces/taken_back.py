"""Notices cards that were shown and then went back: a grab had begun, or a race was void."""

from jungle_motion.games.cards.board import Gathering, TableSight
from jungle_motion.referee.sight import Playing, Racing
from jungle_motion.rules.cards import Card
from jungle_motion.rules.rulings import Outcome

_SLIDE_TIME = 0.9
_LONGEST_FRAME = 0.25  # Sights that are further apart than this are a jump in a replay.


class TakenBackCards:
    def __init__(self) -> None:
        self._last: TableSight | None = None
        self._cards: dict[int, Card] = {}
        self._since = 0.0

    def sliding(self, sight: TableSight) -> tuple[dict[int, Card], float]:
        """The cards by hand, and how far they have got, from 0 to 1."""
        last, self._last = self._last, sight
        if last and _may_take_back(last, sight):
            follows = 0 <= sight.now - last.now < _LONGEST_FRAME
            self._since = sight.now
            self._cards = {
                hand: top
                for hand, top in enumerate(last.board.showing.tops)
                if follows and top is not None and sight.board.draw[hand] > last.board.draw[hand]
            }
        elif not isinstance(sight.phase, Racing | Gathering) and _has_moved_on(sight):
            self._cards = {}
        t = (sight.now - self._since) / _SLIDE_TIME
        return (self._cards if 0 <= t < 1 else {}), t


def _has_moved_on(sight: TableSight) -> bool:
    return not isinstance(sight.phase, Playing) or bool(sight.phase.revealed)


def _may_take_back(last: TableSight, sight: TableSight) -> bool:
    if isinstance(last.phase, Gathering):
        return last.phase.verdict.outcome is Outcome.VOID and isinstance(sight.phase, Playing)
    return isinstance(last.phase, Playing) and isinstance(sight.phase, Racing | Gathering)
