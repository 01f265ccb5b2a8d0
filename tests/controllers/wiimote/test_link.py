"""Remotes that fail, at every stage of a link's life."""

import random
import threading
from pathlib import Path

import pytest

from jungle_motion.controllers.wiimote import link, remote_source
from jungle_motion.controllers.wiimote.libcwiid import cwiid_link, handle
from jungle_motion.controllers.wiimote.linux.radio import CONTROL
from jungle_motion.controllers.wiimote.remote_source import LONGEST_WATCH, WATCH_EVERY
from jungle_motion.events import Connected, Control, Lost, Sample, now
from tests.controllers.wiimote.support import listening, needs_libcwiid
from tests.virtual_wii.models import NUNCHUK, ORIGINAL, PLUS, Model
from tests.virtual_wii.remote import (
    ASK_STATUS,
    READ,
    SET_LEDS,
    SET_MODE,
    WRITE,
)
from tests.waiting import PATIENCE, wait_for

pytestmark = [needs_libcwiid, pytest.mark.usefixtures("brisk")]

STAGES = {  # by the command that the remote has just been sent
    "connecting": bytes([SET_LEDS]),
    "asking its status": bytes([ASK_STATUS]),
    "calibrating": bytes([READ, 0, 0, 0, 0x16]),
    "waking the nunchuk": bytes([WRITE]),
    "starting to stream": bytes([SET_MODE, 4, 0x35]),
    "calibrating the nunchuk": bytes([READ, 4, 0xA4, 0, 0x20]),
}
FAULTS = pytest.mark.parametrize("fault", ["drop", "go_silent"])
ROUTES = pytest.mark.parametrize("plain_open", [False, True], ids=["relayed", "plain"])


def resources():
    """By the kernel's count, which includes libcwiid's own."""
    return {kind: len(list(Path("/proc/self", kind).iterdir())) for kind in ("task", "fd")}


def settle(before):
    wait_for(lambda: all(count <= before[kind] for kind, count in resources().items()))


@pytest.fixture(autouse=True)
def leaks_nothing(request):
    """On the plain route libcwiid can deadlock by itself, and its threads are then abandoned."""
    before = resources()
    yield
    if "plain" not in request.node.name:
        settle(before)


def fail_at(stage, remote, fault):
    struck = threading.Event()

    def strike(command):
        if command.startswith(stage) and not struck.is_set():
            getattr(remote, fault)()
            struck.set()

    remote.before_command = strike
    return struck


def let_go(remote, monkeypatch):
    with monkeypatch.context() as impatient:
        impatient.setattr(link, "LONGEST_SILENCE", link.SILENCE)
        wait_for(lambda: not remote.adapter)


def arrive_and_fail(room, stage, fault):
    room.remotes.search(False)
    remote = room.radio.add(ORIGINAL, NUNCHUK)
    struck = fail_at(stage, remote, fault)
    room.remotes.search(True)
    wait_for(struck.is_set)
    return remote


@FAULTS
@ROUTES
def test_a_remote_that_fails_on_its_way_in_is_let_go_and_can_come_back(
    fault, plain_open, monkeypatch
):
    with listening(plain_open=plain_open) as room:
        bystander = room.radio.add(ORIGINAL, NUNCHUK)
        room.up(bystander.hand, bystander.nunchuk)
        remotes = []
        for stage in STAGES.values():
            remotes.append(arrive_and_fail(room, stage, fault))
            if plain_open and stage in (STAGES["connecting"], STAGES["asking its status"]):
                let_go(remotes[-1], monkeypatch)  # inside cwiid_open, it holds up the search
        for remote in remotes:
            remote.sync()
        for remote in remotes:
            room.streams(remote.nunchuk)
            assert room.of(remote.hand, Connected)[-1].device.accelerometer.zero == (128, 127, 126)
        assert not room.of(bystander.hand, Lost)


@FAULTS
@ROUTES
def test_a_streaming_remote_is_lost_with_its_nunchuk_and_comes_back_by_the_same_name(
    fault, plain_open
):
    with listening(plain_open=plain_open) as room:
        remote = room.radio.add(ORIGINAL, NUNCHUK)
        room.up(remote.hand, remote.nunchuk)
        getattr(remote, fault)()
        room.remotes.rumble(remote.address, 0.1)  # a command that nobody will answer
        room.down(remote.hand, remote.nunchuk)
        remote.sync()
        room.up(remote.hand, remote.nunchuk)
        assert [entry.connections for entry in room.tallies] == [2, 2]


@ROUTES
def test_after_a_moment_out_of_range_it_is_back_without_1_and_2(plain_open):
    with listening(plain_open=plain_open) as room:
        remote = room.radio.add(ORIGINAL, NUNCHUK)
        room.up(remote.hand, remote.nunchuk)
        room.remotes.search(False)
        room.remotes.rumble(remote.address, 600)
        wait_for(lambda: remote.rumbling)
        remote.go_silent()
        room.remotes.rumble(remote.address, 0)
        room.down(remote.hand, remote.nunchuk)
        remote.come_back()
        room.up(remote.hand, remote.nunchuk)
        wait_for(lambda: not remote.rumbling)


def test_silence_is_noticed_within_a_second_and_its_link_freed_in_the_end(monkeypatch):
    """Counts the watcher's time, which leaves out the machine's own stalls."""
    watched, watch = [], link.Link.watch

    def spy(self, elapsed):
        watch(self, elapsed)
        watched.append((now(), elapsed))

    monkeypatch.setattr(link.Link, "watch", spy)
    with listening() as room:
        remote = room.radio.add(PLUS)
        room.up(remote.hand)
        remote.go_silent()
        room.down(remote.hand)
        let_go(remote, monkeypatch)
    last, lost = room.of(remote.hand, Sample)[-1].t, room.of(remote.hand, Lost)[0].t
    assert sum(elapsed for t, elapsed in watched if last < t < lost) < 1
    assert link.SILENCE + WATCH_EVERY + LONGEST_WATCH < 1


@FAULTS
@ROUTES
def test_closing_is_not_held_up_by_remotes_that_have_failed(fault, plain_open, monkeypatch):
    """Closing is given no deadline to fall back on, and must beat the time-out for silence."""
    with listening(plain_open=plain_open) as room:
        streaming, last_gasp = room.radio.add(ORIGINAL, NUNCHUK), room.radio.add()
        room.up(streaming.nunchuk, last_gasp.hand)
        for remote in (streaming, last_gasp):
            room.remotes.rumble(remote.address, 600)
        wait_for(lambda: streaming.rumbling and last_gasp.rumbling)
        struck = fail_at(bytes([SET_LEDS]), last_gasp, fault)  # as its motor is being stopped
        getattr(streaming, fault)()
        monkeypatch.setattr(remote_source, "CLOSE_WITHIN", PATIENCE)
        if not plain_open:  # Only on the plain route may libcwiid deadlock, and be abandoned.
            monkeypatch.setattr(link, "ABANDON_AFTER", PATIENCE)
        began = now()
        room.remotes.close()
        assert now() - began < link.LONGEST_SILENCE / 2
        wait_for(struck.is_set)
        wait_for(lambda: not streaming.adapter and not last_gasp.adapter)


@ROUTES
@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_closing_frees_a_remote_that_went_silent_on_its_way_in(stage, plain_open):
    with listening(plain_open=plain_open) as room:
        remote = arrive_and_fail(room, stage, "go_silent")
        room.remotes.close()
        wait_for(lambda: not remote.adapter)


def test_a_remote_that_never_tells_its_calibration_still_plays(monkeypatch):
    with listening() as room:
        with monkeypatch.context() as impatient:
            impatient.setattr(handle, "ANSWER_WITHIN", 0.2)
            remote = room.radio.add(Model(calibration=None))
            room.streams(remote.hand)
        assert room.of(remote.hand, Connected)[0].device.accelerometer.zero == (128, 128, 128)
        remote.plug()
        room.streams(remote.nunchuk)


def ignore_once(remote, command):
    """Returns an event that is set once the remote has let such a command go unanswered."""
    ignored = threading.Event()

    def ignores(heard):
        if first := heard.startswith(command) and not ignored.is_set():
            ignored.set()
        return first

    remote.ignores = ignores
    return ignored


def test_a_read_of_libcwiids_own_that_is_never_answered_is_timed_out(monkeypatch):
    monkeypatch.setattr(handle, "ANSWER_WITHIN", 0.3)
    with listening() as room:
        remote = room.radio.add()
        room.streams(remote.hand, 30)
        room.remotes.search(False)
        ignored = ignore_once(remote, bytes([READ, 4, 0xA4, 0, 0xFE]))
        remote.plug()
        wait_for(ignored.is_set)
        room.streams(remote.nunchuk)


def test_a_read_that_cannot_be_cancelled_ends_the_link_so_that_the_remote_can_return(monkeypatch):
    monkeypatch.setattr(handle.Handle, "cancel_transfer", lambda _: None)
    with listening() as room:
        room.remotes.search(False)
        remote = room.radio.add(PLUS)
        ignored = ignore_once(remote, STAGES["calibrating"])
        room.remotes.search(True)
        wait_for(ignored.is_set)
        with monkeypatch.context() as impatient:
            impatient.setattr(cwiid_link, "PATIENCE", 0.1)
            wait_for(lambda: not remote.adapter)
        assert "reading its calibration (no answer)" in room.remotes.health().faults[0].cause
        remote.sync()
        room.up(remote.hand)


MALFORMED = [
    b"",
    b"\xa1",
    *(bytes([0xA1, 0x35, 0x1F, 0x9F, *[255] * size]) for size in range(9)),  # cut short
    *(bytes([0xA1, 0x31, 0x1F, 0x9F, *[255] * size]) for size in range(3)),
    b"\xa1\x20\x00\x00\x00",
    b"\x00\x31\x1f\x9f\xff\xff\xff",  # not an input report
    *(bytes([0xA1, kind, *[255] * 21]) for kind in (0x00, 0x33, 0x37, 0x3D, 0x3E, 0xFF)),
    # 16 bytes, where 2 were asked for
    *(bytes([0xA1, 0x21, 0, 0, 0xF0, 0, address, *[255] * 16]) for address in (0x16, 0x20, 0xFE)),
]


def test_malformed_reports_at_any_stage_make_no_swing_press_or_loss():
    with listening() as room:
        room.remotes.search(False)
        remote = room.radio.add(ORIGINAL, NUNCHUK)
        remote.before_command = lambda _: [remote.send_raw(packet) for packet in MALFORMED]
        room.remotes.search(True)
        room.up(remote.hand, remote.nunchuk)
        assert all(remote.send_raw(packet) for packet in MALFORMED)
        room.streams(remote.nunchuk)
        for hand in (remote.hand, remote.nunchuk):
            assert max(sample.y for sample in room.of(hand, Sample)) < 140
            assert not room.presses(hand) and not room.of(hand, Lost)


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 40))]
)
def test_after_random_bytes_a_remote_still_plays(seed, monkeypatch):
    monkeypatch.setattr(handle, "ANSWER_WITHIN", 0.3)
    chance = random.Random(seed)
    with listening() as room:
        remote = room.radio.add(ORIGINAL, NUNCHUK)
        room.up(remote.hand, remote.nunchuk)
        for _ in range(20):
            for _ in range(20):
                kind = chance.choice([0x20, 0x21, 0x22, 0x30, 0x31, 0x35, chance.randrange(256)])
                remote.send_raw(bytes([0xA1, kind]) + chance.randbytes(chance.randrange(30)))
            remote.send_raw(chance.randbytes(3), CONTROL)
            room.streams(remote.hand, 1)
        room.streams(remote.nunchuk, 10)
        room.events.clear()
        remote.hand.tap(Control.FLIP)
        room.until(
            lambda: room.presses(remote.hand) == [(Control.FLIP, True), (Control.FLIP, False)]
        )


@pytest.mark.parametrize("cycles", [10, pytest.param(500, marks=pytest.mark.slow)])
def test_connecting_and_dropping_leaks_no_thread_or_descriptor(cycles):
    with listening() as room:
        before = resources()
        remote = room.radio.add(PLUS, NUNCHUK)
        for cycle in range(cycles):
            room.up(remote.hand, remote.nunchuk)
            room.remotes.rumble(remote.address, 1)
            if cycle % 25 == 24:
                remote.go_silent()
            else:
                remote.drop()
            room.down(remote.hand, remote.nunchuk)
            room.events.clear()
            if cycle + 1 < cycles:
                remote.sync()
        settle(before)
        assert [entry.connections for entry in room.tallies] == [cycles] * 2
