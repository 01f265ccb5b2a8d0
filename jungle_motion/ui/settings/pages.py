"""The settings, a page for each subject."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from jungle_motion.language import LANGUAGES, N_, _
from jungle_motion.play.party.players import Party
from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.options import Ending, Pack
from jungle_motion.storage.settings import CUSTOM_MODE, Handicaps
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.menus.menu import Row, cycled
from jungle_motion.ui.menus.page import Page
from jungle_motion.ui.settings.bug_report import bug_report_row
from jungle_motion.ui.settings.controllers import ControllersPage
from jungle_motion.ui.settings.gamepads import GamepadsPage
from jungle_motion.ui.settings.keys import KeysPage
from jungle_motion.ui.settings.phones import PhonesPage

_PACKS = {
    Pack.BASE: (N_("Base deck"), N_("18 symbols, with the arrow and colour cards.")),
    Pack.EXTENSION: (N_("Extension"), N_("18 more symbols, with the hands and pass cards.")),
    Pack.EXPERT: (N_("Expert pack"), N_("The nearest look-alikes, with freeze and reverse.")),
    Pack.FIFTH_COLOUR: (N_("Fifth colour"), N_("7 new symbols, blue cards and the chameleon.")),
    Pack.CHILDREN: (N_("Children's deck"), N_("No look-alikes. It is played on its own.")),
}


class SettingsPage(Page):
    def __init__(self, app: App, party: Party, inputs: Inputs, in_game: bool = False) -> None:
        super().__init__(app, party, N_("Settings"))
        self._inputs, self._in_game = inputs, in_game

    def rows(self) -> list[Row]:
        about = _("For the Custom mode. Changing any of them picks that mode.")
        before_the_deal = [
            self._leads_to(N_("Cards"), _for_custom(_cards), about),
            self._leads_to(N_("Rules"), _for_custom(_rules), about),
            self._leads_to(N_("Pace and fairness"), _fairness),
        ]
        app, party, inputs = self.app, self.party, self._inputs
        hub, keyboard = inputs.hub, inputs.keyboard
        feedback = _("If anything keeps you from playing, please send us a bug report.")
        return [
            *([] if self._in_game else before_the_deal),
            self._leads_to(N_("Screen and sound"), _screen),
            self._leads_to(N_("Access"), partial(_access, in_game=self._in_game), feedback),
            Row(_("Controllers"), lambda: app.open(ControllersPage(app, party, hub, keyboard))),
            Row(_("Gamepads"), lambda: app.open(GamepadsPage(app, party, inputs))),
            Row(_("Phones"), lambda: app.open(PhonesPage(app, party, inputs))),
            Row(_("Keys"), lambda: app.open(KeysPage(app, party, keyboard))),
            _choice(app, "language", _("Language"), {"system": _("Automatic"), **LANGUAGES}),
            bug_report_row(hub, app.notices.tell),
        ]

    def _leads_to(self, title: str, rows: Callable[[App], list[Row]], about: str = "") -> Row:
        app = self.app
        return Row(_(title), lambda: app.open(_Subject(app, self.party, title, rows)), help=about)


class _Subject(Page):
    def __init__(
        self, app: App, party: Party, title: str, rows: Callable[[App], list[Row]]
    ) -> None:
        super().__init__(app, party, title)
        self._rows = rows

    def rows(self) -> list[Row]:
        return self._rows(self.app)


def _for_custom(rows: Callable[[App], list[Row]]) -> Callable[[App], list[Row]]:
    """Whoever changes one of these expects to play by it."""

    def change(app: App, row: Row, step: int) -> None:
        if row.change:
            row.change(step)
        if app.settings.mode != CUSTOM_MODE:
            app.settings.mode = CUSTOM_MODE
            app.notices.tell(_("The mode is now Custom."))

    return lambda app: [replace(row, change=partial(change, app, row)) for row in rows(app)]


def _cards(app: App) -> list[Row]:
    def toggle(pack: Pack, _step: int) -> None:
        packs = {pack} if pack is Pack.CHILDREN else set(app.settings.packs) - {Pack.CHILDREN}
        packs = packs - {pack} if pack in app.settings.packs else packs | {pack}
        app.settings.packs = tuple(known for known in Pack if known in packs) or (Pack.BASE,)

    rows = [
        Row(_(name), None, partial(toggle, pack), _on_off()[pack in app.settings.packs], _(about))
        for pack, (name, about) in _PACKS.items()
    ]
    about = _("About six cards each, from fewer symbols, so that duels stay frequent.")
    lively = _("After a few quiet flips, matching cards tend to come up.")
    return [
        *rows,
        _choice(app, "short_game", _("Short game"), _on_off(), about),
        _choice(app, "lively_deal", _("Lively deal"), _on_off(), lively),
    ]


def _rules(app: App) -> list[Row]:
    endings = {Ending.FIRST: _("First to finish"), Ending.TWO_LEFT: _("Two are left")}
    colour = {False: _("The next contest"), True: _("It is covered")}
    return [
        _choice(app, "ending", _("The game ends"), endings),
        _choice(app, "colour_until_covered", _("A colour card lasts until"), colour),
        _choice(
            app,
            "winner_chooses",
            _("The winner chooses"),
            _on_off(),
            _("With several losers, the winner has three seconds to pick who takes the cards."),
        ),
        _choice(
            app,
            "topples",
            _("The totem can topple"),
            _on_off(),
            _("A swing far wilder than your practice grabs is a foul."),
        ),
        _choice(
            app,
            "tug_of_war",
            _("Tug of war"),
            _on_off(),
            _("A dead heat is settled by a tug of war."),
        ),
        _choice(
            app,
            "feints",
            _("Feints"),
            _on_off(),
            _("Out of turn, hold your button and let go: your arm lunges to fool others."),
        ),
        _choice(
            app,
            "two_hands",
            _("Two hands each"),
            _on_off(),
            _("For two players, each with two controllers or two pairs of keys."),
        ),
        _choice(
            app,
            "head_starts",
            _("Head starts"),
            _on_off(),
            _("Slower players get fewer cards and a bubble, and Little ones hearts."),
        ),
    ]


def _fairness(app: App) -> list[Row]:
    flipping = {
        Flipping.BY_HAND: _("By hand"),
        Flipping.NUDGED: _("After a wait"),
        Flipping.AUTOMATIC: _("Automatic"),
    }
    paces = {500: _("Brisk"), 700: _("Normal"), 1200: _("Relaxed"), 2000: _("Slow")}
    modes = {Handicaps.OFF: _("Off"), Handicaps.BY_LEVEL: _("By level")}
    return [
        _choice(
            app,
            "flipping",
            _("Flips"),
            flipping,
            _("The game can flip for a dawdler, or for all. Then one key each is enough."),
        ),
        _choice(app, "pace_ms", _("Pace"), paces, _("The least time between two cards.")),
        _choice(
            app,
            "handicaps",
            _("Handicaps"),
            modes,
            _("Slower players get fewer cards, and a bubble to wait for. Classic has neither."),
        ),
        _choice(
            app,
            "screen_lag_ms",
            _("TV delay"),
            {lag: f"{lag} ms" for lag in range(0, 201, 25)},
            _("How late your TV shows the picture. Its game mode helps too."),
        ),
    ]


def _screen(app: App) -> list[Row]:
    displays = {number: str(number + 1) for number in range(pygame.display.get_num_displays())}
    volumes = {tenths / 10: str(tenths) for tenths in range(11)}
    return [
        _choice(app, "full_screen", _("Full screen"), _on_off()),
        _choice(app, "display", _("Display"), displays),
        _choice(app, "reduced_motion", _("Reduced motion"), _on_off()),
        _choice(app, "card_help", _("Explain special cards"), _on_off()),
        _choice(app, "speech_volume", _("Speech"), volumes),
        _choice(app, "drums_volume", _("Music"), volumes),
        _choice(app, "effects_volume", _("Effects"), volumes),
        _choice(app, "remarks", _("The totem's remarks"), _on_off()),
        _choice(app, "read_menus", _("Read menus aloud"), _on_off()),
        _choice(app, "rumble", _("Rumble"), _on_off()),
    ]


def _access(app: App, in_game: bool) -> list[Row]:
    """Each row says whom it helps. Most are on another page too."""
    abouts = {
        _("Read menus aloud"): _("The totem says each row. All that it says is also written."),
        _("Reduced motion"): _("Nothing sways or flies. Each colour of card has its own border."),
        _("Rumble"): _("A seat’s own menu has its level, a gentler swing, and other buttons."),
        _("Flips"): "",
        _("Pace"): "",
    }
    elsewhere = [*_screen(app), *([] if in_game else _fairness(app))]
    waits = _("Notices, the rule and lessons stay until someone presses a button.")
    teaches = _("Talk newcomers through the lobby, and show them the rule.")
    return [
        _choice(app, "text_waits", _("Text waits for a press"), _on_off(), waits),
        _choice(app, "teach_newcomers", _("Teach newcomers"), _on_off(), teaches),
        *(replace(r, help=abouts[r.label] or r.help) for r in elsewhere if r.label in abouts),
    ]


def _on_off() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}


def _choice(app: App, field: str, label: str, names: Mapping[Any, str], about: str = "") -> Row:
    current = getattr(app.settings, field)

    def change(step: int) -> None:
        setattr(app.settings, field, cycled(list(names), current, step))
        app.apply_settings()

    return Row(label, None, change, names.get(current, str(current)), about)
