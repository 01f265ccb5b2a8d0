"""The modes, each with its picture and its length: four to begin with, and then the rest."""

from functools import partial
from math import ceil

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import CREAM, GOLD, INK, PARCHMENT, TEAL
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.modes import all_modes, mode_named
from jungle_motion.play.modes.mode import Mode, Picture
from jungle_motion.play.party.players import Party
from jungle_motion.rules.options import FEWEST_HANDS
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Menu, Row
from jungle_motion.ui.menus.menu_scene import MenuScene, host_is_choosing
from jungle_motion.ui.modes.pictures import draw_picture
from jungle_motion.ui.sound.cues import Cue

_TITLE, _ABOUT, _GAP = 112, 112, 22
_NAME = 62
_LEADING = "family", "little-ones", "challenges", "cup", "classic"
_SHOWN_FIRST = 4
_MORE = Picture("#7fb8a8", (Animal.TOUCAN, Animal.HIPPO), icon="star")
_IN_ONE_ROW, _TALLEST = 5, 520


class ModePicker(MenuScene):
    """Only the host works it."""

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party = party
        modes = all_modes()
        self._first = [modes[name] for name in _LEADING if name in modes][:_SHOWN_FIRST]
        self._rest = [mode for mode in modes.values() if mode not in self._first]
        self._modes = self._first
        self.menu = Menu(app, self._rows, across=True)
        current = mode_named(app.settings.mode)
        self.menu.move_to(self._first.index(current) if current in self._first else _SHOWN_FIRST)

    def _rows(self) -> list[Row]:
        rows = [Row(_(mode.title), partial(self._pick, mode)) for mode in self._modes]
        if self._modes is self._first:
            return [*rows, Row(_("More…"), self._show_the_rest)]
        return rows

    @property
    def _columns(self) -> int:
        tiles = len(self._rows())
        return tiles if tiles <= _IN_ONE_ROW else ceil(tiles / 2)

    def _show_the_rest(self) -> None:
        self._modes, current = self._rest, mode_named(self.app.settings.mode)
        self.menu.move_to(self._rest.index(current) if current in self._rest else 0)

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
        if intent is Intent.BACK and self._modes is self._rest:
            self._modes = self._first
            self.menu.move_to(_SHOWN_FIRST)
            self.app.speakers.play(Cue.BACK)
        elif intent in (Intent.UP, Intent.DOWN) and self._columns < len(self._modes):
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
        rows, columns = self._rows(), self._columns
        lines, room = ceil(len(rows) / columns), safe.height - _TITLE - _ABOUT
        pitch = min(safe.width / columns, 400), min(_TALLEST, room / lines)
        for number, row in enumerate(rows):
            line, column = divmod(number, columns)
            in_line = min(columns, len(rows) - line * columns)
            x = safe.centerx + (column - (in_line - 1) / 2) * pitch[0]
            y = safe.top + _TITLE + room / 2 + (line - (lines - 1) / 2) * pitch[1] - 4
            tile = box((pitch[0] - _GAP, min(pitch[1], pitch[0] * 1.3) - _GAP), (x, y))
            mode = self._modes[number] if number < len(self._modes) else None
            self._draw_tile(canvas, tile, row.label, mode, number == cursor)
            hover = partial(self._point_at, number)
            canvas.click_areas.append(ClickArea(tile, Intent.CONFIRM, hover))
        note = box((min(safe.width, 1600), _ABOUT - 4), safe.midbottom, "midbottom")
        inside = widgets.slab(canvas, note, PARCHMENT)
        others = " · ".join(_(mode.title) for mode in self._rest)
        about = _(self._modes[cursor].about) if cursor < len(self._modes) else others
        canvas.paragraph(about, inside, 38, INK, heavy=True)

    def _draw_tile(
        self, canvas: Canvas, tile: FRect, title: str, mode: Mode | None, selected: bool
    ) -> None:
        """The tile with no mode leads to the rest."""
        app, picture = self.app, mode.picture if mode else _MORE
        if selected:
            widgets.slab(canvas, tile.inflate(_GAP + 8, _GAP + 8), CREAM)
        inside = widgets.slab(canvas, tile, picture.colour)
        plank = box((tile.width - 20, _NAME), tile.move(0, -16).midbottom, "midbottom")
        stage = FRect(inside.topleft, (inside.width, plank.top + 8 - inside.top))
        draw_picture(canvas, stage, picture, selected, app.ambient_time)
        widgets.board(canvas, plank, GOLD if selected else TEAL)
        ink, outline = (INK, None) if selected else (CREAM, INK)
        middle = plank.move(0, -3).center
        canvas.text(title, middle, 40, ink, max_width=plank.width - 44, outline=outline)
        if selected:  # so that the choice does not rest on colour alone
            widgets.icon(canvas, "right", plank.move(-14, -3).midleft, 60)
        if mode:
            corner, length = tile.move(14, 14).topleft, self._length_of(mode)
            widgets.pill(canvas, length, corner, 30, CREAM, "topleft", symbol="clock")
        if mode_named(app.settings.mode) in ([mode] if mode else self._rest):
            widgets.tick(canvas, tile.move(-40, 38).topright)

    def _length_of(self, mode: Mode) -> str:
        """For those who are seated now."""
        minutes = mode.minutes(max(FEWEST_HANDS, len(self._party.playing)), self.app.settings)
        return _("{minutes} min").format(minutes=f"{int(minutes)}{'½' if minutes % 1 else ''}")
