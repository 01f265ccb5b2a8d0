"""Every mode on one screen, each with its picture and its length."""

from functools import partial
from math import ceil

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import CREAM, GOLD, INK, PARCHMENT, TEAL
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.modes import all_modes, mode_named
from jungle_motion.play.modes.mode import Mode
from jungle_motion.play.party.players import Party
from jungle_motion.rules.options import FEWEST_HANDS
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Menu, Row
from jungle_motion.ui.menus.menu_scene import MenuScene, host_is_choosing
from jungle_motion.ui.modes.pictures import draw_picture
from jungle_motion.ui.sound.cues import Cue

_TITLE, _ABOUT, _GAP = 112, 112, 22
_NAME = 62


class ModePicker(MenuScene):
    """Only the host works it."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party = party
        self._modes = list(all_modes().values())
        self._columns = ceil(len(self._modes) / 2)
        self.menu = Menu(app, self._rows, across=True)
        self.menu.move_to(self._modes.index(mode_named(app.settings.mode)))

    def _rows(self) -> list[Row]:
        return [Row(_(mode.title), partial(self._pick, mode)) for mode in self._modes]

    def _pick(self, mode: Mode) -> None:
        app = self.app
        app.settings.mode = mode.name
        app.save()
        for player in self._party.people:  # They were ready for another game.
            player.ready = False
        app.back()

    def prompt(self, controller: str) -> Prompt:
        party = self._party
        return super().prompt(controller) if party.is_host(controller) else host_is_choosing(party)

    def press(self, intent: Intent, controller: str) -> None:
        if not self._party.is_host(controller):
            return
        if intent in (Intent.UP, Intent.DOWN):
            other_row = (self.menu.cursor + self._columns) % (2 * self._columns)
            self._point_at(min(other_row, len(self._modes) - 1))
        else:
            super().press(intent, controller)

    def _point_at(self, number: int) -> None:
        if number != self.menu.cursor:
            self.menu.move_to(number)
            self.app.speakers.play(Cue.MOVE)

    def draw(self, canvas: Canvas) -> None:
        safe, cursor = canvas.safe, self.menu.cursor
        draw_backdrop(canvas, self.app.ambient_time)
        widgets.banner(canvas, _("How shall we play?"), (safe.centerx, safe.top + 50))
        pitch = min(safe.width / self._columns, 400), (safe.height - _TITLE - _ABOUT) / 2
        for number, mode in enumerate(self._modes):
            row, column = divmod(number, self._columns)
            in_row = min(self._columns, len(self._modes) - row * self._columns)
            x = safe.centerx + (column - (in_row - 1) / 2) * pitch[0]
            y = safe.top + _TITLE + (row + 0.5) * pitch[1] - 4
            tile = box((pitch[0] - _GAP, pitch[1] - _GAP), (x, y))
            self._draw_tile(canvas, tile, mode, number == cursor)
            hover = partial(self._point_at, number)
            canvas.click_areas.append(ClickArea(tile, Intent.CONFIRM, hover))
        note = box((min(safe.width, 1600), _ABOUT - 4), safe.midbottom, "midbottom")
        inside = widgets.slab(canvas, note, PARCHMENT)
        canvas.paragraph(_(self._modes[cursor].about), inside, 38, INK, heavy=True)

    def _draw_tile(self, canvas: Canvas, tile: FRect, mode: Mode, selected: bool) -> None:
        app = self.app
        if selected:
            widgets.slab(canvas, tile.inflate(_GAP + 8, _GAP + 8), CREAM)
        inside = widgets.slab(canvas, tile, mode.picture.colour)
        plank = box((tile.width - 20, _NAME), tile.move(0, -16).midbottom, "midbottom")
        stage = FRect(inside.topleft, (inside.width, plank.top + 8 - inside.top))
        draw_picture(canvas, stage, mode.picture, selected, app.ambient_time)
        widgets.board(canvas, plank, GOLD if selected else TEAL)
        ink, outline = (INK, None) if selected else (CREAM, INK)
        middle = plank.move(0, -3).center
        canvas.text(_(mode.title), middle, 40, ink, max_width=plank.width - 44, outline=outline)
        if selected:  # so that the choice does not rest on colour alone
            widgets.icon(canvas, "right", plank.move(-14, -3).midleft, 60)
        corner = tile.move(14, 14).topleft
        widgets.pill(canvas, self._length_of(mode), corner, 30, CREAM, "topleft", symbol="clock")
        if mode is mode_named(app.settings.mode):
            widgets.tick(canvas, tile.move(-40, 38).topright)

    def _length_of(self, mode: Mode) -> str:
        """For those who are seated now."""
        minutes = mode.minutes(max(FEWEST_HANDS, len(self._party.playing)), self.app.settings)
        return _("{minutes} min").format(minutes=f"{int(minutes)}{'½' if minutes % 1 else ''}")
