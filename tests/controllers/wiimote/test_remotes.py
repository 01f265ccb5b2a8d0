"""Remotes that work, through the real libcwiid and through our own driver."""

import statistics
import time

import pytest
from pytest import approx

from jungle_motion.controllers.wiimote import remote_source
from jungle_motion.controllers.wiimote.protocol import devices
from jungle_motion.controllers.wiimote.protocol.devices import NO_SEAT_LIGHTS, SEAT_LIGHTS
from jungle_motion.events import Battery, Connected, Control, Lost, Sample, now
from tests.controllers.wiimote.support import listening, needs_libcwiid
from tests.virtual_wii.models import CLONE, NUNCHUK, ORIGINAL, PLUS
from tests.waiting import wait_for

DIRECTIONS = [Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT]


@pytest.mark.parametrize("model", [ORIGINAL, PLUS, CLONE], ids=["original", "plus", "clone"])
def test_a_remote_and_its_nunchuk_are_two_calibrated_controllers(room, model):
    remote = room.radio.add(model, NUNCHUK)
    room.up(remote.hand, remote.nunchuk)
    first, second = (room.of(hand, object)[0] for hand in (remote.hand, remote.nunchuk))
    assert first.device == devices.remote(remote.address, (128, 127, 126), (154, 151, 152))
    assert first.device.accelerometer.one == (154, 151, 152)
    assert second.device.accelerometer.zero == (125, 122, 126)
    assert (second.controller, second.device.cabled_to) == (
        f"{remote.address}/nunchuk",
        remote.address,
    )


def test_every_button_and_the_stick(room):
    on_nunchuk = [Control.FLIP, Control.FLIP_OR_GRAB, *DIRECTIONS]
    on_remote = [control for control in Control if control is not Control.FLIP_OR_GRAB]
    remote = room.radio.add(PLUS, NUNCHUK)
    room.up(remote.hand, remote.nunchuk)
    for hand, controls in ((remote.hand, on_remote), (remote.nunchuk, on_nunchuk)):
        for control in controls:
            hand.tap(control)
        expected = [(control, down) for control in controls for down in (True, False)]
        room.until(lambda hand=hand, all_=expected: len(room.presses(hand)) >= len(all_))
        assert room.presses(hand) == expected


def test_the_buttons_that_paired_it_are_not_presses(room):
    room.remotes.search(False)
    remote = room.radio.add()
    remote.hand.held = frozenset({Control.SPARE_1, Control.SPARE_2})
    room.remotes.search(True)
    room.up(remote.hand)
    remote.hand.release(Control.SPARE_1)
    remote.hand.release(Control.SPARE_2)
    remote.hand.press(Control.FLIP)
    assert room.until(lambda: room.presses(remote.hand)) == [(Control.FLIP, True)]


def test_a_swing_reaches_only_its_own_controller_in_g(room):
    remote = room.radio.add(ORIGINAL, NUNCHUK)
    room.up(remote.hand, remote.nunchuk)

    def strongest(hand):
        connected = room.of(hand, Connected)[0]
        sensor = connected.device.accelerometer
        return max(abs(sensor.to_g(s.x, s.y, s.z)[1]) for s in room.of(hand, Sample))

    for count in range(20):  # more than one, in case the machine stalls
        remote.nunchuk.swing(now() + count * 0.5, strength=2)
    room.until(lambda: strongest(remote.nunchuk) > 0.8)
    room.streams(remote.nunchuk, 20)
    assert strongest(remote.nunchuk) < 1.3  # 2 g from push to stop
    assert strongest(remote.hand) < 0.15


def test_no_sample_is_lost_or_late_while_the_game_stalls(room):
    remote = room.radio.add()
    room.up(remote.hand)
    room.streams(remote.hand)
    since = now()
    wait_for(lambda: sum(t > since for t in remote.hand.sent) > 60)
    remote.go_silent()
    room.down(remote.hand)
    sent = [t for t in remote.hand.sent if t > since]
    stamps = [sample.t for sample in room.of(remote.hand, Sample)]
    assert stamps == sorted(stamps)
    lags = [stamp - t for stamp, t in zip(stamps[-len(sent) :], sent, strict=True)]
    assert min(lags) > -0.001  # a missing sample would pair the others with later ones
    assert statistics.median(lags) < 0.1  # stamped at the poll, it would be 0.3 s


def test_old_motion_is_forgotten_if_nobody_polls_but_presses_are_not(room, monkeypatch):
    monkeypatch.setattr(remote_source, "MOST_WAITING", 10)
    remote = room.radio.add()
    wait_for(lambda: len(remote.hand.sent) > 5)
    remote.hand.tap(Control.FLIP)
    wait_for(lambda: len(remote.hand.sent) > 60)
    room.up(remote.hand)
    assert room.presses(remote.hand) == [(Control.FLIP, True), (Control.FLIP, False)]
    assert len(room.of(remote.hand, Sample)) < len(remote.hand.sent) - 20


def test_the_lights_of_a_seat_add_up_to_its_number():
    sums = [sum(led + 1 for led in range(4) if lights >> led & 1) for lights in SEAT_LIGHTS]
    assert sums == [1, 2, 3, 4, 5, 6, 7, 8]


def test_a_remote_shows_its_seat_again_when_it_comes_back(room):
    remote = room.radio.add(PLUS)
    wait_for(lambda: remote.leds == NO_SEAT_LIGHTS)
    room.remotes.show_seat(remote.address, 5)
    wait_for(lambda: remote.leds == SEAT_LIGHTS[5])
    remote.drop()
    remote.leds = 0
    remote.sync()
    wait_for(lambda: remote.leds == SEAT_LIGHTS[5])
    room.remotes.show_seat(remote.address, None)
    wait_for(lambda: remote.leds == NO_SEAT_LIGHTS)


def test_a_rumble_stops_by_itself(room):
    remote, other = room.radio.add(), room.radio.add()
    room.up(remote.hand, other.hand)
    room.remotes.rumble(remote.address, 0.05)
    wait_for(lambda: remote.rumbles == 1 and not remote.rumbling)
    assert other.rumbles == 0


def test_a_new_rumble_replaces_the_one_in_progress(room):
    remote = room.radio.add()
    room.up(remote.hand)
    room.remotes.rumble(remote.address, 600)
    wait_for(lambda: remote.rumbling)
    room.remotes.rumble(remote.address, 0)
    wait_for(lambda: not remote.rumbling)


@needs_libcwiid
@pytest.mark.parametrize("plain_open", [False, True])
def test_closing_stops_every_motor_and_frees_every_link(plain_open, brisk):
    with listening(plain_open=plain_open) as room:
        three = [room.radio.add(ORIGINAL, NUNCHUK) for _ in range(3)]
        room.up(*(remote.hand for remote in three))
        for remote in three:
            room.remotes.rumble(remote.address, 600)
        wait_for(lambda: all(remote.rumbling for remote in three))
        room.remotes.close()
        wait_for(lambda: not any(remote.adapter for remote in three))
        assert not any(remote.rumbling for remote in three)


def test_the_battery_is_reported_and_kept_up_to_date(room):
    remote = room.radio.add()
    assert room.until(lambda: room.of(remote.hand, Battery))[0].level == approx(0.75, abs=0.01)
    remote.battery = 14
    room.until(lambda: room.of(remote.hand, Battery)[-1].level < 0.5)
    assert room.tallies[0].battery == 0.12
    assert not room.of(remote.hand, Lost)


def test_nothing_connects_unless_searching(room):
    room.remotes.search(False)
    wait_for(lambda: room.remotes.health().known)
    remote = room.radio.add()
    time.sleep(0.2)
    assert remote.discoverable
    room.remotes.search(True)
    room.up(remote.hand)
