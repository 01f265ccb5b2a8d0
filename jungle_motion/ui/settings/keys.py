"""Rebinding the players' keys, and finding out whether the keyboard blocks some together."""

from functools import partial

from pygame import FRect

from jungle_motion.controllers.keyboard import Keyboard, pair_name
from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import INK, LEAF, PARCHMENT, RED
from jungle_motion.intents import Intent
from jungle_motion.language import N_, _
from jungle_motion.play.party.players import Party
from jungle_motion.storage.settings import DEFAULT_KEYS, Settings
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import ROW_PITCH, Row
from jungle_motion.ui.menus.page import Page
from jungle_motion.ui.sound.cues import Cue


class KeysPage(Page):
    def __init__(self, app: App, party: Party, keyboard: Keyboard) -> None:
        super().__init__(app, party, N_("Keys"))
        self._keyboard = keyboard

    def rows(self) -> list[Row]:
        app, party, keyboard = self.app, self.party, self._keyboard
        pairs = [
            Row(
                _("Pair {number}").format(number=number + 1),
                partial(lambda number: app.open(Rebinding(app, party, keyboard, number)), number),
                keys=labels,
            )
            for number, labels in enumerate(map(keyboard.labels, keyboard.pairs))
        ]
        about = _("Many keyboards cannot tell three keys that are down at once.")
        test = partial(PressTogether, app, party, keyboard)
        return [
            Row(_("Press-together test"), lambda: app.open(test()), help=about),
            *pairs,
            Row(_("Restore the usual keys"), lambda: _bind(app.settings, keyboard, DEFAULT_KEYS)),
        ]


class Rebinding(Page):
    def __init__(self, app: App, party: Party, keyboard: Keyboard, pair: int) -> None:
        super().__init__(app, party, N_("New keys"))
        self._keyboard, self._pair = keyboard, pair
        self._chosen: list[str] = []
        self._refused = False
        keyboard.capture = self._take

    def close(self) -> None:
        self._keyboard.capture = None
        super().close()

    def update(self) -> None:
        if len(self._chosen) == 2:
            pairs = list(self.app.settings.keys)
            pairs[self._pair] = (self._chosen[0], self._chosen[1])
            _bind(self.app.settings, self._keyboard, tuple(pairs))
            self.app.back()

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        inside = widgets.panel(canvas, box((1100, 460), area.move(0, 80).midtop, "midtop"))
        widgets.icon(
            canvas, "grab" if self._chosen else "flip", (inside.centerx, inside.top + 80), 130
        )
        ask = _("Press the key to grab with") if self._chosen else _("Press the key to flip with")
        canvas.text(ask, inside.move(0, 20).center, 54, INK, max_width=inside.width)
        note = (
            _("That key is taken, or unfit. Try another.") if self._refused else _("Esc cancels.")
        )
        colour = RED if self._refused else INK
        canvas.text(note, inside.move(0, -40).midbottom, 34, colour, "midbottom", inside.width)

    def _take(self, key: str | None) -> None:
        others = (pair for n, pair in enumerate(self.app.settings.keys) if n != self._pair)
        self._refused = key is None or key in self._chosen or any(key in pair for pair in others)
        self.app.speakers.play(Cue.BACK if self._refused else Cue.SELECT)
        if key and not self._refused and len(self._chosen) < 2:
            self._chosen.append(key)


class PressTogether(Page):
    def __init__(self, app: App, party: Party, keyboard: Keyboard) -> None:
        super().__init__(app, party, N_("Press-together test"))
        seated = [p.controller for p in party.players if p.controller in keyboard.pairs]
        self._pairs = seated if len(seated) > 1 else list(map(pair_name, range(len(DEFAULT_KEYS))))
        self._keyboard, self._most = keyboard, 0

    def press(self, intent: Intent, controller: str) -> None:
        if controller not in self._keyboard.pairs:
            super().press(intent, controller)

    def update(self) -> None:
        self._most = max(self._most, sum(map(self._is_down, self._pairs)))

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        inside = widgets.panel(canvas, box((1280, 620), area.move(0, 30).midtop, "midtop"))
        ask = _(
            "Hold all the grab keys down together. If one stays dark, choose another key for it."
        )
        canvas.paragraph(ask, FRect(inside.topleft, (inside.width, 170)).inflate(-60, 0), 40, INK)
        for number, pair in enumerate(self._pairs):
            x = inside.centerx + (number - (len(self._pairs) - 1) / 2) * 148
            tile = box((136, 136), (x, inside.centery))
            widgets.slab(canvas, tile, LEAF if self._is_down(pair) else PARCHMENT)
            labels = self._keyboard.labels(pair) or ("", "")
            canvas.text(labels[1], tile.center, 60, INK, max_width=110)
            if self._is_down(pair):
                widgets.tick(canvas, tile.topright, 48)
        best = _("Most at once: {most} of {all}").format(most=self._most, all=len(self._pairs))
        canvas.text(best, inside.move(0, -50).midbottom, 48, INK, "midbottom", inside.width)
        self.menu.draw(canvas, box((420, ROW_PITCH), area.midbottom, "midbottom"))

    def _is_down(self, pair: str) -> bool:
        return self._keyboard.pairs[pair][1] in self._keyboard.held


def _bind(settings: Settings, keyboard: Keyboard, pairs: tuple[tuple[str, str], ...]) -> None:
    settings.keys = pairs
    keyboard.bind(pairs)
