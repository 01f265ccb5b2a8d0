"""Whatever is plugged into a remote, whenever it is."""

import pytest

from jungle_motion.events import Connected, Control, Lost, Sample
from tests.virtual_wii.models import NUNCHUK, ORIGINAL, Accessory
from tests.virtual_wii.remote import READ, WRITE
from tests.waiting import wait_for


def test_a_nunchuk_comes_and_goes_and_its_remote_plays_on(room):
    remote = room.radio.add()
    room.up(remote.hand)
    for _ in range(3):
        remote.plug()
        room.up(remote.nunchuk)
        remote.unplug()
        room.down(remote.nunchuk)
    room.streams(remote.hand)
    assert len(room.of(remote.nunchuk, Connected)) == 3
    assert not room.of(remote.hand, Lost)


def test_a_plug_that_chatters_ends_with_a_working_nunchuk(room):
    remote = room.radio.add(ORIGINAL, NUNCHUK)
    room.up(remote.nunchuk)
    for _ in range(10):
        remote.unplug()
        remote.plug()
    room.streams(remote.nunchuk, 20)
    assert room.of(remote.nunchuk, Connected)[-1].device.accelerometer.zero == (125, 122, 126)
    assert not room.of(remote.hand, Lost)


@pytest.mark.parametrize(
    "stage", [bytes([WRITE]), bytes([READ, 4, 0xA4, 0, 0x20])], ids=["waking", "calibrating"]
)
def test_a_nunchuk_pulled_out_too_soon_works_the_next_time(room, stage):
    remote, pulled = room.radio.add(), []

    def pull(command):
        if command.startswith(stage) and not pulled:
            pulled.append(remote.unplug())

    room.up(remote.hand)
    remote.before_command = pull
    remote.plug()
    wait_for(lambda: pulled)
    room.streams(remote.hand)
    assert not room.is_up(remote.nunchuk)
    remote.plug()
    room.up(remote.nunchuk)
    assert room.of(remote.nunchuk, Connected)[-1].device.accelerometer.zero == (125, 122, 126)


def test_a_nunchuk_plugged_in_with_the_d_pad_held_works(room):
    remote = room.radio.add()
    room.up(remote.hand)
    remote.hand.press(Control.UP)
    room.until(lambda: room.presses(remote.hand))
    remote.plug()
    room.streams(remote.nunchuk)


@pytest.mark.parametrize(
    "asleep", ["ffffffff1234", "0000a4200000", "0000a4200101"], ids=["odd", "ready", "classic"]
)
def test_a_copy_with_another_identifier_until_it_is_initialised_works(room, asleep):
    remote = room.radio.add(ORIGINAL, NUNCHUK._replace(asleep=bytes.fromhex(asleep)))
    room.streams(remote.nunchuk)
    assert room.of(remote.nunchuk, Connected)[0].device.accelerometer.zero == (125, 122, 126)


@pytest.mark.parametrize("filler", [b"\x00", b"\xff"])
def test_a_nunchuk_with_empty_calibration_reads_1_g_at_rest(room, filler):
    remote = room.radio.add(ORIGINAL, NUNCHUK._replace(calibration=filler * 16))
    room.streams(remote.nunchuk)
    connected, sample = room.of(remote.nunchuk, Connected)[0], room.of(remote.nunchuk, Sample)[-1]
    sensor = connected.device.accelerometer
    assert sensor.to_g(sample.x, sample.y, sample.z) == pytest.approx((0, 0, 1), abs=0.25)


def test_a_loose_plug_is_no_swing_and_mends_itself(room):
    remote = room.radio.add(ORIGINAL, NUNCHUK)
    room.up(remote.nunchuk)
    remote.loosen_plug()
    room.streams(remote.nunchuk)
    assert max(sample.y for sample in room.of(remote.nunchuk, Sample)) < 140
    assert room.presses(remote.nunchuk) == []


@pytest.mark.parametrize(
    ("identifier", "name"),
    [
        ("0000a4200101", "Classic Controller"),
        ("0000a4200103", "guitar"),
        ("0000a4200405", "MotionPlus"),
        ("0000a4207777", "unknown accessory"),
    ],
)
def test_any_other_accessory_is_named_and_ignored(room, identifier, name):
    remote = room.radio.add(ORIGINAL, Accessory(bytes.fromhex(identifier)))
    assert name in wait_for(lambda: room.remotes.health().advice)
    room.streams(remote.hand)
    assert not room.of(remote.nunchuk, object)
    remote.unplug()
    wait_for(lambda: name not in (room.remotes.health().advice or ""))
    remote.plug()
    room.streams(remote.nunchuk)
