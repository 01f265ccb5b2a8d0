"""The host's choices that the lobby's bar does not lead with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from jungle_motion.language import N_
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page


class MorePage(Page):
    """It closes as a row is chosen, so that one Back leads from there to the lobby."""

    def __init__(self, app: App, party: Party, rows: Callable[[], list[Row]]) -> None:
        super().__init__(app, party, N_("More…"))
        self._rows = rows

    def rows(self) -> list[Row]:
        return [replace(row, do=partial(self._choose, row)) for row in self._rows()]

    def _choose(self, row: Row) -> None:
        self.app.back()
        if row.do:
            row.do()
