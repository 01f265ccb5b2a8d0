"""Chooses the special card to explain, the first time that it comes up."""

from jungle_motion.games.cards.board import TableSight
from jungle_motion.referee.sight import Playing, Racing
from jungle_motion.rules.cards import Special

_HELP_TIME = 7.0


class CardHelp:
    def __init__(self) -> None:
        self._special: Special | None = None
        self._since = 0.0
        self._reveal: tuple[int, ...] = ()  # The sizes of the draw piles identify a reveal.

    def explained(self, sight: TableSight, seen: set[str]) -> Special | None:
        """`seen` holds those that have been explained, and is added to."""
        board, phase = sight.board, sight.phase
        stops_play = self._special in (Special.IN, Special.OUT, Special.HANDS, Special.CHALLENGE)
        answered = stops_play and self._special not in board.awaiting
        fresh = 0 <= sight.now - self._since < _HELP_TIME
        if answered or not fresh or not isinstance(phase, Playing | Racing):
            self._special = None
        if isinstance(phase, Playing) and not (self._special and self._reveal == board.draw):
            tops = (board.showing.tops[hand] for hand in phase.revealed)
            new = [top for top in tops if isinstance(top, Special) and top not in seen]
            if new and sight.now - phase.since < _HELP_TIME:
                self._special = max(new, key=board.awaiting.__contains__)
                self._since, self._reveal = sight.now, board.draw
                seen.add(self._special)
        return self._special
