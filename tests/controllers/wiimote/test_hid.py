"""Remotes as HID devices: paired with the system, or behind a DolphinBar."""

import logging
import os
import re
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.wiimote import sysfs
from jungle_motion.controllers.wiimote.hid import hid_devices
from jungle_motion.controllers.wiimote.hid.hid_remotes import HidRemotes
from jungle_motion.events import Lost
from tests.systems import linux_only
from tests.virtual_wii.models import NUNCHUK, ORIGINAL, PLUS
from tests.waiting import wait_for

with_remotes = linux_only("virtual remotes talk over packet sockets")


def entry(path=b"one", serial="", product=0x0306, name="Nintendo RVL-CNT-01", slot=-1):
    return {
        "path": path,
        "product_id": product,
        "product_string": name,
        "serial_number": serial,
        "bus_type": 2 if slot < 0 else 1,
        "interface_number": slot,
    }


def health_with(monkeypatch, *entries):
    system = SimpleNamespace(enumerate=lambda *_: entries)
    monkeypatch.setattr(hid_devices, "hidapi", lambda: system)
    return first_health()


def first_health():
    with closing(Hub([HidRemotes()])) as hub:
        wait_for(lambda: hub.health()[0].known)
        return hub.health()[0]


def test_the_real_hidapi_loads_and_says_why_a_device_cannot_be_opened(tmp_path):
    assert "no-hidapi" not in [fault.problem for fault in first_health().faults]
    with pytest.raises(OSError, match=r"(?i)open|DLL"):  # Wine 8 lacks one of its functions.
        hid_devices.HidPort(os.fsencode(tmp_path / "absent"))


@pytest.mark.parametrize("serial", ["00:1f:32:aa:bb:0c", "001f32aabb0c", "00-1f-32-aa-bb-0c"])
def test_a_paired_remote_has_the_name_that_bluetooth_gives_it(monkeypatch, serial):
    twice = [entry(serial=serial)] * 2  # macOS lists a device once for each of its uses.
    assert health_with(monkeypatch, *twice).facts["hid_remotes"] == ["00:1F:32:AA:BB:0C"]


def test_no_two_devices_share_a_name(monkeypatch):
    bars = [entry(b"%d" % number, "the same", slot=number % 4) for number in range(8)]
    names = health_with(monkeypatch, *bars, entry(b"a"), entry(b"b")).facts["hid_remotes"]
    assert names == [*(f"dolphinbar-{slot}" for slot in range(1, 9)), "paired-1", "paired-2"]


def test_a_wii_u_pro_controller_and_a_joy_con_are_left_to_sdl(monkeypatch):
    pro = entry(product=0x0330, name="Nintendo RVL-CNT-01-UC")
    health = health_with(monkeypatch, pro, entry(b"two", product=0x2006, name="Joy-Con (L)"))
    assert (health.facts["hid_remotes"], health.faults, health.ways_to_join) == ([], [], ())


@linux_only("only Linux has a driver of its own for remotes")
def test_a_remote_that_the_kernel_drives_is_not_fought_over(monkeypatch, tmp_path):
    monkeypatch.setattr(sysfs, "SYS", tmp_path)
    for node, driver in (("hidraw0", "wiimote"), ("hidraw1", "hid-generic")):
        (folder := tmp_path / "class/hidraw" / node / "device").mkdir(parents=True)
        (folder / "uevent").write_text(f"DRIVER={driver}\n")
    both = entry(b"/x/hidraw0", "00:00:00:00:00:00"), entry(b"/x/hidraw1", "00:00:00:00:00:01")
    assert health_with(monkeypatch, *both).facts["hid_remotes"] == ["00:00:00:00:00:01"]


@linux_only("udev")
def test_a_dolphinbar_that_may_not_be_opened_gets_its_udev_rule(monkeypatch, tmp_path):
    health = health_with(monkeypatch, entry(os.fsencode(tmp_path / "no access"), slot=0))
    (fault,) = health.faults
    assert "/etc/udev/rules.d/" in fault.remedy and 'TAG+="uaccess"' in fault.remedy
    assert not health.ways_to_join


def test_on_macos_the_game_and_its_manual_give_one_way_to_pair(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "WiimotePair" in health_with(monkeypatch).invitation
    for page in ("install.md", "controllers.md"):
        text = " ".join((Path(__file__).parents[3] / "docs" / page).read_text("utf-8").split())
        assert "WiimotePair" in text, page
        assert not re.search(r"(?i)remotes? in \W*System Settings", text), page


def test_hidapi_is_first_imported_on_the_thread_that_lives_until_the_exit(monkeypatch):
    """On macOS it ties itself to that thread's run loop, which it uses again at exit."""
    importers = []

    def import_hidapi():
        importers.append(threading.current_thread())
        return SimpleNamespace(enumerate=lambda *_: [])

    monkeypatch.setattr(hid_devices, "hidapi", import_hidapi)
    first_health()
    assert importers[0] is threading.current_thread()


def test_without_hidapi_the_source_says_so(monkeypatch):
    for module in ("hid", "hidraw"):
        monkeypatch.setitem(sys.modules, module, None)
    health = first_health()
    assert not health.can_connect and [fault.problem for fault in health.faults] == ["no-hidapi"]


def in_slot(room, number, *arguments):
    remote = room.radio.add(*arguments)
    remote.hand.controller = f"dolphinbar-{number}"
    remote.nunchuk.controller = f"dolphinbar-{number}/nunchuk"
    return remote


@with_remotes
def test_a_dolphinbars_empty_slots_are_passed_over_and_asked_again(hid_room, caplog):
    caplog.set_level(logging.INFO)
    hid_room.system.dolphinbar = True
    first = in_slot(hid_room, 1, PLUS, NUNCHUK)
    hid_room.up(first.hand, first.nunchuk)
    hid_room.until(lambda: "dolphinbar-2: passed over" in caplog.text)
    hid_room.up(in_slot(hid_room, 2).hand)
    hid_room.streams(first.hand, 30)
    assert sorted(hid_room.hub.tallies) == ["dolphinbar-1", "dolphinbar-1/nunchuk", "dolphinbar-2"]
    assert hid_room.remotes.health().faults == []
    (line,) = [line for line in caplog.messages if line.startswith("dolphinbar-4: passed")]
    assert "Broken pipe" in line


@with_remotes
@pytest.mark.parametrize("dolphinbar", [False, True], ids=["paired", "DolphinBar"])
def test_a_remote_that_is_switched_off_is_lost_and_comes_back_by_its_name(hid_room, dolphinbar):
    room, hid_room.system.dolphinbar = hid_room, dolphinbar
    remote = in_slot(room, 1, PLUS, NUNCHUK) if dolphinbar else room.radio.add(PLUS, NUNCHUK)
    room.up(remote.hand, remote.nunchuk)
    remote.drop()
    room.down(remote.hand, remote.nunchuk)
    remote.sync()
    room.up(remote.hand, remote.nunchuk)
    assert [tally.connections for tally in room.tallies] == [2, 2]


@with_remotes
def test_after_a_moment_out_of_range_it_is_back_with_its_motor_stopped(hid_room):
    remote = hid_room.radio.add(ORIGINAL, NUNCHUK)
    hid_room.up(remote.hand, remote.nunchuk)
    hid_room.remotes.search(False)
    hid_room.remotes.rumble(remote.address, 0.5)
    wait_for(lambda: remote.rumbles)
    remote.go_silent()
    hid_room.down(remote.hand, remote.nunchuk)
    remote.come_back()
    hid_room.up(remote.hand, remote.nunchuk)
    wait_for(lambda: not remote.rumbling)


@with_remotes
def test_one_failed_write_does_not_lose_a_streaming_remote(hid_room, monkeypatch):
    remote, write = hid_room.radio.add(), hid_devices.HidPort.write
    hid_room.up(remote.hand)

    def fail_once(*_):
        monkeypatch.setattr(hid_devices.HidPort, "write", write)
        raise OSError("Resource temporarily unavailable")

    monkeypatch.setattr(hid_devices.HidPort, "write", fail_once)
    hid_room.remotes.rumble(remote.address, 600)
    wait_for(lambda: remote.rumbling)
    hid_room.streams(remote.hand)
    assert not hid_room.of(remote.hand, Lost)


@with_remotes
def test_closing_stops_the_motor_and_puts_the_lights_out(hid_room):
    remote = hid_room.radio.add()
    hid_room.up(remote.hand)
    hid_room.remotes.rumble(remote.address, 600)
    wait_for(lambda: remote.rumbling and remote.leds)
    hid_room.remotes.close()
    wait_for(lambda: not remote.adapter)
    assert (remote.rumbling, remote.leds) == (False, 0)


@with_remotes
def test_each_slot_of_a_dolphinbar_is_opened_once_however_often_it_is_asked(hid_room, monkeypatch):
    """On Linux, each opening stalls the whole game for 50 ms."""
    system, asked, write = hid_room.system, [], hid_devices.HidPort.write
    monkeypatch.setattr(hid_devices.HidPort, "write", lambda *a: asked.append(a) or write(*a))
    system.dolphinbar = True
    hid_room.until(lambda: len(asked) >= 12)
    remote = in_slot(hid_room, 1)
    for _time in range(2):
        remote.sync()
        hid_room.up(remote.hand)
        remote.drop()
        hid_room.remotes.rumble(remote.hand.controller, 0.1)
        hid_room.down(remote.hand)
    assert len(system.opened) == 4
    hid_room.remotes.close()
    wait_for(lambda: not system.open_devices)


@with_remotes
def test_a_dolphinbar_that_is_plugged_in_again_is_opened_again(hid_room):
    hid_room.system.dolphinbar = True
    hid_room.until(lambda: len(hid_room.system.open_devices) == 4)
    hid_room.system.replug()
    hid_room.up(in_slot(hid_room, 1).hand)
