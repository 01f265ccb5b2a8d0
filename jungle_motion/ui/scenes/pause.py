"""The sheet over a paused game: who is missing, and what can be done."""

from functools import partial

from pygame import FRect

from jungle_motion.language import N_, _
from jungle_motion.play.match import Interruption, Match
from jungle_motion.play.party import Party
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui import widgets
from jungle_motion.ui.art.characters import Mood, draw_animal
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.menu import ROW_PITCH, Menu, Row
from jungle_motion.ui.palette import FADED, INK, RED, TEAL
from jungle_motion.ui.prompts import flip_buttons, one_of_each_kind
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.card_guide import CardGuide
from jungle_motion.ui.scenes.instant_replay import InstantReplay
from jungle_motion.ui.scenes.settings import SettingsPage
from jungle_motion.ui.scenes.stand_ins import StandInsPage

TO_NOTICE = 0.5  # For this many seconds, a flip is still meant for the cards.
_WHY = {
    Interruption.FREEZE: N_("The computer froze or slept, so the game paused."),
    Interruption.LOST_FOCUS: N_("Another window came to the front, so the game paused."),
}


class PauseSheet:
    def __init__(self, room: Room, party: Party, inputs: Inputs, match: Match) -> None:
        self._room, self._party, self._inputs, self._match = room, party, inputs, match
        self.menu = Menu(room, self._rows, party=party)
        self._shown = match.now

    def press(self, intent: Intent, controller: str) -> None:
        match = self._match
        if match.now < self._shown + TO_NOTICE and match.game.seats_at(controller):
            return
        may_take_over = intent is Intent.CONFIRM and controller != self._host_controller
        if may_take_over and match.hand_over(controller):
            self.menu.rewind()
        elif not match.may_end_pause(controller):
            return
        elif intent is Intent.MENU:
            match.play_on()
        else:
            self.menu.press(intent, controller)

    @property
    def _host_controller(self) -> str | None:
        """The host's controller works the menu, even if it has no hand and so is spare."""
        return self._party.host.controller if self._party.host else None

    def _rows(self) -> list[Row]:
        room, party, match = self._room, self._party, self._match
        rows = [Row(_("Play on"), match.play_on)]
        if match.missing:
            rows = [Row(_("Let a bot stand in"), match.stand_in)]
            if (spare := self._host_controller) and not match.game.seats_at(spare):
                take_over = partial(self._hand_over, spare)
                rows.append(Row(_("The host takes over"), take_over, host_only=True))
        referee = match.game.referee
        if contests := [verdict for verdict in referee.ledger.verdicts if verdict.entries]:
            replay = partial(InstantReplay, room, referee.seats, contests)
            rows.append(Row(_("Instant replay"), lambda: room.open(replay())))
        if match.can_undo:
            rows.append(Row(_("Undo the last verdict"), self._undo, host_only=True))
        stand_ins = partial(StandInsPage, room, party, match)
        settings = partial(SettingsPage, room, party, self._inputs, in_game=True)
        return [
            *rows,
            Row(_("Card guide"), lambda: room.open(CardGuide(room, party, match.game.setup))),
            Row(_("Someone has left"), lambda: room.open(stand_ins()), host_only=True),
            Row(_("Settings"), lambda: room.open(settings()), host_only=True),
            Row(_("Leave the game"), room.back, long_press=True, host_only=True),
        ]

    def _hand_over(self, controller: str) -> None:
        self._match.hand_over(controller)
        self.menu.rewind()

    def _undo(self) -> None:
        self._match.undo()
        self._room.notices.tell(_("The last verdict is undone."))
        self.menu.rewind()

    def draw(self, canvas: Canvas) -> None:
        widgets.veil(canvas)
        missing = [self._match.game.referee.seats[hand] for hand in self._match.missing]
        why = self._match.interruption
        news_height = 400 if missing else 70 if why else 0
        menu_height = min(len(self.menu.rows()), 4 if missing else 9) * ROW_PITCH
        sheet = box((1120, 130 + news_height + menu_height), canvas.rect.move(0, 20).center)
        inside = widgets.panel(canvas, sheet)
        title = _("A controller is lost") if missing else _("Paused")
        widgets.banner(canvas, title, sheet.midtop)
        if host := self._party.host:
            whose = _("{name} is the host, and works this menu").format(name=host.label)
            widgets.pill(canvas, whose, sheet.midbottom, 26, TEAL)
        if missing:
            self._draw_missing(
                canvas, FRect(inside.x, inside.y + 30, inside.w, news_height), missing
            )
        elif why:
            canvas.text(_(_WHY[why]), inside.move(0, 70).midtop, 36, INK, max_width=inside.width)
        self.menu.draw(canvas, box((820, menu_height), inside.move(0, -6).midbottom, "midbottom"))

    def _draw_missing(self, canvas: Canvas, area: FRect, seats: list[Seat]) -> None:
        animals = {seat.animal: seat.label for seat in seats}
        step = min(220, area.width / len(animals))
        for number, animal in enumerate(animals):
            x = area.centerx + (number - (len(animals) - 1) / 2) * step
            draw_animal(canvas, animal, (x, area.top + 160), min(160, step), Mood.ASLEEP)
            canvas.text(
                canvas.shortened(animals[animal], step - 6),
                (x, area.top + 186),
                38,
                RED,
                max_width=step - 6,
            )
        lost = {seat.controller for seat in seats}
        first = next(seat for seat in seats if seat.device.cabled_to not in lost)
        in_use = {self._host_controller, *(s.controller for s in self._match.game.referee.seats)}
        free = (device for name, device in self._party.connected.items() if name not in in_use)
        spares = flip_buttons(one_of_each_kind(free))
        lines = [_("Or press {button} on a spare controller.").format(button=spares)]
        verdicts = self._match.game.referee.ledger.verdicts
        if verdicts and verdicts[-1].outcome is Outcome.VOID and verdicts[-1].t > self._shown - 3:
            lines.append(_("The last race does not count: the cards stay."))
        remedy = _(first.device.remedy) or _("Connect it again.")
        canvas.text(remedy, (area.centerx, area.top + 254), 36, INK, max_width=area.width)
        rest = FRect(area.left, area.top + 284, area.width, 90)
        canvas.paragraph("\n".join(lines), rest, 32, FADED, "midtop")
