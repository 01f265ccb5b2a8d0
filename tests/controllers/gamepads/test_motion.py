import math

import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.gamepads.hardware import Hardware
from jungle_motion.controllers.gamepads.pad import FIRST_SAMPLE, SILENCE
from jungle_motion.controllers.source import SeatStatus
from jungle_motion.events import Battery, Connected, Control, Lost, Sample
from jungle_motion.motion.acts import Grab
from jungle_motion.motion.hand_reader import HandReader
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from tests.virtual_gamepads import DUALSENSE, DUALSHOCK, LEFT_JOY_CON, RIGHT_JOY_CON, SWITCH_PRO


def kinds(events):
    return [type(event) for event in events]


@pytest.mark.parametrize(
    ("make", "period", "samples", "swings"),
    [
        (LEFT_JOY_CON, 0.015, 3, True),
        (RIGHT_JOY_CON, 0.015, 3, True),
        (SWITCH_PRO, 0.015, 3, False),
        (DUALSHOCK, 0.004, 1, False),
        (DUALSENSE, 0.001, 1, False),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_thrust_is_one_grab_on_time(bench, make, period, samples, swings):
    pad, step = bench.connect(make), period / samples
    device, thrust_at = bench.hub.connected[pad.name], bench.t + 1.2
    reader, events = HandReader(device, DEFAULT_THRESHOLD), []
    for _ in range(round(2 / period)):
        for n in range(samples):
            share = min(1, max(0, (bench.t + (n + 1) * step - thrust_at) / 0.25))
            pad.feel(3 * math.sin(math.tau * share), after=round(step * 1e6))
        events += bench.events(period)
    (grab,) = [act for event in events for act in reader.read(event) if isinstance(act, Grab)]
    assert 0 < grab.t - thrust_at < 0.012
    assert grab.pitch == pytest.approx(0, abs=2)
    assert len(events) / 2 == pytest.approx(device.accelerometer.rate_hz, rel=0.01)
    assert device.swings == swings


def test_a_slow_frame_loses_no_reading_and_keeps_their_order(bench):
    pad = bench.connect(LEFT_JOY_CON)
    for n in range(300):
        pad.feel(forward=n / 256)
    assert bench.events(0.5) == [Sample(bench.t, pad.name, 0, n, 256) for n in range(300)]


@pytest.mark.parametrize(("after", "kept"), [(0, 40), (1, 10), (2000, 20), (4000, 40)])
def test_thinning_follows_the_pads_clock_but_survives_a_broken_one(bench, after, kept):
    pad = bench.connect(DUALSENSE)
    for _ in range(40):
        pad.feel(after=after)
    assert len(bench.events()) == kept


def test_a_pad_out_of_range_is_lost_at_once_and_comes_back_by_itself(bench):
    pad = bench.connect(RIGHT_JOY_CON)
    assert bench.events(SILENCE - 0.1) + bench.events() == []
    assert kinds(bench.events(0.2) + bench.events()) == [Lost]
    pad.feel()
    assert kinds(bench.events(1)) == [Connected, Sample]
    bench.events(1), bench.events()
    pad.unplug()
    assert bench.events() == []


def test_a_stall_of_the_games_own_loses_no_pad(bench):
    pad = bench.connect(RIGHT_JOY_CON)
    assert bench.events(5) == []
    pad.feel()
    assert kinds(bench.events(0.015)) == [Sample]


def test_a_pad_whose_accelerometer_stops_plays_on_with_its_buttons(bench):
    pad = bench.connect(RIGHT_JOY_CON)
    bench.events(1), bench.events()
    bench.tap("a", pad)
    assert bench.hub.connected[pad.name].accelerometer is None
    assert bench.tap("a", pad) == [(pad.name, Control.FLIP)]


@pytest.mark.parametrize("moves", [True, False])
def test_a_pad_that_cannot_stream_joins_with_its_buttons_and_is_pointed_out(bench, moves):
    bench.plug(DUALSHOCK._replace(moves=moves))
    (connected,) = bench.events() + bench.events(FIRST_SAMPLE + 0.1) + bench.events()
    assert (connected.device.accelerometer, connected.device.lateness) == (None, 0)
    assert "PS4 Controller cannot swing" in bench.gamepads.health().advice


def test_lights_follow_the_seats(bench):
    one, other = bench.connect(), bench.connect()
    assert (one.player, other.player) == (-1, -1)
    for order in ([one, other], [other, one]):
        animals = zip(order, (Animal.FROG, Animal.ELEPHANT), strict=True)
        bench.hub.show_seats({p.name: SeatStatus(n, a) for n, (p, a) in enumerate(animals)})
        assert [pad.player for pad in order] == [0, 1]
        assert [pad.colour.index(max(pad.colour)) for pad in order] == [1, 2]  # green, blue


def test_a_rumble_stops_when_it_is_told_to_and_at_the_close(bench):
    pad, other = bench.connect(), bench.connect()
    pad.motors.clear(), other.motors.clear()
    for seconds in (5, 0, 5):
        bench.hub.rumble(pad.name, seconds)
    bench.hub.close()
    assert (pad.motors, other.motors) == ([True, False, True, False], [])


def test_the_battery_is_reported_when_it_changes(bench, monkeypatch):
    """A virtual joystick has no battery, so this one is given one."""
    pad = bench.connect()
    for level, told in [(0.5, [0.5]), (0.5, []), (0.15, [0.15]), (None, [1.0])]:
        monkeypatch.setattr(Hardware, "battery", level)
        assert bench.events(1) == [Battery(bench.t, pad.name, each) for each in told]


def test_a_flat_pad_that_comes_back_on_its_cable_is_no_longer_low(bench, monkeypatch):
    monkeypatch.setattr(Hardware, "battery", 0.05)
    pad = bench.connect()
    pad.unplug()
    bench.events()
    assert bench.hub.battery(pad.name) == 0.05
    monkeypatch.setattr(Hardware, "battery", None)
    bench.connect()
    assert bench.hub.battery(pad.name) == 1.0


def test_the_first_look_is_over_once_the_pads_that_were_there_have_joined(bench):
    pad = bench.plug(DUALSHOCK)
    bench.events()
    assert not bench.gamepads.health().known
    pad.feel()
    bench.events()
    bench.plug(DUALSHOCK)
    bench.events()
    assert bench.gamepads.health().known
