"""On Windows, pressing 1+2 is all that a remote needs."""

import sys
from contextlib import closing
from itertools import pairwise
from types import SimpleNamespace

import pytest

from jungle_motion.controllers.wiimote import search
from jungle_motion.controllers.wiimote.hid import (
    hid_devices,
    hid_remotes,
    windows_bluetooth,
    windows_pairing,
)
from tests.controllers.wiimote.support import Listener
from tests.systems import linux_only
from tests.virtual_wii.hid import VirtualHidapi
from tests.virtual_wii.models import NUNCHUK, ORIGINAL, PLUS
from tests.virtual_wii.radio import VirtualRadio
from tests.virtual_wii.windows import Entry, VirtualWindows
from tests.waiting import wait_for

pytestmark = linux_only("virtual remotes talk over packet sockets")


@pytest.fixture
def on_windows(brisk, monkeypatch):
    monkeypatch.setattr(hid_remotes, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    monkeypatch.setattr(windows_pairing, "LOOK_EVERY", 0.02)


@pytest.fixture
def room(on_windows, tmp_path, monkeypatch):
    with VirtualRadio(adapters=0) as radio, closing(hid_remotes.HidRemotes()) as remotes:
        hidapi = VirtualHidapi(radio, tmp_path)
        windows = hidapi.windows = VirtualWindows(radio)
        monkeypatch.setattr(hid_devices, "hidapi", lambda: hidapi)
        libraries = windows_bluetooth.Libraries(windows, windows)
        monkeypatch.setattr(windows_bluetooth, "libraries", lambda: libraries)
        room = Listener(radio, remotes)
        room.windows = windows
        yield room
    wait_for(lambda: windows.open_handles == 0)


def after_inquiries(room, count=3):
    enough = len(room.windows.inquiries) + count
    room.until(lambda: len(room.windows.inquiries) >= enough)


def test_1_and_2_connect_new_remotes_and_bring_one_back_after_a_dead_battery(room):
    first, second = room.radio.add(PLUS, NUNCHUK), room.radio.add(ORIGINAL)
    room.up(first.hand, first.nunchuk, second.hand)
    assert room.windows.forgotten == []  # Windows was given time to attach them.
    after_inquiries(room, 1)
    room.windows.switch_off(first)
    room.down(first.hand)
    first.sync()
    room.up(first.hand, first.nunchuk)
    assert room.hub.tallies[first.address].connections == 2
    assert room.hub.tallies[second.address].connections == 1
    assert room.remotes.health().faults == []


@pytest.mark.parametrize("with_a_pin", [False, True])
def test_1_and_2_connect_a_remote_that_windows_remembers_from_another_day(room, with_a_pin):
    room.windows.entries["00:19:1D:00:00:01"] = Entry(ORIGINAL.name, True, with_a_pin)
    room.up(room.radio.add().hand)


def test_other_devices_and_lasting_pairings_are_left_alone(room):
    kept = {
        "00:00:00:00:00:01": Entry("Headphones", remembered=True),
        "00:00:00:00:00:02": Entry("Nintendo RVL-CNT-01-UC", remembered=True),
        "00:00:00:00:00:03": Entry("Nintendo RVL-WBC-01", remembered=True),
        "00:00:00:00:00:04": Entry(ORIGINAL.name, remembered=True, authenticated=True),
    }
    after_inquiries(room, 1)
    room.remotes.search(False)
    wait_for(lambda: room.windows.open_handles == 0)
    room.windows.entries |= kept
    room.remotes.search(True)
    after_inquiries(room)
    assert (room.windows.forgotten, room.windows.entries) == ([], kept)


def test_inquiries_rest_while_a_remote_is_connected_and_stop_with_the_search(room, monkeypatch):
    remote = room.radio.add()
    room.up(remote.hand)
    monkeypatch.setattr(search, "REST", 0.3)
    after_inquiries(room, 4)
    assert min(b - a for a, b in pairwise(room.windows.inquiries[-3:])) >= 0.3
    room.remotes.search(False)
    room.streams(remote.hand, 10)
    so_far = len(room.windows.inquiries)
    room.streams(remote.hand, 60)
    assert len(room.windows.inquiries) == so_far


def test_a_refusal_is_reported_until_the_remote_connects(room):
    room.windows.refuses = True
    remote = room.radio.add()
    (fault,) = room.until(lambda: room.remotes.health().faults)
    assert "attaching it to Windows (Windows error 258)" in fault.cause
    room.windows.refuses = False
    room.up(remote.hand)
    assert room.remotes.health().faults == []


def test_the_lobby_asks_for_bluetooth_to_be_turned_on_and_then_for_1_and_2(room):
    def hint():
        guide = room.remotes.health().guide
        return guide and guide.hint

    room.windows.switched_on = False
    room.until(lambda: hint() == "Turn Bluetooth on")
    room.windows.switched_on = True
    room.until(lambda: hint() == "1+2, or SYNC")
    assert room.remotes.health().ways_to_join


def test_a_windows_without_the_bluetooth_library_still_takes_a_dolphinbar(on_windows, hid_room):
    hid_room.system.dolphinbar = True
    hid_room.radio.add()
    hid_room.until(lambda: "dolphinbar-1" in hid_room.hub.connected)
    assert hid_room.until(lambda: hid_room.remotes.health().guide).title == "DolphinBar"
