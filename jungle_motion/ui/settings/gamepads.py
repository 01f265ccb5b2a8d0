"""Choosing other buttons for a gamepad."""

from functools import partial
from textwrap import shorten

from pygame import FRect

from jungle_motion.controllers.gamepads.pad import Pad
from jungle_motion.controllers.gamepads.source import Gamepads
from jungle_motion.controllers.hub import Hub
from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import INK, RED
from jungle_motion.intents import Intent
from jungle_motion.language import N_, _
from jungle_motion.play.party.players import Party
from jungle_motion.storage.settings import NO_BUTTON
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page
from jungle_motion.ui.sound.cues import Cue

PATIENCE = 10.0  # seconds without a press, which cancel, because the pad has no button left for it
_GREETING = 0.2  # seconds of rumble, to show which pad is meant
_LONGEST_TITLE = 24  # letters
_STEPS: tuple[tuple[widgets.Icon, str], ...] = (
    ("flip", N_("Press the button to flip with")),
    ("grab", N_("Press the button to grab with")),
    ("clock", N_("Press the button to pause with")),
)


class GamepadsPage(Page):
    def __init__(self, app: App, party: Party, inputs: Inputs) -> None:
        super().__init__(app, party, N_("Gamepads"))
        self._inputs = inputs

    def rows(self) -> list[Row]:
        pads = _pads(self._inputs.hub)
        if not pads:
            about = _("Plug a gamepad in, or pair it with this computer.")
            return [Row(_("No gamepad is connected"), help=about)]
        rows = [self._row(number, *each) for number, each in enumerate(pads, 1)]
        return [*rows, Row(_("Restore the usual buttons"), self._restore)]

    def _row(self, number: int, gamepads: Gamepads, pad: Pad) -> Row:
        app, buttons = self.app, pad.button_names
        player = self.party.holding(pad.name)
        title = player.label if player else pad.hardware.title.removeprefix("Nintendo ")
        pause = _("{button} pauses.") if buttons.pause else _("Holding {button} pauses.")
        return Row(
            f"{number}. {shorten(title, _LONGEST_TITLE, placeholder='…')}",
            lambda: app.open(NewButtons(app, self.party, self._inputs, gamepads, pad)),
            keys=(buttons.flip, buttons.grab),
            help=f"{pad.hardware.title}\n{pause.format(button=buttons.pause or buttons.flip)}",
        )

    def _restore(self) -> None:
        for gamepads, pad in _pads(self._inputs.hub):
            gamepads.rebind(pad, None)


class NewButtons(Page):
    def __init__(
        self, app: App, party: Party, inputs: Inputs, gamepads: Gamepads, pad: Pad
    ) -> None:
        super().__init__(app, party, N_("New buttons"))
        self._gamepads, self._pad = gamepads, pad
        self._chosen: list[str] = []
        self._refused = False
        self._asked_at = app.now
        pad.capture = self._take
        if app.settings.rumble:
            inputs.hub.rumble(pad.name, _GREETING)

    def close(self) -> None:
        self._pad.capture = None
        super().close()

    def press(self, intent: Intent, controller: str) -> None:
        if intent in (Intent.BACK, Intent.MENU):
            super().press(intent, controller)

    def update(self) -> None:
        if len(self._chosen) == len(_STEPS):
            flip, grab, pause = self._chosen
            self._gamepads.rebind(self._pad, (flip, grab, pause))
            self.app.back()
        elif self._pad not in self._gamepads.pads or self.app.now > self._asked_at + PATIENCE:
            self.app.back()

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        inside = widgets.panel(canvas, box((1100, 600), area.move(0, 60).midtop, "midtop"))
        step = min(len(self._chosen), len(_STEPS) - 1)
        icon, ask = _STEPS[step]
        canvas.text(self._pad.hardware.title, inside.midtop, 34, INK, "midtop", inside.width)
        widgets.icon(canvas, icon, (inside.centerx, inside.top + 150), 130)
        canvas.text(_(ask), inside.move(0, 20).center, 54, INK, max_width=inside.width)
        note = _("Wait to cancel.")
        if self._refused:
            note = _("That button is taken. Try another.")
        elif step == len(_STEPS) - 1:
            note = _("Or press {button} again, to pause by holding it.")
            note = note.format(button=self._pad.model.label(self._chosen[0]))
        colour = RED if self._refused else INK
        canvas.text(note, inside.move(0, -110).midbottom, 34, colour, "midbottom", inside.width)
        left = 1 - (self.app.now - self._asked_at) / PATIENCE
        widgets.meter(canvas, box((500, 24), inside.move(0, -50).midbottom), left)

    def _take(self, button: str) -> None:
        if len(self._chosen) == 2 and button == self._chosen[0]:
            button = NO_BUTTON
        self._refused, self._asked_at = button in self._chosen, self.app.now
        self.app.speakers.play(Cue.BACK if self._refused else Cue.SELECT)
        if not self._refused and len(self._chosen) < len(_STEPS):
            self._chosen.append(button)


def rebinding_rows(app: App, party: Party, inputs: Inputs, controller: str) -> list[Row]:
    """For a player's own seat: one row if the controller is a gamepad, and otherwise none."""

    def rebind(gamepads: Gamepads, pad: Pad) -> None:
        app.open(NewButtons(app, party, inputs, gamepads, pad))

    return [
        Row(_("Other buttons"), partial(rebind, gamepads, pad))
        for gamepads, pad in _pads(inputs.hub)
        if pad.name == controller
    ]


def _pads(hub: Hub) -> list[tuple[Gamepads, Pad]]:
    sources = (source for source in hub.sources if isinstance(source, Gamepads))
    return [(gamepads, pad) for gamepads in sources for pad in gamepads.pads]
