"""The code that lets phones in, and the host's say over who stays."""

from pygame import FRect

from jungle_motion.controllers.phones import addresses
from jungle_motion.controllers.phones.roster import RemovedPhone
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import CREAM, FADED, INK, PARCHMENT, RED
from jungle_motion.drawing.qr_code import draw_code
from jungle_motion.language import N_, _
from jungle_motion.names import short_name
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.menus.menu import Menu, Row, cycled
from jungle_motion.ui.menus.page import Page

_WIDEST, _CODE_WIDTH, _GUESTS, _NOTE, _GAP = 1560, 640, 170, 170, 14


class PhonesPage(Page):
    def __init__(self, app: App, party: Party, inputs: Inputs) -> None:
        """Opening it turns phones on."""
        super().__init__(app, party, N_("Phones"))
        # The way out comes first, because a new host's thumb is still pressing flip.
        self.menu = Menu(app, self.rows)
        self._phones, self._serve = inputs.phones, inputs.serve_phones
        self._addresses = addresses.local_addresses()
        app.settings.phones = True
        app.save()  # Phones that take a seat from this page must find the game after a crash.
        if not self._phones.server:
            self._serve()

    def rows(self) -> list[Row]:
        phones = self._phones
        rows = [Row(self.way_out, self.app.back, help=phones.health().remedy or "")]
        if phones.fault:
            rows.append(Row(_("Try again"), self._serve))
        if len(self._addresses) > 1:
            rows.append(self._network_row())
        if phones.server:
            about = _("The old code lets nobody else in. Phones that have joined stay.")
            rows.append(Row(_("Change the code"), phones.roster.change_code, help=about))
            rows += map(self._removal_row, phones.roster.controllers())
            rows += map(self._return_row, phones.roster.removed())
        about = _("The game stops listening to the network, until you choose Phones again.")
        return [*rows, Row(_("Turn phones off"), self._turn_off, help=about, long_press=True)]

    def _network_row(self) -> Row:
        adapters = {address.host: address.adapter for address in self._addresses}
        current = self._phones.host or ""

        def change(step: int) -> None:
            self.app.settings.phones_address = cycled(list(adapters), current, step)
            self._serve()

        about = _("This is {adapter}. Choose the one on the guests' Wi-Fi, and scan again.")
        return Row(
            _("Network"), None, change, current, about.format(adapter=adapters.get(current, "?"))
        )

    def _removal_row(self, controller: str) -> Row:
        player = self.party.holding(controller)

        def remove() -> None:
            self._phones.remove(controller)
            if player:
                self.party.leave(player)
            self.menu.rewind()

        name = player.label if player else f"…{controller[-4:]}"
        about = _("This phone stays out tonight, unless you let it back in. The code changes too.")
        return Row(_("Remove {name}").format(name=name), remove, help=about, long_press=True)

    def _return_row(self, phone: RemovedPhone) -> Row:
        def let_back() -> None:
            self._phones.roster.let_back(phone)
            self.menu.rewind()

        unnamed = phone.animal.label if phone.animal else f"…{phone.controller[-4:]}"
        label = _("Let {name} back in").format(name=short_name(phone.name) or unnamed)
        about = _("This phone was removed at {time}. It will need no code.")
        return Row(label, let_back, help=about.format(time=f"{phone.at.astimezone():%H:%M}"))

    def _turn_off(self) -> None:
        self.app.settings.phones = False
        self._serve()
        self.app.back()

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        body = box((min(area.width, _WIDEST), area.height), area.midtop, "midtop")
        self._draw_invitation(canvas, FRect(body.topleft, (_CODE_WIDTH, body.height)))
        side = box((body.width - _CODE_WIDTH - 40, body.height), body.topright, "topright")
        guests = widgets.slab(canvas, FRect(side.topleft, (side.width, _GUESTS)), PARCHMENT)
        self._draw_guests(canvas, guests)
        rows = FRect(side.left + 20, side.top + _GUESTS + 2 * _GAP, side.width - 90, 0)
        rows.height = side.bottom - _NOTE - _GAP - rows.top
        self.menu.draw(canvas, rows)
        if explanation := self.menu.row.help:
            note = box((side.width, _NOTE), side.midbottom, "midbottom")
            canvas.paragraph(explanation, widgets.slab(canvas, note, PARCHMENT), 30, INK)

    def _draw_invitation(self, canvas: Canvas, area: FRect) -> None:
        url, fault = self._phones.url, self._phones.fault
        square = FRect(area.topleft, (area.width, area.width))
        if url:
            draw_code(canvas, square, url)
            below = FRect(area.left, square.bottom + _GAP, area.width, _NOTE)
            inside = widgets.slab(canvas, box(below.size, area.midbottom, "midbottom"), CREAM)
            canvas.keep_clear.append(inside)
            ask = _("Scan it with your camera, or type")
            canvas.text(ask, inside.move(0, -36).center, 32, FADED, max_width=inside.width)
            short = url.removeprefix("http://")
            canvas.text(short, inside.move(0, 24).center, 46, INK, max_width=inside.width)
        elif fault:
            inside = widgets.panel(canvas, square)
            widgets.icon(canvas, "unplugged", (inside.centerx, inside.top + 110), 160)
            words = FRect(inside.left + 10, inside.top + 210, inside.width - 20, 180)
            canvas.paragraph(fault.cause, words, 38, RED, heavy=True)
            canvas.paragraph(fault.remedy, words.move(0, 180), 34, INK, "midtop")

    def _draw_guests(self, canvas: Canvas, area: FRect) -> None:
        """A phone with a seat is its animal, and one without is only a phone."""
        names, connected = self._phones.roster.controllers(), self._phones.roster.connected()
        if not names:
            canvas.paragraph(
                _("No phone has joined yet.\nThere is nothing to install."), area, 34, INK
            )
        pitch = min(area.height, area.width / max(1, len(names)))
        for number, name in enumerate(names):
            spot = area.centerx + (number - (len(names) - 1) / 2) * pitch, area.centery
            if (player := self.party.holding(name)) and player in self.party.players:
                mood = Mood.WAVING if name in connected else Mood.ASLEEP
                draw_animal(canvas, player.animal, spot, pitch, mood, "center")
            else:
                widgets.icon(
                    canvas, "phone" if name in connected else "unplugged", spot, pitch * 0.7
                )
