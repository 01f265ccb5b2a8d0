"""The only controller drops out in every scene, and is found again."""

import pytest

from jungle_motion.devices import ButtonNames, Device
from jungle_motion.events import Button, Connected, Control, Lost
from jungle_motion.ui.app import Scene
from jungle_motion.ui.settings.gamepads import NewButtons
from jungle_motion.ui.settings.keys import Rebinding
from tests.controllers.wiimote.support import needs_libcwiid
from tests.play.living_room import Buttons
from tests.ui.couch import couch
from tests.ui.test_mashing import STARTS, open_results, open_viewer
from tests.ui.test_mashing_modes import SCREENS

PAD = Device("only", "pad", ButtonNames("A", "B", "Start"), swings=True, arrows=True)
NOT_FOLLOWED = ("Play", "Resume", "Rematch", "Lobby", "Leave", "Remove", "Back", "A bot", "Sit")


def kinds_of_scene(kind=Scene):
    own = [each for each in kind.__subclasses__() if each.__module__.startswith("jungle_motion")]
    return {*own, *(found for each in own for found in kinds_of_scene(each))}


class Tour:
    """Like a Wii Remote, its controller connects only while the game searches."""

    def __init__(self, sofa, visited):
        self.sofa, self.visited = sofa, visited
        sofa.hub.add(source := Buttons())
        self.source = source
        self.send(Connected(sofa.clock(), PAD))
        self.send(*(Button(sofa.clock(), "only", Control.FLIP, down) for down in (True, False)))
        self.explore()  # the safety picture
        sofa.app.back()
        sofa.party.add_bot(sofa.party.host.profile.level)

    def send(self, *events):
        self.source.events += events
        self.sofa.tick(0.02)

    def explore(self):
        """This scene, and any new one that its menu leads to."""
        sofa, app, here = self.sofa, self.sofa.app, self.sofa.scene
        if type(here) in self.visited:
            return
        self.visited.add(type(here))
        self.send(Lost(sofa.clock(), "only"))
        sofa.until(lambda: self.source.searching, patience=3)
        self.send(Connected(sofa.clock(), PAD))
        assert sofa.party.host.controller == "only"
        if match := sofa.evening.match:
            sofa.until(lambda: match.stopped, patience=3)
            sofa.tick()
            assert not match.missing
        rows = sofa.menu.rows() if hasattr(here, "menu") or hasattr(here, "pause") else []
        for row in [*here.host_rows(), rows[-1]] if sofa.scene_name == "Lobby" else rows:
            if row.do and not row.long_press and not row.label.startswith(NOT_FOLLOWED):
                row.do()
                sofa.tick()
                if here not in app.scenes:
                    return
                self.explore()
                while sofa.scene is not here:
                    app.back()


def after_a_duel(sofa):
    sofa.deal("1y 4y", "1o 7o")
    sofa.until(lambda: sofa.verdicts, step=0.25)


def after_a_game(sofa):
    sofa.deal("1y 4y", "1o")
    sofa.until(lambda: sofa.scene_name == "Results", step=0.25)


def before_a_first_game(sofa):
    sofa.app.settings.teach_newcomers = True
    sofa.choose("Play")


def among_the_replays(sofa):
    sofa.choose("Replays")


WAYS_IN = [
    STARTS["names for a seat"],
    *(after_a_duel, after_a_game, before_a_first_game, among_the_replays, STARTS["lobby"]),
    lambda sofa: sofa.app.open(Rebinding(sofa.app, sofa.party, sofa.inputs.keyboard, 0)),
    *SCREENS.values(),
]


def test_a_lost_controller_is_searched_for_and_keeps_its_seat_in_every_scene():
    visited = set()
    for way_in in WAYS_IN:
        with couch(new_evening=True) as sofa:
            tour = Tour(sofa, visited)
            way_in(sofa)
            tour.explore()
    # The demo seats nobody, and a gamepad's new buttons are chosen on the gamepad itself.
    unvisited = {kind.__name__ for kind in kinds_of_scene() - visited if not kind.__subclasses__()}
    assert unvisited <= {"Demo", NewButtons.__name__}


@needs_libcwiid
@pytest.mark.parametrize("way_in", [open_results, open_viewer, STARTS["settings"]])
def test_a_lost_wii_remote_is_searched_for_and_keeps_its_seat(way_in):
    with couch(running=True) as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        sofa.choose("Add a bot")
        way_in(sofa)
        remote.drop()
        sofa.live_until(lambda: not sofa.party.host)
        remote.sync()
        sofa.live_until(lambda: sofa.party.host)
