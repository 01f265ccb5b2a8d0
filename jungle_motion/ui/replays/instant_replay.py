"""From the pause menu: any contest of this game again, in slow motion.

The table stays hidden, since its cards must not be studied in a pause.
"""

from collections.abc import Sequence
from functools import partial

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import progress
from jungle_motion.drawing.results.slow_motion import WIDTH, draw_slow_motion, slow_motion_height
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.menus.menu import ROW_HEIGHT, Menu, Row

LENGTH = 4.0  # seconds


class InstantReplay(Scene):
    def __init__(self, app: App, seats: Sequence[Seat], contests: Sequence[Verdict]) -> None:
        """It begins with the last of `contests`, each of which has entries."""
        super().__init__(app)
        self._seats, self._contests = seats, contests
        self.menu = Menu(app, self._rows, across=True)
        self._show(-1)

    @property
    def tension(self) -> float | None:
        return None

    def prompt(self, controller: str) -> Prompt:
        return self.menu.prompt(controller)

    def press(self, intent: Intent, controller: str) -> None:
        if intent in (Intent.MENU, Intent.BACK):
            self.app.back()
        else:
            self.menu.press(intent, controller)

    def _show(self, number: int) -> None:
        self._number, self._since = number % len(self._contests), self.app.now

    def _rows(self) -> list[Row]:
        steps = {_("Watch again"): 0}
        if len(self._contests) > 1:
            steps |= {_("Earlier"): -1, _("Later"): 1}
        rows = [
            Row(label, partial(self._show, self._number + step)) for label, step in steps.items()
        ]
        return [*rows, Row(_("Back"), self.app.back)]

    def draw(self, canvas: Canvas) -> None:
        app, safe, verdict = self.app, canvas.safe, self._contests[self._number]
        draw_backdrop(canvas, app.ambient_time)
        widgets.veil(canvas, 0.5)
        played = 1 if app.settings.reduced_motion else progress(app.now - self._since, LENGTH)
        area = box((WIDTH, slow_motion_height(verdict)), safe.move(0, -28).center)
        title = _("Contest {number} of {all}")
        title = title.format(number=self._number + 1, all=len(self._contests))
        draw_slow_motion(canvas, area, self._seats, verdict, played, title)
        self.menu.draw_across(
            canvas, box((WIDTH, ROW_HEIGHT), safe.move(0, -6).midbottom, "midbottom")
        )
