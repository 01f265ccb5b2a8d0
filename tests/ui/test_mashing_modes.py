"""The toddler reaches the screens of the modes, with each kind of controller in turn."""

import time
from contextlib import contextmanager
from random import Random

import pytest

from jungle_motion.events import Control
from jungle_motion.play.modes.drill import NAME as DRILL
from jungle_motion.ui.modes.drill import DrillResult
from jungle_motion.ui.modes.picker import ModePicker
from jungle_motion.ui.modes.start import show_match, start
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.ui.phones import Guests
from tests.ui.test_mashing import find_the_way_home, mash
from tests.ui.test_modes import cup_after
from tests.virtual_gamepads import BUTTONS, DUALSHOCK, virtual_gamepads
from tests.virtual_wii.models import NUNCHUK, PLUS


def in_mode(name, games=None):
    def open_it(sofa):
        sofa.room.settings.mode = name
        if games is not None:
            cup_after(sofa, games)
        start(sofa.room, sofa.evening)

    return open_it


def open_drill(sofa):
    sofa.room.settings.mode = DRILL
    show_match(sofa.room, sofa.evening, sofa.evening.deal())


def open_drill_result(sofa):
    open_drill(sofa)
    sofa.room.swap(sofa.scene.results())
    assert isinstance(sofa.scene, DrillResult)


SCREENS = {
    "modes": lambda sofa: sofa.room.open(ModePicker(sofa.room)),
    "first standings": in_mode("cup", games=0),
    "standings": in_mode("cup", games=2),
    "ceremony": in_mode("cup", games=3),
    "teams": in_mode("teams"),
    "ladder": in_mode("ladder"),
    "drill intro": in_mode(DRILL),
    "drill": open_drill,
    "drill result": open_drill_result,
}


@contextmanager
def keys(sofa, dice):
    """Like the others, it seats the host, and gives a function that presses something."""
    sofa.keys("z")
    yield lambda: mash(sofa, dice, [])


@contextmanager
def remote(sofa, dice):
    held = sofa.connect(PLUS, NUNCHUK)
    sofa.join(held.hand)

    def press():
        held.hand.tap(dice.choice([c for c in Control if c is not Control.FLIP_OR_GRAB]))
        held.nunchuk.tap(dice.choice([Control.FLIP, Control.FLIP_OR_GRAB, Control.UP]))
        if dice.random() < 0.05:
            held.hand.swing()
        time.sleep(0.02)  # A remote reports one change every 10 ms.

    yield press


@contextmanager
def gamepad(sofa, dice):
    with virtual_gamepads() as plug:
        pad = plug(DUALSHOCK)

        def press(button=None):
            button = button or dice.choice([*BUTTONS.split(), "a", "a"])
            for value in (1, 0):
                pad.set(button, value)
                pad.feel(dice.choice([0, 0, 0, 3]))
                sofa.tick(0.06)

        sofa.wait(0.2)
        press("a")
        yield press


@contextmanager
def phone(sofa, dice):
    with Guests(sofa) as guests:
        sofa.choose("Phones")
        held = guests.arrive()
        sofa.keys("escape")
        controls = ["flip", "flip", "grab", "pause", "up", "down", "left", "right"]
        yield lambda: guests.tap(held, dice.choice(controls))


def survives(controller, seed, presses):
    """Mashing soon leaves a screen, so it is opened again whenever the lobby is reached."""
    dice = Random(seed)
    with couch(running=controller is remote) as sofa, controller(sofa, dice) as press:
        room, lobby = sofa.room, sofa.room.scenes[0]
        assert len(room.party.people) == 1
        sofa.keys("i")
        for open_screen in SCREENS.values():
            while sofa.scene is not lobby:
                room.back()
            for _ in range(presses):
                if sofa.scene is lobby and sofa.evening.party.people:
                    open_screen(sofa)
                press()
                seconds = dice.choice([0.01, 0.1, 0.4])
                sofa.tick(seconds)
                if dice.random() < 0.05:
                    sofa.frame()
            if not find_the_way_home(sofa):
                return False
    return True


def test_mashing_keys_ends_in_no_crash_and_no_dead_end():
    assert survives(keys, seed=1, presses=25)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize(
    "controller", [keys, gamepad, phone, pytest.param(remote, marks=needs_libcwiid)]
)
def test_nor_does_mashing_any_controller_for_longer(controller, seed):
    assert survives(controller, seed, presses=200)
