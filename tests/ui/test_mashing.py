"""A toddler gets hold of the keyboard and two remotes."""

import time
from random import Random

import pygame
import pytest

from jungle_motion.events import Control
from jungle_motion.rules.options import Pack
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import FLIP_KEYS, GRAB_KEYS, MENU_KEYS, couch
from tests.virtual_wii.models import NUNCHUK, PLUS

KEYS = [*FLIP_KEYS[:4], *GRAB_KEYS[:4], *MENU_KEYS, "enter", "down", "q"]


def open_lobby_row(label):
    return lambda sofa: sofa.choose(label)


def open_results(sofa):
    sofa.deal("out", "1y 4y")
    sofa.until(lambda: sofa.scene_name == "Results", step=0.25)


def open_viewer(sofa):
    open_results(sofa)
    sofa.room.back()
    sofa.choose("Replays")
    sofa.keys("enter", "enter")
    assert sofa.scene_name == "Viewer"


STARTS = {
    "lobby": lambda sofa: None,
    "game": open_lobby_row("Play"),
    "tutorial": open_lobby_row("Tutorial"),
    "settings": open_lobby_row("Settings"),
    "seats": open_lobby_row("Seats"),
    "results": open_results,
    "viewer": open_viewer,
}


def mash(sofa, dice, remotes):
    key = dice.choice(KEYS)
    sofa.post(key, down=True)
    if dice.random() < 0.95:
        sofa.post(key, down=False)
    if dice.random() < 0.01:
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    for remote in remotes:
        remote.hand.tap(dice.choice([c for c in Control if c is not Control.FLIP_OR_GRAB]))
        remote.nunchuk.tap(
            dice.choice([Control.FLIP, Control.FLIP_OR_GRAB, Control.UP, Control.LEFT])
        )
        if dice.random() < 0.05:
            dice.choice([remote.hand.swing, remote.drop, remote.sync, remote.sync, remote.plug])()
        time.sleep(0.005)  # a remote reports one change every 10 ms
    seconds = dice.choice([0.01, 0.05, 0.3])
    sofa.frame(seconds) if dice.random() < 0.15 else sofa.tick(seconds)


def find_the_way_home(sofa):
    """With Escape, or else by the pause menu."""
    for key in KEYS:
        sofa.post(key, down=False)
    sofa.room.settings.language = "en"
    sofa.room.apply_settings()
    for _ in range(20):
        if sofa.scene_name in ("Lobby", None):
            return True
        sofa.wait(3.2, step=0.4)
        if sofa.scene_name == "GameScene" and sofa.scene.pause:
            sofa.choose("Leave the game", hold=True)
        else:
            sofa.keys("enter" if sofa.scene_name == "SafetyScene" else "escape")
    return False


def survives(start, seed, presses, with_remotes=False):
    packs = tuple(pack for pack in Pack if pack is not Pack.CHILDREN)
    with couch(running=with_remotes, short_game=True, packs=packs, winner_chooses=True) as sofa:
        remotes = [sofa.connect(PLUS, NUNCHUK) for _ in range(2 * with_remotes)]
        sofa.keys("z")
        sofa.choose("Add a bot")
        STARTS[start](sofa)
        dice = Random(f"{start} {seed}")
        for _ in range(presses):
            mash(sofa, dice, remotes)
        for remote in remotes:
            remote.drop()
        return find_the_way_home(sofa)


@pytest.mark.parametrize("start", STARTS)
def test_mashing_keys_ends_in_no_crash_and_no_dead_end(start):
    assert survives(start, seed=1, presses=400)


@needs_libcwiid
def test_nor_does_mashing_remotes():
    assert survives("lobby", seed=1, presses=300, with_remotes=True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 8))
@pytest.mark.parametrize("start", STARTS)
def test_nor_does_mashing_for_much_longer(start, seed):
    assert survives(start, seed, presses=2500, with_remotes=seed % 3 == 0)
