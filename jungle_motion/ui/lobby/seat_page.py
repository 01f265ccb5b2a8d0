"""One seat's whole menu on a page, for a host who has clicked on its animal."""

from collections.abc import Callable
from functools import partial

from jungle_motion.language import _
from jungle_motion.play.party import Player
from jungle_motion.ui.lobby.seat_menu import change_level, seat_rows
from jungle_motion.ui.menu import Row
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.page import Page


class SeatPage(Page):
    def __init__(self, room: Room, player: Player, calibrate: Callable[[], None]) -> None:
        super().__init__(room, player.animal.label)
        self._player, self._calibrate = player, calibrate

    def rows(self) -> list[Row]:
        player, party = self._player, self.room.party
        if player not in party.players:
            return []
        if not player.is_bot:
            return seat_rows(self.room, player, self._go_and_calibrate)
        return [
            Row(_("Level"), None, partial(change_level, player), player.profile.level.label),
            Row(_("Remove this bot"), partial(party.leave, player)),
        ]

    def update(self) -> None:
        self.title = self._player.animal.label
        if self._player in self.room.party.players:
            super().update()
        else:
            self.room.back()

    def _go_and_calibrate(self) -> None:
        self.room.back()
        self._calibrate()
