"""Where the host, in a pause, gives the seat of someone who has left to a bot."""

from functools import partial

from jungle_motion.language import N_, _
from jungle_motion.play.match.match import Match
from jungle_motion.play.party.players import Party
from jungle_motion.referee.setup import Seat
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page


class StandInsPage(Page):
    def __init__(self, app: App, party: Party, match: Match) -> None:
        super().__init__(app, party, N_("Who has left?"))
        self._match = match

    def rows(self) -> list[Row]:
        seats, hands = self._match.game.referee.seats, dict[str, list[int]]()
        for hand in self._match.ledger.playing:
            if not seats[hand].bot:
                hands.setdefault(seats[hand].player, []).append(hand)
        about = _("A bot plays their cards. If they come back, any button gives them their seat.")
        return [
            Row(_with_animal(seats[own[0]]), partial(self._replace, own), help=about)
            for own in hands.values()
        ]

    def _replace(self, hands: list[int]) -> None:
        self._match.stand_in(*hands)
        self.app.back()


def _with_animal(seat: Seat) -> str:
    """Two long names may be shortened alike."""
    return f"{seat.label} · {seat.animal.label}" if seat.name else seat.label
