"""The level of each bot, and sending bots home."""

from functools import partial

from jungle_motion.language import N_, _
from jungle_motion.ui.lobby.seat_menu import change_level
from jungle_motion.ui.menu import Row
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.page import Page


class BotsPage(Page):
    def __init__(self, room: Room) -> None:
        super().__init__(room, N_("Bots"))

    def rows(self) -> list[Row]:
        party = self.room.party
        rows = [
            Row(bot.animal.label, None, partial(change_level, bot), bot.profile.level.label)
            for bot in party.bots
        ]
        if party.bots:
            rows.append(Row(_("Remove a bot"), lambda: party.leave(party.bots[-1])))
        return rows
