"""One seat's whole menu on a page, for the host."""

from collections.abc import Callable
from functools import partial

from jungle_motion.language import _
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.reception import Reception
from jungle_motion.ui.app import App
from jungle_motion.ui.lobby.question_page import QuestionPage
from jungle_motion.ui.lobby.seat import LobbySeat
from jungle_motion.ui.lobby.seat_menu import change_level, leaving_rows
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page


class SeatPage(Page):
    def __init__(
        self,
        app: App,
        party: Party,
        reception: Reception,
        player: Player,
        seat: Callable[[], LobbySeat],
    ) -> None:
        super().__init__(app, party, "")
        self._reception, self._player, self._seat = reception, player, seat

    @property
    def heading(self) -> str:
        return self._player.label

    def rows(self) -> list[Row]:
        app, player, party = self.app, self._player, self.party
        if player not in party.players:
            return []
        if player.is_bot:
            return [
                Row(_("Level"), None, partial(change_level, player), player.profile.level.label),
                Row(_("Remove this bot"), partial(party.leave, player)),
            ]
        leaving = leaving_rows(app, party, player, _("Remove this seat"))
        if not party.is_present(player):
            return leaving[::-1]
        return self._seat().rows(self._go_and_calibrate, self._ask_who) + leaving

    def update(self) -> None:
        if self._player in self.party.players:
            super().update()
        else:
            self.app.back()

    def _ask_who(self, hands_on: bool) -> None:
        self.app.open(QuestionPage(self.app, self.party, self._reception, self._player))
        self._reception.introductions.ask_who(self._player, hands_on, on_the_tv=True)

    def _go_and_calibrate(self) -> None:
        while isinstance(self.app.scenes[-1], Page):
            self.app.back()
        self._seat().calibrate()
