"""Every seat, for the host to change or to remove."""

from collections.abc import Callable
from functools import partial

from jungle_motion.language import N_, _
from jungle_motion.play.party.players import Party, Player
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page


class SeatsPage(Page):
    def __init__(self, app: App, party: Party, open_seat: Callable[[Player], None]) -> None:
        super().__init__(app, party, N_("Seats"))
        self._open_seat = open_seat

    def rows(self) -> list[Row]:
        about = _("Change who sits here, put a bot in their place, or remove the seat.")
        seats = [
            Row(self._label(player), partial(self._open_seat, player), help=about)
            for player in self.party.players
        ]
        return [*seats, *map(self._queue_row, self.party.queue)]

    def _queue_row(self, player: Player) -> Row:
        label = _("Take {name} out of the queue").format(name=player.label)
        return Row(label, partial(self.party.leave, player), long_press=True)

    def _label(self, player: Player) -> str:
        if not self.party.is_present(player):
            return f"{player.label} · {_('Not connected')}"
        bot = [_("Bot")] if player.is_bot else []
        return " · ".join([player.label, *bot, player.profile.level.label])
