"""Says how to feint, once in each game, until somebody has tried it tonight."""

from jungle_motion.button_names import players_flip_buttons
from jungle_motion.drawing.results.words import Words
from jungle_motion.games.cards.board import TableSight
from jungle_motion.language import _
from jungle_motion.referee.calls import Feint
from jungle_motion.referee.sight import Playing

_TRIED = "feint"  # among the things that have been explained
_NOT_BEFORE, _SHOWS_FOR = 30.0, 6.0  # seconds from the deal, and seconds of play
_LONGEST_FRAME = 0.1


class FeintHelp:
    def __init__(self) -> None:
        self._shown_for = self._seen = 0.0
        self._first: Feint | None = None  # by a person, tonight

    def words(self, sight: TableSight, explained: set[str]) -> Words | None:
        """Called for each frame in which nothing more pressing is said. Adds to `explained`."""
        now, seats = sight.now, sight.seats
        elapsed, self._seen = min(now - self._seen, _LONGEST_FRAME), now
        if not isinstance(sight.phase, Playing):
            return None
        if self._first and self._first in sight.feints and now >= self._first.back_at:
            price = _("The price: that paw rests, and cannot grab")
            return Words(
                _("A feint!"), price if self._first.rest else _("Win the totem to earn another")
            )
        if _TRIED in explained:
            return None
        people = [seats[hand] for hand in sorted(sight.may_feint) if not seats[hand].bot]
        if tried := [feint for feint in sight.feints if not seats[feint.hand].bot]:
            self._first = tried[0]
            explained.add(_TRIED)
        elif any(not seats[hand].bot for hand in sight.wound_up):
            return Words(_("Now let go!"), _("Your arm only pretends to grab"))
        elif people and now >= _NOT_BEFORE and self._shown_for < _SHOWS_FOR:
            self._shown_for += elapsed
            how = _("Not your turn? Hold {button}, then let go")
            return Words(_("Fool them!"), how.format(button=players_flip_buttons(people)))
        return None
