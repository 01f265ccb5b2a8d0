"""Each pad is one controller, and the same one when it comes back."""

import pytest

from jungle_motion.controllers.gamepads import names
from jungle_motion.events import Button, Connected, Control, Lost
from tests.virtual_gamepads import ARCADE_STICK, DUALSHOCK, XBOX

FLIP, GRAB = Control.FLIP, Control.GRAB


@pytest.mark.parametrize(
    "facts",
    [
        [{"serial": "a4-53-85-00-00-01"}, {"serial": "a4-53-85-00-00-02"}],
        [{"port": "usb-1"}, {"port": "usb-2"}],
        [{"serial": "00-00-00-00-00-00", "port": port} for port in ("usb-1", "usb-2")],
    ],
)
@pytest.mark.parametrize("first_back", [0, 1])
def test_two_of_one_model_keep_their_names_in_either_order(bench, facts, first_back):
    pads = [bench.connect(**each) for each in facts]
    for pad in pads:
        pad.unplug()
    assert bench.events() == [Lost(bench.t, pad.name) for pad in pads]
    for n in (first_back, 1 - first_back):
        assert bench.connect(**facts[n]).name == pads[n].name


def test_with_nothing_to_go_by_a_pad_is_the_last_of_its_model_to_leave(bench):
    dropped, put_away = bench.connect(), bench.connect()
    put_away.unplug()
    dropped.unplug()
    bench.events()
    assert bench.connect(ARCADE_STICK).name == "gamepad-3"
    assert bench.connect().name == dropped.name == "gamepad-1"


def test_clones_that_share_a_serial_are_two_controllers(bench):
    one, other = (bench.connect(serial="12-34-56-78-9a-bc") for _ in range(2))
    assert (one.name, other.name) == ("gamepad-12:34:56:78:9A:BC", "gamepad-1")


def test_linux_tells_the_serial_and_the_port_that_sdl_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr(names, "LINUX_INPUTS", tmp_path)
    (device := tmp_path / "event7" / "device").mkdir(parents=True)
    (device / "uniq").write_text("a4:53:85:00:00:01\n")
    (device / "phys").write_text("usb-0000:00:14.0-2/input0\n")
    found = names.identify("guid", "", "/dev/input/event7")
    assert found == ("guid", "A4:53:85:00:00:01", "usb-0000:00:14.0-2/input0")
    assert names.identify("guid", "", "/dev/input/event8") == ("guid", "", "/dev/input/event8")


def test_a_pad_replugged_between_two_frames_keeps_its_name(bench):
    pad = bench.connect()
    bench.plug(ARCADE_STICK)
    pad.unplug()
    back = bench.plug()
    bench.events()
    assert sorted(bench.hub.connected) == ["gamepad-1", "gamepad-2"]
    assert bench.tap("a", back) == [("gamepad-1", FLIP)]


def test_a_pad_that_is_gone_before_it_is_seen_is_nothing(bench):
    bench.plug().unplug()
    assert bench.events() == []


def test_a_wii_remote_or_a_tilt_sensor_is_no_gamepad(bench):
    bench.plug(XBOX._replace(name="Nintendo Wii Remote", ids=(0x057E, 0x0306)))
    bench.plug(ARCADE_STICK._replace(name="Nintendo RVL-CNT-01-TR", ids=(0x057E, 0x0330)))
    bench.plug(ARCADE_STICK._replace(name="Accelerometer", buttons=""))
    assert bench.events() == []
    for name in ("Nintendo Wii Remote Pro Controller", "Nintendo RVL-CNT-01-UC"):
        bench.plug(XBOX._replace(name=name, ids=(0x057E, 0x0330)))
        assert [type(event) for event in bench.events()] == [Connected]


@pytest.mark.parametrize("delay", [-0.02, 0, 0.004, 0.03])
def test_of_a_pad_and_its_mappers_copy_only_the_one_that_swings_is_heard(bench, delay):
    copy, real = bench.connect(), bench.connect(DUALSHOCK)
    heard = []
    for part, value in [("lefty", 1), ("lefty", 0), *[("a", 1), ("a", 0)] * 2, ("b", 1)]:
        real.feel()
        for pad in (real, copy) if delay >= 0 else (copy, real):
            pad.set(part, value)
            heard += bench.events() + bench.events(abs(delay))
        heard += bench.events(0.1)
    presses = [(e.controller, e.control) for e in heard if isinstance(e, Button) and e.down]
    assert presses == [(real.name, control) for control in (Control.DOWN, FLIP, FLIP, GRAB)]
    assert [pad.name for pad in bench.gamepads.pads] == [real.name]


def test_a_mapper_may_start_late_and_send_other_buttons(bench):
    real = bench.connect()
    assert bench.tap("a", real) == [(real.name, FLIP)]
    copy = bench.connect()
    real.set("back", 1)
    assert bench.tap("a", copy) == []
    assert bench.set(copy, "leftx", 1) == []
    real.unplug()
    bench.events()
    assert bench.tap("a", copy) == [(copy.name, FLIP)]


def test_two_people_who_join_together_are_told_apart_by_the_next_press(bench):
    one, other = bench.connect(), bench.connect()
    assert bench.tap("a", one, other) == [(one.name, FLIP)]
    assert bench.tap("a", other) == [(other.name, FLIP)]
    for pad in (one, other):
        pad.set("b", 1)
    assert set(bench.events()) == {Button(bench.t, pad.name, GRAB, True) for pad in (one, other)}
