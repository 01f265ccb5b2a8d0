import pygame
import pytest

from jungle_motion.controllers.held_flip import HOLD
from jungle_motion.devices import ButtonNames
from jungle_motion.events import Button, Control
from tests.virtual_gamepads import (
    ARCADE_STICK,
    DUALSENSE,
    DUALSHOCK,
    LEFT_JOY_CON,
    RIGHT_JOY_CON,
    SWITCH_PRO,
    XBOX,
)

FLIP, GRAB, PAUSE = Control.FLIP, Control.GRAB, Control.PAUSE
SIDEWAYS_JOY_CON = XBOX._replace(name="Joy-Con (R)", ids=RIGHT_JOY_CON.ids)
TWO_BUTTONS = ARCADE_STICK._replace(buttons="1 2")


def names(bench, pad):
    bench.events()
    return bench.hub.connected[pad.name].buttons


@pytest.mark.parametrize(
    ("make", "printed", "parts"),
    [
        (XBOX, ("A", "B", "Start"), "a b start"),
        (DUALSHOCK, ("✕", "○", "Options"), "a b start"),
        (DUALSENSE, ("✕", "○", "Options"), "a b start"),
        (SWITCH_PRO, ("B", "A", "+"), "a b start"),
        (LEFT_JOY_CON, ("▶", "ZL", "−"), "dpright lefttrigger back"),
        (RIGHT_JOY_CON, ("A", "ZR", "+"), "b righttrigger start"),
        (SIDEWAYS_JOY_CON, ("▼", "▶", "+/−"), "a b start"),
        (ARCADE_STICK, ("1", "2", "10"), "1 2 10"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_pad_plays_with_the_buttons_that_it_names(bench, make, printed, parts):
    pad = bench.connect(make)
    assert names(bench, pad) == ButtonNames(*printed)
    for part, control in zip(parts.split(), (FLIP, GRAB, PAUSE), strict=True):
        assert bench.set(pad, part, 1) == [(control, True)]
        assert bench.set(pad, part, -1 if "trigger" in part else 0) == [(control, False)]


@pytest.mark.parametrize(
    ("make", "part", "value", "control"),
    [
        (XBOX, "leftshoulder", 1, GRAB),
        (XBOX, "rightshoulder", 1, GRAB),
        (XBOX, "y", 1, Control.SPARE_2),
        (XBOX, "dpleft", 1, Control.LEFT),
        (XBOX, "back", 1, None),
        (XBOX, "rightx", 1, None),
        (LEFT_JOY_CON, "dpup", 1, FLIP),
        (LEFT_JOY_CON, "lefty", 1, Control.DOWN),
        (RIGHT_JOY_CON, "y", 1, FLIP),
        (RIGHT_JOY_CON, "rightx", 1, Control.RIGHT),
        (ARCADE_STICK, "hat", pygame.HAT_UP, Control.UP),
        (ARCADE_STICK, "leftx", -1, Control.LEFT),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_the_other_inputs(bench, make, part, value, control):
    assert bench.set(bench.connect(make), part, value) == ([(control, True)] if control else [])


def test_a_finger_resting_on_a_shoulder_does_not_swallow_a_grab(bench):
    pad = bench.connect()
    bench.set(pad, "leftshoulder", 1)
    assert bench.set(pad, "b", 1) == [(GRAB, False), (GRAB, True)]
    assert bench.set(pad, "b", 0) == []
    assert bench.set(pad, "leftshoulder", 0) == [(GRAB, False)]


def test_a_trembling_stick_is_one_press(bench):
    pad = bench.connect()
    assert [bench.set(pad, "lefty", y) for y in (-0.3, -0.65, -0.55, -0.7, 0.9, 0)] == [
        [],
        [(Control.UP, True)],
        [],
        [],
        [(Control.UP, False), (Control.DOWN, True)],
        [(Control.DOWN, False)],
    ]


@pytest.mark.parametrize("rest", [0.4, 0.48])
def test_a_worn_stick_that_rests_off_centre_works_a_menu_time_after_time(bench, rest):
    pad = bench.connect()
    heard = [press for y in (rest, 1, rest, 0.7, rest) for press in bench.set(pad, "lefty", y)]
    assert heard == [(Control.DOWN, True), (Control.DOWN, False)] * 2


def test_an_unmapped_pad_flips_with_the_first_button_tried_and_grabs_with_any_other(bench):
    pad = bench.connect(ARCADE_STICK)
    heard = [control for part in "3183" for _, control in bench.tap(part, pad)]
    assert heard == [FLIP, GRAB, GRAB, FLIP]
    pad.unplug()
    bench.events()
    assert names(bench, bench.connect(ARCADE_STICK)) == ButtonNames("3", "1", "10")


def test_a_switch_that_is_stuck_on_does_not_become_the_flip(bench):
    pad = bench.plug(ARCADE_STICK)
    bench.events()
    pad.set("7", 1)
    bench.events(0.01)
    bench.events(1)
    assert bench.tap("2", pad) == [("gamepad-1", FLIP)]


@pytest.mark.parametrize(("make", "flip", "pauses"), [(TWO_BUTTONS, "1", 1), (XBOX, "a", 0)])
def test_holding_flip_pauses_once_where_no_button_is_sure_to(bench, make, flip, pauses):
    pad = bench.connect(make)
    bench.tap(flip, pad)
    assert bench.events(2 * HOLD) == []
    bench.set(pad, flip, 1)
    assert bench.events(HOLD - 0.1) == []
    held = bench.events(0.1) + bench.events(2 * HOLD)
    assert [(e.control, e.down) for e in held] == [(PAUSE, True), (PAUSE, False)] * pauses


def test_a_rebinding_goes_by_the_serial_or_else_by_the_model(bench):
    mine, yours = (bench.connect(DUALSHOCK, serial=f"00-11-22-33-44-0{n}") for n in (1, 2))
    stick, other_stick = bench.connect(ARCADE_STICK), bench.connect(ARCADE_STICK)
    bench.gamepads.rebind(bench.gamepads.pads[0], ("y", "righttrigger", "back"))
    bench.gamepads.rebind(bench.gamepads.pads[2], ("4", "5", "none"))
    assert bench.settings.gamepad_buttons == (
        ("00:11:22:33:44:01", "y", "righttrigger", "back"),
        ("1234:0001", "4", "5", "none"),
    )
    assert names(bench, mine) == ButtonNames("△", "R2", "Share")
    assert names(bench, yours) == ButtonNames("✕", "○", "Options")
    assert names(bench, stick) == names(bench, other_stick) == ButtonNames("4", "5")
    assert bench.tap("y", mine) + bench.tap("a", mine) == [(mine.name, FLIP)]
    bench.gamepads.rebind(bench.gamepads.pads[0], None)
    assert bench.tap("a", mine) == [(mine.name, FLIP)]


def test_a_button_that_is_held_through_a_rebinding_is_still_released(bench):
    pad = bench.connect()
    bench.set(pad, "a", 1)
    bench.gamepads.rebind(bench.gamepads.pads[0], ("x", "y", "none"))
    assert bench.set(pad, "a", 0) == [(FLIP, False)]


def test_settings_that_name_a_button_which_the_pad_lacks_leave_it_playable(bench):
    bench.settings.gamepad_buttons = (("045e:028e", "kick", "b", "start"),)
    pad = bench.connect()
    pad.set("a", 1)
    assert bench.events() == [Button(bench.t, pad.name, FLIP, True)]
    assert "kick" in bench.gamepads.health().advice
