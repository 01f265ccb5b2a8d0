"""A toddler gets hold of the keyboard, and of two remotes, gamepads or phones."""

import time
from contextlib import contextmanager
from random import Random

import pygame
import pytest

from jungle_motion.controllers.phones.session import phone_device
from jungle_motion.events import Button, Connected, Control, Lost, Named
from jungle_motion.rules.options import Pack
from tests.controllers.wiimote.support import needs_libcwiid
from tests.names import NAMES
from tests.play.living_room import Buttons
from tests.ui.couch import FLIP_KEYS, GRAB_KEYS, MENU_KEYS, couch
from tests.virtual_gamepads import DUALSHOCK, XBOX, virtual_gamepads
from tests.virtual_wii.models import NUNCHUK, PLUS

KEYS = [*FLIP_KEYS[:4], *GRAB_KEYS[:4], *MENU_KEYS, "enter", "down", "q"]


def open_lobby_row(label):
    return lambda sofa: sofa.choose(label)


def open_results(sofa):
    sofa.deal("out", "1y 4y")
    sofa.until(lambda: sofa.scene_name == "Results", step=0.25)


def open_viewer(sofa):
    open_results(sofa)
    sofa.app.back()
    sofa.choose("Replays")
    sofa.keys("enter", "enter")
    assert sofa.scene_name == "Viewer"


def open_people(*labels):
    def open_them(sofa):
        for name in ("Léa", "Tom", *NAMES[-3:]):
            sofa.store.add_person(name)
        for label in labels:
            sofa.choose(label)

    return open_them


STARTS = {
    "lobby": lambda sofa: None,
    "game": open_lobby_row("Play"),
    "tutorial": open_lobby_row("Tutorial"),
    "settings": open_lobby_row("Settings"),
    "seats": open_lobby_row("Seats"),
    "name picker": open_people(),
    "names for a seat": open_people("Seats", "Monkey · Quick", "My name…"),
    "name entry": open_people("People", "New name…"),
    "records": open_people("People"),
    "one person": open_people("People", "Léa"),
    "results": open_results,
    "viewer": open_viewer,
}


@contextmanager
def keys(_sofa):
    yield lambda _dice: None


@contextmanager
def remotes(sofa):
    both = [sofa.connect(PLUS, NUNCHUK) for _ in range(2)]

    def mash_them(dice):
        for remote in both:
            remote.hand.tap(dice.choice([c for c in Control if c is not Control.FLIP_OR_GRAB]))
            remote.nunchuk.tap(
                dice.choice([Control.FLIP, Control.FLIP_OR_GRAB, Control.UP, Control.LEFT])
            )
            if dice.random() < 0.05:
                mishaps = [remote.hand.swing, remote.drop, remote.sync, remote.sync, remote.plug]
                dice.choice(mishaps)()
            time.sleep(0.005)  # a remote reports one change every 10 ms

    yield mash_them
    for remote in both:
        remote.drop()
    # Their last presses are still on the way.
    sofa.live_until(lambda: all(r.hand.controller not in sofa.hub.connected for r in both))


@contextmanager
def gamepads(_sofa):
    with virtual_gamepads() as plug:
        pads = {make: plug(make) for make in (XBOX, DUALSHOCK)}

        def mash_them(dice):
            make = dice.choice([XBOX, DUALSHOCK])
            part = dice.choice(["a", "a", "b", "start", "dpup", "dpdown", "dpleft", "dpright"])
            pads[make].set(part, dice.randrange(2))
            if dice.random() < 0.01:
                pads[make].unplug()
                pads[make] = plug(make)

        yield mash_them


@contextmanager
def phones(sofa):
    """As their events reach the hub. The way there is fuzzed in the phones' own tests."""
    sofa.hub.add(source := Buttons())
    devices = [phone_device("phone-1", 60), phone_device("phone-2", None)]
    controls = [Control.FLIP, *(Control(c) for c in ("flip", "grab", "pause", "down", "left"))]

    def mash_them(dice):
        t, device, roll = sofa.clock(), dice.choice(devices), dice.random()
        name, control = device.controller, dice.choice(controls)
        if name not in sofa.hub.connected:
            source.events.append(Connected(t, device))
        elif roll < 0.01:
            source.events.append(Lost(t, name))
        elif roll < 0.05:
            source.events.append(Named(t, name, dice.choice(["", *NAMES])))
        else:
            source.events += [Button(t, name, control, down) for down in (True, False)]

    yield mash_them
    source.events += [Lost(sofa.clock(), device.controller) for device in devices]


def mash(sofa, dice, others):
    key = dice.choice(KEYS)
    sofa.post(key, down=True)
    if dice.random() < 0.95:
        sofa.post(key, down=False)
    if dice.random() < 0.01:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    if dice.random() < 0.1:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=dice.choice(dice.choice(NAMES))))
    others(dice)
    seconds = dice.choice([0.01, 0.05, 0.3])
    sofa.frame(seconds) if dice.random() < 0.15 else sofa.tick(seconds)


def find_the_way_home(sofa):
    """With Escape, or else by the pause menu."""
    for key in KEYS:
        sofa.post(key, down=False)
    sofa.app.settings.language = "en"
    sofa.app.apply_settings()
    for _ in range(20):
        if sofa.scene_name in ("Lobby", None):
            return True
        sofa.wait(3.2, step=0.4)
        if getattr(sofa.scene, "pause", None):
            sofa.choose("Leave the game", hold=True)
        else:
            sofa.keys("enter" if sofa.scene_name == "SafetyScene" else "escape")
    return False


def survives(start, seed, presses, kind=keys):
    packs = tuple(pack for pack in Pack if pack is not Pack.CHILDREN)
    with couch(running=kind is remotes, short_game=True, packs=packs, winner_chooses=True) as sofa:
        sofa.keys("z")
        sofa.choose("Add a bot")
        dice = Random(f"{start} {seed}")
        with kind(sofa) as others:
            STARTS[start](sofa)
            for _ in range(presses):
                mash(sofa, dice, others)
        return find_the_way_home(sofa)


@pytest.mark.parametrize("start", STARTS)
def test_mashing_keys_ends_in_no_crash_and_no_dead_end(start):
    assert survives(start, seed=1, presses=250)


OTHER_KINDS = [pytest.param(remotes, marks=needs_libcwiid), gamepads, phones]


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_mashing_other_controllers_ends_in_no_crash_and_no_dead_end(kind):
    assert survives("name picker", seed=1, presses=300, kind=kind)


@pytest.mark.slow
@pytest.mark.parametrize("kind", OTHER_KINDS)
@pytest.mark.parametrize("start", STARTS)
def test_every_scene_survives_mashing_other_controllers(start, kind):
    assert survives(start, seed=2, presses=500, kind=kind)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 8))
@pytest.mark.parametrize("start", STARTS)
def test_every_scene_survives_long_mashing(start, seed):
    assert survives(start, seed, presses=2500, kind=(remotes, keys, gamepads, phones)[seed % 4])
