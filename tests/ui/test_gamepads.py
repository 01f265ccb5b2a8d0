"""Gamepads in the whole game: seats, prompts, rebinding and pausing."""

import math
from contextlib import contextmanager

import pygame
import pytest

from jungle_motion.controllers.gamepads.duplicates import TOGETHER
from jungle_motion.controllers.held_flip import HOLD
from jungle_motion.storage.store import Store
from jungle_motion.ui.settings.gamepads import PATIENCE
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import NARROW, assert_legible
from tests.virtual_gamepads import (
    ARCADE_STICK,
    DUALSHOCK,
    LEFT_JOY_CON,
    RIGHT_JOY_CON,
    XBOX,
    virtual_gamepads,
)

REPORT = 0.015  # seconds
DUEL, NO_MATCH = ("1y 4y", "1o 7o"), ("1y 4y", "7o 10o")


class PadCouch:
    """Its pads stream whenever the clock moves."""

    def __init__(self, seated, plug):
        self.couch, self.app, self._plug = seated, seated.app, plug
        self.pads, self._thrusts = [], {}
        self._tick, seated.tick = seated.tick, self._stream

    def plug(self, make, **facts):
        self.pads.append(pad := self._plug(make, **facts))
        self.couch.wait(0.2)
        return pad

    def unplug(self, pad):
        self.pads.remove(pad)
        pad.unplug()
        self.couch.tick()

    def tap(self, pad, *parts):
        for part in parts:
            for value in (1, -1 if "trigger" in part else 0):
                pad.set(part, value)
                self.couch.tick(TOGETHER)

    def join(self, pad, flip):
        self.tap(pad, flip)
        if self.couch.scene_name == "SafetyScene":
            self.couch.wait(3)
            self.tap(pad, flip)
        self.couch.sit()

    def choose_at_seat(self, pad, label):
        (seat,) = self.couch.scene.seats.values()
        for _ in range([row.label for row in seat.menu.rows()].index(label)):
            self.tap(pad, "dpdown")
        self.tap(pad, "a")

    def saved_buttons(self):
        self.couch.store.wait()
        return Store(pytest.fail).settings.gamepad_buttons

    def thrust(self, pad, delay=0.0):
        self._thrusts[pad] = self.couch.clock() + delay

    def _stream(self, seconds=0.0):
        for _ in range(math.ceil(seconds / REPORT)):
            for pad in (pad for pad in self.pads if pad.make.moves):
                since = self.couch.clock() - self._thrusts.get(pad, math.inf)
                for n in (1, 2, 3):
                    share = min(1, max(0, (since + n * REPORT / 3) / 0.25))
                    pad.feel(3 * math.sin(math.tau * share))
            self._tick(REPORT)
        if not seconds:
            self._tick()


@contextmanager
def pad_couch(**settings):
    with couch(**settings) as seated:
        if pygame.joystick.get_count():
            pytest.skip("a real joystick is plugged in")
        with virtual_gamepads() as plug:
            yield PadCouch(seated, plug)


@pytest.mark.parametrize("quicker", [0, 1])
def test_two_joy_cons_are_two_players_and_the_earlier_swing_wins(quicker):
    with pad_couch() as pads:
        game, both = pads.couch, [pads.plug(LEFT_JOY_CON), pads.plug(RIGHT_JOY_CON)]
        flips = dict(zip(both, ("dpright", "b"), strict=True))
        for pad, flip in flips.items():
            pads.join(pad, flip)
        game.deal(*DUEL)
        for pad, flip in flips.items():
            game.until(lambda: game.playing)
            game.wait(0.8)
            pads.tap(pad, flip)
        game.wait(0.4)
        pads.thrust(both[quicker])
        pads.thrust(both[1 - quicker], delay=0.02)
        game.until(lambda: game.verdicts, patience=3)
        assert game.verdicts[0].hand == quicker
        assert [pad.player for pad in both] == [0, 1]


def test_pads_that_come_back_in_the_other_order_keep_their_seats():
    serials = ("00-11-22-33-44-01", "00-11-22-33-44-02")
    with pad_couch() as pads:
        for pad in [pads.plug(DUALSHOCK, serial=serial) for serial in serials]:
            pads.join(pad, "a")
        pads.couch.deal(*DUEL)
        for pad in list(pads.pads):
            pads.unplug(pad)
        pads.couch.wait(1)
        assert "A controller is lost" in pads.couch.screen
        back = [pads.plug(DUALSHOCK, serial=serial) for serial in reversed(serials)]
        assert "A controller is lost" not in pads.couch.screen
        assert [pad.player for pad in back] == [1, 0]


def test_a_pad_shown_twice_takes_one_seat():
    with pad_couch() as pads:
        real, copy = pads.plug(DUALSHOCK), pads.plug(XBOX)
        copy.set("a", 1)
        pads.tap(real, "a")
        pads.couch.wait(0.2)
        assert [player.device.buttons.flip for player in pads.couch.party.players] == ["✕"]


@pytest.mark.parametrize(
    ("make", "flip", "pause", "hints"),
    [
        (XBOX, "a", "start", ("Start for this menu", "Start goes back")),
        (DUALSHOCK, "a", "start", ("Options for this menu", "Options goes back")),
        (LEFT_JOY_CON, "dpup", "back", ("− for this menu", "− goes back")),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_the_lobby_names_the_hosts_own_buttons(make, flip, pause, hints):
    with pad_couch() as pads:
        pads.join(pad := pads.plug(make), flip)
        assert hints[0] in pads.couch.screen
        pads.tap(pad, pause)
        assert hints[1] in pads.couch.screen


def test_new_buttons_are_chosen_at_the_seat_and_kept():
    with pad_couch() as pads:
        pads.join(pad := pads.plug(XBOX), "a")
        pads.choose_at_seat(pad, "Other buttons")
        pads.tap(pad, "y", "y")
        assert "That button is taken" in pads.couch.screen
        pads.tap(pad, "righttrigger", "y")
        assert "hold Y for this menu" in pads.couch.screen
        assert pads.saved_buttons() == (("045e:028e", "y", "righttrigger", "none"),)
        for label in ("Settings", "Gamepads", "Restore the usual buttons", "Back"):
            pads.couch.choose(label)
        assert pads.saved_buttons() == ()


def test_pads_with_one_long_name_can_each_be_read_and_chosen():
    with pad_couch(size=NARROW) as pads:
        make = ARCADE_STICK._replace(name="Wonderworks Incorporated Generic USB Game Joystick")
        _first, second = pads.plug(make), pads.plug(make)
        for label in ("Settings", "Gamepads"):
            pads.couch.choose(label)
        pads.couch.frame()
        assert_legible(pads.couch.loop.canvas)
        pads.couch.keys("down", "enter")
        pads.tap(second, "4")
        assert "to grab with" in pads.couch.screen


@pytest.mark.parametrize("how", ["wait", "unplug", "escape"])
def test_a_rebinding_that_is_left_half_done_changes_nothing(how):
    with pad_couch() as pads:
        pads.join(pad := pads.plug(XBOX), "a")
        pads.choose_at_seat(pad, "Other buttons")
        pads.tap(pad, "y")
        if how == "wait":
            pads.couch.wait(PATIENCE + 0.1)
        elif how == "unplug":
            pads.unplug(pad)
        else:
            pads.couch.keys("escape")
        assert (pads.couch.scene_name, pads.app.settings.gamepad_buttons) == ("Lobby", ())


@pytest.mark.parametrize("holder", ["keys", "pad"])
def test_holding_flip_pauses_a_game(holder):
    with pad_couch() as pads:
        game, pad = pads.couch, pads.plug(ARCADE_STICK._replace(buttons="1 2"))
        game.keys(FLIP_KEYS[0])
        pads.join(pad, "1")
        game.deal(*NO_MATCH)
        game.until(lambda: game.playing)
        if holder == "keys":
            game.post(FLIP_KEYS[0], down=True)
        else:
            pad.set("1", 1)
        game.wait(HOLD - 0.7)
        assert "Paused" not in game.screen
        game.wait(2)
        assert "Paused" in game.screen


def test_a_key_that_is_held_in_the_lobby_does_not_leave_its_seat():
    with couch() as game:
        game.post(FLIP_KEYS[0], down=True)
        game.wait(HOLD + 0.1)
        game.post(FLIP_KEYS[0], down=False)
        game.keys(FLIP_KEYS[0])
        assert [player.ready for player in game.party.players] == [True]


def test_a_pad_that_dies_with_flip_down_finishes_no_long_press():
    with pad_couch() as pads:
        game, pad = pads.couch, pads.plug(DUALSHOCK)
        pads.join(pad, "a")
        game.choose("Phones")
        pads.tap(pad, "dpup")
        assert game.menu.row.label == "Turn phones off"
        pad.set("a", 1)
        game.tick(0.05)
        assert game.menu.held_share > 0
        pads.pads.remove(pad)  # It falls silent, and SDL has not noticed yet.
        game.wait(1.5)
        assert game.phones.server
