"""Walks every menu with one kind of controller, and reads the screen at each step."""

import pytest

from jungle_motion.events import Control
from jungle_motion.language import _
from jungle_motion.ui.lobby.more_page import MorePage
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.ui.support import NARROW, WIDE, assert_legible

PAGES = {
    "More…", "Access",
    "Card guide", "Tutorial", "Replays", "Replay", "Viewer", "Settings", "Cards", "Rules",
    "Pace and fairness", "Screen and sound", "Controllers", "Keys", "Press-together test",
    "New keys", "Gamepads", "Phones", "ModePicker", "Seats", "SeatPage", "Who is playing?",
    "People and records",
}  # fmt: skip
WAYS_OUT = [
    "Back", "Play", "Resume", "Quit", "Play on", "Leave the game", "Remove this bot",
    "Remove this seat", "A bot takes over", "Sit out", "My name…", "A new guest",
    "New name…", "Save a bug report", "Someone has left",
]  # fmt: skip


class Keys:
    def __init__(self, couch):
        self.couch = couch
        couch.sit("z")

    def press(self, name):
        self.couch.keys({"confirm": "enter", "pause": "escape"}.get(name, name))

    def hold(self, down):
        self.couch.post("enter", down)


class Remote:
    def __init__(self, couch):
        self.couch, self.hand = couch, couch.connect().hand
        couch.join(self.hand)

    def press(self, name):
        if self.couch.scene_name == "Lobby" and "goes back to your seat" not in self.couch.screen:
            self.couch.tap(self.hand, Control.PAUSE)
        self.couch.tap(self.hand, Control.FLIP if name == "confirm" else Control(name))

    def hold(self, down):
        count = self.couch.heard[self.hand.controller]
        (self.hand.press if down else self.hand.release)(Control.FLIP)
        self.couch.live_until(lambda: self.couch.heard[self.hand.controller] > count)


class Walker:
    def __init__(self, couch, pad):
        self.couch, self.pad = couch, pad
        self.pages, self.stuck = set(), set()

    def press(self, name):
        self.pad.press(name)
        self.couch.frame()
        if self.couch.scene_name in ("MatchScene", "Tutorial", "Viewer"):
            self.couch.frame(0.5)  # The table comes in before any words.
        assert_legible(self.couch.loop.canvas)

    def go_to(self, label):
        menu = self.couch.menu
        for _row in menu.rows():
            if menu.row.label != label:
                self.press("right" if menu.across else "down")
        assert menu.row.label == label

    def choose(self, label):
        self.go_to(_(label))
        self.press("confirm")

    def hold(self, label):
        self.go_to(_(label))
        self.pad.hold(down=True)
        self.couch.wait(1.5)
        self.pad.hold(down=False)

    def walk(self):
        couch, scene, menu = self.couch, self.couch.scene, self.couch.menu
        for label in dict.fromkeys(row.label for row in menu.rows()):
            is_a_name = label == _("Still {name}").format(name=couch.party.players[0].label)
            if (
                is_a_name
                or label in map(_, WAYS_OUT)
                or (label == _("Calibrate") and type(scene) is not MorePage)
            ):
                continue
            self.go_to(label)
            if menu.row.do and menu.row.value:  # "Ready?" would start a game
                continue
            if menu.row.change:
                before = menu.row.value
                self.press("right")
                self.stuck |= {label} if menu.row.value == before else set()
                self.press("left")
                continue
            self.press("confirm")
            if couch.scene is not scene and couch.scene_name != "Lobby":
                self.pages.add(getattr(couch.scene, "title", "") or couch.scene_name)
                if hasattr(couch.scene, "menu") and couch.scene_name != "ModePicker":
                    self.walk()
                self.press("pause")
            if type(scene) is MorePage and couch.scene is not scene:  # It closes behind its rows.
                self.choose("More…")
                scene, menu = couch.scene, couch.menu
            assert couch.scene is scene


@pytest.mark.parametrize(
    ("pad", "language", "size"),
    [
        (Keys, "en", WIDE),
        (Keys, "fr", NARROW),
        pytest.param(Remote, "en", NARROW, marks=needs_libcwiid),
    ],
)
def test_every_menu_works(pad, language, size):
    with couch(size, running=pad is Remote, language=language) as sofa:
        walker = Walker(sofa, pad(sofa))
        walker.choose("Add a bot")
        sofa.deal("out", "1y 4y")
        sofa.until(lambda: sofa.scene_name == "Results", step=0.25)
        sofa.wait(3.1)
        walker.choose("Rematch")
        walker.press("pause")
        sofa.wait(1.5)  # A player's presses count once they have had time to notice the pause.
        walker.walk()
        walker.hold("Leave the game")
        assert sofa.scene_name == "Lobby"
        walker.walk()
        assert walker.pages == PAGES
        assert walker.stuck == {_("Display"), _("Base deck")}  # one screen; the only pack left
        walker.choose("More…")
        walker.hold("Quit")
        assert sofa.app.scenes == []
