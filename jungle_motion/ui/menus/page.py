"""A titled menu that fills the screen. Only the host works it."""

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import draw_animal, draw_totem
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import INK, PARCHMENT
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Menu, Row
from jungle_motion.ui.menus.menu_scene import MenuScene, host_is_choosing

_MASCOT = 270


class Page(MenuScene):
    def __init__(self, app: App, party: Party, title: str) -> None:
        """`title` is marked with N_, and translated when drawn."""
        super().__init__(app)
        self.party, self.title = party, title
        self.menu = Menu(app, lambda: [*self.rows(), Row(self.way_out, app.back)])

    def rows(self) -> list[Row]:
        return []

    @property
    def heading(self) -> str:
        return _(self.title)

    @property
    def way_out(self) -> str:
        return _("Back")

    def prompt(self, controller: str) -> Prompt:
        party = self.party
        return super().prompt(controller) if party.is_host(controller) else host_is_choosing(party)

    def press(self, intent: Intent, controller: str) -> None:
        if self.party.is_host(controller):
            super().press(intent, controller)

    def close(self) -> None:
        self.app.save()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.app.ambient_time)
        safe = canvas.safe
        # A notice takes the place of a plain title, but not of a name or a question.
        if self.app.notices.waiting and self.heading == _(self.title) and not canvas.caption:
            canvas.room_for_notices = canvas.top_strip
        else:
            widgets.banner(canvas, self.heading, (safe.centerx, safe.top + 56))
        self.draw_body(canvas, FRect(safe.left, safe.top + 140, safe.width, safe.height - 140))

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        rows = box((1080, area.height - 150), area.midtop, "midtop")
        if rows.left - area.left > _MASCOT:
            self._draw_mascots(canvas, rows.inflate(_MASCOT + 50, -120))
        self.menu.draw(canvas, rows)
        if explanation := self.menu.row.help:
            note = box((1200, 120), area.midbottom, "midbottom")
            canvas.paragraph(explanation, widgets.slab(canvas, note, PARCHMENT), 32, INK)

    def _draw_mascots(self, canvas: Canvas, between: FRect) -> None:
        """The host's animal also tells whose buttons work here."""
        host = self.party.host
        animal = host.animal if host else Animal.MONKEY
        time = self.app.ambient_time or 0
        draw_animal(canvas, animal, between.bottomleft, _MASCOT, time=time)
        draw_totem(canvas, between.bottomright, 1.2 * _MASCOT)
