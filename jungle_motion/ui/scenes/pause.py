"""The sheet over a paused game: who is missing, and what can be done."""

from collections.abc import Callable

from pygame import FRect

from jungle_motion.language import _
from jungle_motion.play.attendance import Attendance
from jungle_motion.play.game import Game
from jungle_motion.referee.game_events import GameEvent, Pause, Resume, Seated, Undo
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui import widgets
from jungle_motion.ui.art.characters import Mood, draw_animal
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.menu import ROW_PITCH, Menu, Row
from jungle_motion.ui.palette import FADED, INK, RED
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.settings import SettingsPage
from jungle_motion.ui.sound.cues import Cue

SETTLED = 1.5  # by then the referee has dealt with whatever it was told
TO_NOTICE = 0.8  # seconds in which a flip is still meant for the cards


class PauseSheet:
    def __init__(
        self,
        room: Room,
        game: Game,
        attendance: Attendance,
        clock: Callable[[], float],
        asked_by: str | None,
    ) -> None:
        """Pauses the game. `clock` tells the game's time."""
        self._room, self._game, self._attendance, self._clock = room, game, attendance, clock
        self.menu = Menu(room, self._rows)
        self.over = False
        self._asked_by = asked_by
        self._since = self._stirred = self._shown = clock()
        self._undone = False
        self._tell(Pause(self._since))

    @property
    def settled(self) -> bool:
        return self._clock() > self._stirred + SETTLED

    def press(self, intent: Intent, controller: str) -> None:
        missing = self._missing
        unaware = controller != self._asked_by and self._clock() < self._shown + TO_NOTICE
        if unaware and self._game.seats_at(controller):
            return
        if missing and intent is Intent.CONFIRM and self._attendance.is_spare(controller):
            self._seat(*self._attendance.hand_over(missing, controller))
        elif intent is Intent.MENU and not missing:
            self._play_on()
        else:
            self.menu.press(intent, controller)

    def update(self, showing: bool) -> None:
        self._shown = self._shown if showing else self._clock()
        for hand, seat in self._attendance.returns():
            self._seat(hand, seat)
        self.menu.update()

    @property
    def _missing(self) -> list[int]:
        return self._attendance.missing(self._game.referee.ledger.table.playing)

    def _rows(self) -> list[Row]:
        room = self._room
        rows = [Row(_("Play on"), self._play_on)]
        if self._missing:
            rows = [Row(_("Let a bot stand in"), self._stand_in)]
        if self._game.referee.ledger.before_verdict and not self._undone:
            rows.append(Row(_("Undo the last verdict"), self._undo, host_only=True))
        return [
            *rows,
            Row(_("Settings"), lambda: room.open(SettingsPage(room, in_game=True)), host_only=True),
            Row(_("Leave the game"), room.back, long_press=True, host_only=True),
        ]

    def _play_on(self) -> None:
        self.over = True
        self._tell(Resume(self._clock()))

    def _undo(self) -> None:
        self._undone = True
        self._tell(Undo(self._clock()))
        self._room.notices.tell(_("The last verdict is undone."))
        self.menu.rewind()

    def _stand_in(self) -> None:
        for hand in self._missing:
            self._seat(*self._attendance.stand_in(hand))

    def _seat(self, hand: int, seat: Seat) -> None:
        self._tell(Seated(self._clock(), hand, seat))
        self._room.speakers.play(Cue.JOIN)
        self.menu.rewind()

    def _tell(self, event: GameEvent) -> None:
        self._stirred = event.t
        self._game.feed(event)

    def draw(self, canvas: Canvas) -> None:
        widgets.veil(canvas)
        missing = [self._game.referee.seats[hand] for hand in self._missing]
        news_height = 400 if missing else 0
        menu_height = len(self.menu.rows()) * ROW_PITCH
        sheet = box((1120, 130 + news_height + menu_height), canvas.rect.move(0, 20).center)
        inside = widgets.panel(canvas, sheet)
        title = _("A controller is lost") if missing else _("Paused")
        widgets.banner(canvas, title, sheet.midtop)
        if missing:
            self._draw_missing(
                canvas, FRect(inside.x, inside.y + 30, inside.w, news_height), missing
            )
        self.menu.draw(canvas, box((820, menu_height), inside.move(0, -6).midbottom, "midbottom"))

    def _draw_missing(self, canvas: Canvas, area: FRect, seats: list[Seat]) -> None:
        animals = list(dict.fromkeys(seat.animal for seat in seats))
        step = min(220, area.width / len(animals))
        for number, animal in enumerate(animals):
            x = area.centerx + (number - (len(animals) - 1) / 2) * step
            draw_animal(canvas, animal, (x, area.top + 160), min(160, step), Mood.ASLEEP)
            canvas.text(animal.label, (x, area.top + 186), 38, RED, max_width=step - 6)
        lost = {seat.controller for seat in seats}
        first = next(seat for seat in seats if seat.device.cabled_to not in lost)
        lines = [_("Or press flip on a spare controller.")]
        verdicts = self._game.referee.ledger.verdicts
        if verdicts and verdicts[-1].outcome is Outcome.VOID and verdicts[-1].t > self._since - 3:
            lines.append(_("The last race does not count: the cards stay."))
        remedy = _(first.device.remedy) or _("Connect it again.")
        canvas.text(remedy, (area.centerx, area.top + 254), 36, INK, max_width=area.width)
        rest = FRect(area.left, area.top + 284, area.width, 90)
        canvas.paragraph("\n".join(lines), rest, 32, FADED, "midtop")
