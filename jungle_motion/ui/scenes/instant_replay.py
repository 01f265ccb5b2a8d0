"""From the pause menu: any contest of this game again, in slow motion.

The table stays hidden, since its cards must not be studied in a pause.
"""

from collections.abc import Sequence
from functools import partial

from jungle_motion.language import _
from jungle_motion.play.seat_statuses import Prompt
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.ui import widgets
from jungle_motion.ui.art.backdrop import draw_backdrop
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.easing import progress
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.menu import ROW_HEIGHT, Menu, Row
from jungle_motion.ui.room import Room, Scene
from jungle_motion.ui.table.slow_motion import WIDTH, draw_slow_motion, slow_motion_height

LENGTH = 4.0  # seconds


class InstantReplay(Scene):
    def __init__(self, room: Room, seats: Sequence[Seat], contests: Sequence[Verdict]) -> None:
        """It begins with the last of `contests`, each of which has entries."""
        super().__init__(room)
        self._seats, self._contests = seats, contests
        self.menu = Menu(room, self._rows, across=True)
        self._show(-1)

    @property
    def tension(self) -> float | None:
        return None

    def prompt(self, controller: str) -> Prompt:
        return self.menu.prompt(controller)

    def press(self, intent: Intent, controller: str) -> None:
        if intent in (Intent.MENU, Intent.BACK):
            self.room.back()
        else:
            self.menu.press(intent, controller)

    def _show(self, number: int) -> None:
        self._number, self._since = number % len(self._contests), self.room.now

    def _rows(self) -> list[Row]:
        steps = {_("Watch again"): 0}
        if len(self._contests) > 1:
            steps |= {_("Earlier"): -1, _("Later"): 1}
        rows = [
            Row(label, partial(self._show, self._number + step)) for label, step in steps.items()
        ]
        return [*rows, Row(_("Back"), self.room.back)]

    def draw(self, canvas: Canvas) -> None:
        room, safe, verdict = self.room, canvas.safe, self._contests[self._number]
        draw_backdrop(canvas, room.ambient_time)
        widgets.veil(canvas, 0.5)
        played = 1 if room.settings.reduced_motion else progress(room.now - self._since, LENGTH)
        area = box((WIDTH, slow_motion_height(verdict)), safe.move(0, -28).center)
        title = _("Contest {number} of {all}")
        title = title.format(number=self._number + 1, all=len(self._contests))
        draw_slow_motion(canvas, area, self._seats, verdict, played, title)
        self.menu.draw_across(
            canvas, box((WIDTH, ROW_HEIGHT), safe.move(0, -6).midbottom, "midbottom")
        )
