"""The sheet over a paused game: who is missing, and what can be done."""

from functools import partial

from pygame import FRect

from jungle_motion.button_names import flip_buttons, one_of_each_kind
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import FADED, INK, RED, TEAL
from jungle_motion.drawing.qr_code import draw_code
from jungle_motion.gamekit.kind import game_named
from jungle_motion.intents import Intent
from jungle_motion.language import N_, Phrase, _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.match import Interruption, Match
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.reception import Reception
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.stand_ins import StandInsPage
from jungle_motion.ui.menus.menu import ROW_PITCH, Menu, Row
from jungle_motion.ui.replays.instant_replay import InstantReplay
from jungle_motion.ui.settings.pages import SettingsPage
from jungle_motion.ui.teaching.card_guide import CardGuide

TO_NOTICE = 0.5  # For this many seconds, a flip is still meant for the cards.
_CODE = 300  # A phone that has lost the page finds it again by this.
_WHY = {
    Interruption.FREEZE: N_("The computer froze or slept, so the game paused."),
    Interruption.LOST_FOCUS: N_("Another window came to the front, so the game paused."),
}


class PauseSheet:
    def __init__(
        self, app: App, reception: Reception, party: Party, inputs: Inputs, match: Match
    ) -> None:
        self._app, self._party, self._inputs, self._match = app, party, inputs, match
        self._reception = reception
        self.menu = Menu(app, self._rows, party=party)
        self._shown = match.now
        self._pressed_by = ""

    def prompt(self, controller: str) -> Prompt:
        match, host = self._match, self._party.host
        if self._too_soon_for(controller):
            return Prompt(Phrase("The game is paused"), "none")
        if match.asked_to_undo in match.hands_of(controller):
            return Prompt(Phrase("Undo the last verdict? Press Flip to agree."), "menus")
        if match.may_end_pause(controller):
            row = self.menu.prompt(controller).line
            return Prompt(Phrase("{news} {row}", news=self._why, row=row))
        if self._may_lend(controller):
            lend = Phrase("Flip: lend them this phone")
            return Prompt(Phrase("{news} {row}", news=self._why, row=lend), "flip")
        who = Phrase("{name} is the host.", name=host.called) if host else ""
        return Prompt(Phrase("{news} {row}", news=self._why, row=who), "none")

    @property
    def _why(self) -> Phrase:
        seats = self._match.game.referee.seats
        if missing := tuple(dict.fromkeys(seats[hand].called for hand in self._match.missing)):
            return Phrase("Waiting for {names}.", names=missing)
        if (hand := self._match.asked_to_undo) is not None:
            return Phrase("Waiting for {names}.", names=seats[hand].called)
        return Phrase("Paused.")

    def press(self, intent: Intent, controller: str) -> None:
        match = self._match
        if self._too_soon_for(controller):
            return
        if intent is Intent.CONFIRM and match.agree_to_undo(controller):
            self._tell_of_the_undo()
        elif match.may_end_pause(controller):
            self._pressed_by = controller
            if intent is Intent.MENU:
                match.play_on()
            else:
                self.menu.press(intent, controller)
        elif intent is Intent.CONFIRM and (lender := self._may_lend(controller)):
            self._offer_to_lend(lender)

    def _too_soon_for(self, controller: str) -> bool:
        return self._match.now < self._shown + TO_NOTICE and bool(self._match.hands_of(controller))

    def _may_lend(self, controller: str) -> Player | None:
        """Someone who is seated but not in this game may, while a hand has no controller."""
        is_wanted = self._match.missing and not self._match.hands_of(controller)
        return self._party.holding(controller) if is_wanted else None

    def _rows(self) -> list[Row]:
        app, party, match = self._app, self._party, self._match
        rows = [Row(_("Play on"), match.play_on)]
        if match.missing:
            rows = [Row(_("Let a bot stand in"), match.stand_in)]
            if party.host and (lender := self._may_lend(party.host.controller)):
                lend = partial(self._offer_to_lend, lender)
                rows.append(Row(_("Lend the host's controller"), lend, host_only=True))
        referee = match.game.referee
        if contests := [verdict for verdict in referee.ledger.verdicts if verdict.entries]:
            replay = partial(InstantReplay, app, referee.seats, contests)
            rows.append(Row(_("Instant replay"), lambda: app.open(replay())))
        if match.asked_to_undo is not None:
            rows.append(Row(_("Let the verdict stand"), match.let_it_stand, host_only=True))
        elif match.can_undo:
            rows.append(Row(_("Undo the last verdict"), self._undo, host_only=True))
        stand_ins = partial(StandInsPage, app, party, match)
        settings = partial(SettingsPage, app, party, self._inputs, in_game=True)
        if game_named(match.game.setup.game).has_a_deck:
            guide = partial(CardGuide, app, party, match.game.setup)
            rows.append(Row(_("Card guide"), lambda: app.open(guide())))
        return [
            *rows,
            Row(_("Someone has left"), lambda: app.open(stand_ins()), host_only=True),
            Row(_("Settings"), lambda: app.open(settings()), host_only=True),
            Row(_("Leave the game"), app.back, long_press=True, host_only=True),
        ]

    def _offer_to_lend(self, lender: Player) -> None:
        self._reception.kept_seats.offer_to_lend(lender)
        self.menu.rewind()

    def _undo(self) -> None:
        self._match.undo()
        if self._match.asked_to_undo is None or self._match.agree_to_undo(self._pressed_by):
            self._tell_of_the_undo()

    def _tell_of_the_undo(self) -> None:
        self._app.notices.tell(_("The last verdict is undone."))
        self.menu.rewind()

    @property
    def _news(self) -> str | None:
        match = self._match
        if match.asked_to_undo is None:
            return _(_WHY[match.interruption]) if match.interruption else None
        seat = match.game.setup.seats[match.asked_to_undo]
        line = _("{name}: press {button} if you agree to undo the last verdict.")
        return line.format(name=seat.label, button=flip_buttons([seat.device]))

    def draw(self, canvas: Canvas) -> None:
        widgets.veil(canvas)
        missing = [self._match.game.referee.seats[hand] for hand in self._match.missing]
        why = self._news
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
            if (url := self._inputs.phones.url) and any(s.device.has_screen for s in missing):
                side = min(_CODE, canvas.safe.right - sheet.right + 100)
                draw_code(canvas, box((side, side), canvas.safe.bottomright, "bottomright"), url)
        elif why:
            canvas.text(why, inside.move(0, 70).midtop, 36, INK, max_width=inside.width)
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
        party, match = self._party, self._match
        free = (d for name, d in party.connected.items() if not match.hands_of(name))
        spares = flip_buttons(one_of_each_kind(d for d in free if not party.holding(d.controller)))
        lines = [_("Or press {button} on a spare controller.").format(button=spares)] * bool(spares)
        verdicts = self._match.game.referee.ledger.verdicts
        if verdicts and verdicts[-1].outcome is Outcome.VOID and verdicts[-1].t > self._shown - 3:
            lines.append(_("The last race does not count: the card goes back."))
        remedy = _(first.device.remedy) or _("Connect it again.")
        canvas.text(remedy, (area.centerx, area.top + 254), 36, INK, max_width=area.width)
        rest = FRect(area.left, area.top + 284, area.width, 90)
        canvas.paragraph("\n".join(lines), rest, 32, FADED, "midtop")
