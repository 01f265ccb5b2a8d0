"""A list of things to do or to set, and a cursor that any controller or the mouse can move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import RED, TEAL
from jungle_motion.host.menu_lines import ROWS, line_for_row
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App
from jungle_motion.ui.sound.cues import Cue

T = TypeVar("T")
LONG_PRESS = 1.2
_AWAY = 0.5  # A menu that has had no frame for this long was covered.
ROW_HEIGHT, ROW_PITCH = 70, 82
_GAP, _ARROW = 22, 26
_TIGHT_MARGINS, _TIGHT_GAP = 36, 12  # beside a label, and between two planks


@dataclass(frozen=True)
class Row:
    label: str
    do: Callable[[], object] | None = None
    change: Callable[[int], object] | None = None  # a setting: by -1 or 1
    value: str | None = None
    keys: tuple[str, str] | None = field(default=None, kw_only=True)  # a flip key and a grab key
    help: str = ""
    long_press: bool = False  # for what cannot be taken back
    host_only: bool = False


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    """The neighbour of `current`; a value from a hand-edited file leads to the first choice."""
    return choices[(choices.index(current) + step) % len(choices) if current in choices else 0]


class Menu:
    def __init__(
        self,
        app: App,
        rows: Callable[[], list[Row]],
        across: bool = False,
        party: Party | None = None,
    ) -> None:
        """`rows` is asked afresh each time, so they follow the language and the settings.

        A menu with rows for the host alone needs the `party`.
        """
        self._app, self.rows, self.across, self._party = app, rows, across, party
        self._cursor = 0
        self._label: str | None = None  # of the row under the cursor
        self._held: tuple[str, float, float] | None = None  # by whom, since, last seen
        self._read = "", 0.0  # the row that was read aloud, and when the cursor was last on it
        self._shown = range(0)  # the rows on the screen
        # The rows follow a controller's cursor, but must stand still under the mouse.
        self._first_for_mouse: int | None = None

    @property
    def cursor(self) -> int:
        """It stays on its row when others come and go."""
        labels = [row.label for row in self.rows()]
        same = [number for number, label in enumerate(labels) if label == self._label]
        self._cursor = min(same or range(len(labels)), key=lambda n: abs(n - self._cursor))
        self._label = labels[self._cursor]
        return self._cursor

    @property
    def row(self) -> Row:
        return self.rows()[self.cursor]

    @property
    def held_share(self) -> float:
        """How far a long press has got."""
        return (self._app.now - self._held[1]) / LONG_PRESS if self._held else 0.0

    def prompt(self, controller: str) -> Prompt:
        """It quotes the TV, in the TV's language."""
        row, party = self.row, self._party
        if row.host_only and not (party and party.is_host(controller)):
            return Prompt(Phrase("“{row}” is for the host. Use the arrows.", row=row.label))
        if row.long_press:
            return Prompt(Phrase("Hold Flip: {row}", row=row.label))
        if row.change:
            return Prompt(Phrase("◀ ▶ {row}: {value}", row=row.label, value=row.value or ""))
        if row.do:
            return Prompt(Phrase("Flip: {row}", row=row.label))
        return Prompt(Phrase("Use the arrows, and watch the TV"))

    def rewind(self) -> None:
        self.move_to(0)

    def move_to(self, number: int) -> None:
        self._cursor, self._label, self._held = number, self.rows()[number].label, None
        self._first_for_mouse = None

    def press(self, intent: Intent, controller: str) -> None:
        before, after = (Intent.LEFT, Intent.RIGHT) if self.across else (Intent.UP, Intent.DOWN)
        row, app = self.row, self._app
        if intent in (before, after, Intent.NEXT):
            self.move_to((self.cursor + (-1 if intent is before else 1)) % len(self.rows()))
            app.speakers.play(Cue.MOVE)
        elif intent is Intent.CONFIRM or (row.change and intent in (Intent.LEFT, Intent.RIGHT)):
            if row.host_only and not (self._party and self._party.is_host(controller)):
                app.refuse(Phrase("Only the host, who wears the hat, can do that."))
            elif row.long_press:
                self._held = (controller, app.now, app.now)
            else:
                self._choose(row, -1 if intent is Intent.LEFT else 1)

    def release(self, intent: Intent, controller: str) -> None:
        if intent is Intent.CONFIRM and self._held and self._held[0] == controller:
            self._held = None

    def update(self) -> None:
        if self._app.settings.read_menus:
            self._read_aloud()
        if not self._held:
            return
        controller, since, seen = self._held
        now = self._app.now
        # The release may have gone to another scene while this one was covered.
        self._held = (controller, since, now) if now - seen < LONG_PRESS / 2 else None
        if self.held_share >= 1:
            self._held = None
            if self.row.long_press:
                self._choose(self.row, 1)

    def _read_aloud(self) -> None:
        """Each row that the cursor comes to, and the first as the menu comes into use."""
        app, label, (read, seen) = self._app, self.row.label, self._read
        self._read = label, app.now
        if label == read and app.now < seen + _AWAY:
            return
        line, said = line_for_row(label), app.speech.utterance
        if read or (said and said.line in ROWS.values()):
            app.speech.hush()
        if line:
            app.speech.say_next(line)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """From the top of `area`, scrolling if it must."""
        rows, cursor = self.rows(), self.cursor
        room = int((area.height + ROW_PITCH - ROW_HEIGHT) // ROW_PITCH)
        first = cursor - room // 2 if self._first_for_mouse is None else self._first_for_mouse
        first = max(0, min(first, len(rows) - room))
        self._shown = range(first, min(first + room, len(rows)))
        canvas.click_areas.append(ClickArea(canvas.rect, scroll=self._scroll))
        for place, number in enumerate(self._shown):
            rect = box(
                (area.width, ROW_HEIGHT), (area.centerx, area.top + place * ROW_PITCH), "midtop"
            )
            self._draw_row(canvas, rect, rows[number], number, number == cursor)
        x = area.right + 44
        if first:
            self._draw_arrow(canvas, "up", (x, area.top + ROW_HEIGHT / 2), 48, 1 - room)
        if first + room < len(rows):
            self._draw_arrow(canvas, "down", (x, area.top + (room - 0.6) * ROW_PITCH), 48, room - 1)

    def draw_across(self, canvas: Canvas, area: FRect, active: bool = True) -> None:
        """Side by side, scrolling if it must. Unless `active`, only the mouse gives it a cursor."""
        rows, cursor = self.rows(), self.cursor
        widths, margins, gap = _spacing(canvas, area, rows)
        room = area.width - (2 * _ARROW if sum(widths) > area.width else 0)
        by_mouse = self._first_for_mouse is not None
        first, last = min(self._first_for_mouse or 0, len(rows) - 1), len(rows)
        while sum(widths[first:last]) > room:
            if by_mouse or last > cursor + 2 or first == cursor:
                last -= 1
            else:
                first += 1
        while first and sum(widths[first - 1 :]) <= room:
            first -= 1
        self._shown = range(first, last)
        canvas.click_areas.append(ClickArea(area, scroll=self._scroll))
        spare = min(60, (room - sum(widths[first:last])) / (last - first))
        x = area.centerx - (sum(widths[first:last]) + spare * (last - first) - gap) / 2
        for number in self._shown:
            rect = FRect(x, area.top, widths[number] + spare - gap, area.height)
            selected = (active or by_mouse) and number == cursor
            self._draw_row(
                canvas,
                rect,
                rows[number],
                number,
                selected,
                margins,
            )
            x = rect.right + gap
        if first:
            self._draw_arrow(canvas, "left", area.move(10, 0).midleft, 40, -2)
        if last < len(rows):
            self._draw_arrow(canvas, "right", area.move(-10, 0).midright, 40, 2)

    def _draw_row(
        self,
        canvas: Canvas,
        plank: FRect,
        row: Row,
        number: int,
        selected: bool,
        margins: float | None = None,
    ) -> None:
        value = "" if row.keys else row.value  # With a value, the label keeps to the left.
        widgets.plank(canvas, plank, _label(row), selected, value, margins)
        hover = partial(self._point_at, number, row.label)
        canvas.click_areas.append(ClickArea(plank, Intent.CONFIRM, hover))
        if row.change and row.value is not None and not self.across:
            slot = widgets.value_slot(canvas, plank, row.value)
            left_arrow = box((plank.height, plank.height), (slot.left + 20, plank.centery))
            canvas.click_areas.append(ClickArea(left_arrow, Intent.LEFT, hover))
        if row.keys:
            _draw_keys(canvas, plank, *row.keys)
        if selected and self._held:
            bar = box((plank.width - 30, 18), plank.midbottom)
            widgets.meter(canvas, bar, self.held_share, RED)

    def _draw_arrow(self, canvas: Canvas, way: str, place: Point, size: float, rows: int) -> None:
        widgets.slab(canvas, box((size + 8, 68), place), TEAL)  # or it is lost among the flowers
        rect = widgets.icon(canvas, way, place, size)
        canvas.click_areas.append(ClickArea(rect.inflate(12, 30), partial(self._scroll, rows)))

    def _point_at(self, number: int, label: str) -> None:
        self._first_for_mouse = self._shown.start
        if number != self.cursor:
            self._cursor, self._label, self._held = number, label, None
            self._app.speakers.play(Cue.MOVE)

    def _scroll(self, step: int) -> None:
        """The cursor moves with the rows, so that it stays in sight."""
        shown, count = self._shown, len(self.rows())
        first = max(0, min(shown.start + step, count - len(shown)))
        self.move_to(max(0, min(self.cursor + (first - shown.start or step), count - 1)))
        self._first_for_mouse, self._shown = first, range(first, first + len(shown))

    def _choose(self, row: Row, step: int) -> None:
        self._app.speakers.play(Cue.SELECT)
        if row.change:
            row.change(step)
        elif row.do:
            row.do()


def _spacing(canvas: Canvas, bar: FRect, rows: list[Row]) -> tuple[list[float], float, float]:
    """Each row's width, and the margins and gap within it. They close up if then all fit."""
    usual = int(bar.height * 0.46)
    tight = [(size, _TIGHT_MARGINS, _TIGHT_GAP) for size in range(usual, SMALLEST_TEXT - 1, -1)]
    roomy = bar.height * 0.46, bar.height, _GAP
    for size, margins, gap in (roomy, *tight, roomy):
        widths = [canvas.text_width(_label(row), size) + margins + gap for row in rows]
        if sum(widths) <= bar.width:
            break
    return widths, margins, gap


def _draw_keys(canvas: Canvas, plank: FRect, flip: str, grab: str) -> None:
    widgets.icon(canvas, "flip", (plank.right - 390, plank.centery), 50)
    widgets.key_cap(canvas, flip, (plank.right - 360, plank.centery), anchor="midleft")
    widgets.icon(canvas, "grab", (plank.right - 190, plank.centery), 50)
    widgets.key_cap(canvas, grab, (plank.right - 160, plank.centery), anchor="midleft")


def _label(row: Row) -> str:
    return _("{action} (hold)").format(action=row.label) if row.long_press else row.label
