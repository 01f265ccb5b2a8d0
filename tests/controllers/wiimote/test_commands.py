"""`doctor` and `capture`, with virtual remotes."""

import argparse
import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from jungle_motion import cli
from jungle_motion.commands import capture, doctor
from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.wiimote import link
from jungle_motion.controllers.wiimote.linux.radio import Power
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from jungle_motion.errors import UserError
from jungle_motion.events import Control
from tests.controllers.wiimote.support import needs_libcwiid
from tests.virtual_wii.models import NUNCHUK, PLUS
from tests.virtual_wii.radio import VirtualRadio
from tests.virtual_wii.remote import MOTION, SET_MODE
from tests.waiting import wait_for

pytestmark = [needs_libcwiid, pytest.mark.usefixtures("brisk")]


@pytest.fixture
def radio():
    with VirtualRadio() as radio:
        yield radio


def parsed(command, *words):
    parser = argparse.ArgumentParser()
    command.declare(parser)
    return parser.parse_args(words)


def run(command, radio, *words):
    return command.run(parsed(command, *words), Hub([Remotes(radio)]))


def run_while(owner, command, radio, *words):
    """Runs a command until its owner, on another thread, is done and presses Ctrl-C."""

    def act():
        try:
            owner()
        finally:
            signal.raise_signal(signal.SIGINT)

    former = signal.signal(signal.SIGINT, lambda *_: None)
    with ThreadPoolExecutor() as pool:
        acting = pool.submit(act)
        status = run(command, radio, *words)
    signal.signal(signal.SIGINT, former)
    acting.result()
    return status


def swing(hand, swings):
    """Again if the machine stalled meanwhile: a swing with a gap in it may be no grab."""
    wait_for(lambda: len(hand.sent) > 40)
    for _ in range(10):
        first = len(hand.sent) - 30
        hand.swing()
        swings.append(hand)
        wait_for(lambda first=first: len(hand.sent) > first + 110)
        if all(later - earlier < 0.1 for earlier, later in pairwise(hand.sent[first:])):
            return


def test_doctor_finds_nothing_wrong(radio, capsys):
    assert run(doctor, radio) == 0
    assert "hci0 (00:AA:01:00:00:00): up" in capsys.readouterr().out


def test_doctor_reports_each_controller_and_counts_its_grabs(radio, capsys):
    remote, swings = radio.add(PLUS, NUNCHUK), []
    words = "--listen", "60", "--json"
    status = run_while(lambda: swing(remote.nunchuk, swings), doctor, radio, *words)
    first, second = json.loads(capsys.readouterr().out)["controllers"]
    assert status == 130
    assert first["grabs"] == 0 and 1 <= second["grabs"] <= len(swings)
    for entry, kind in ((first, "remote"), (second, "nunchuk")):
        facts = {"address": remote.address, "kind": kind, "adapter": "hci0"}
        facts |= {"connected": True, "connections": 1, "battery": 0.75}
        assert entry.items() >= facts.items()
        assert entry["samples"] > 40 and 10 < entry["rate_hz"] < 110 and entry["jitter_ms"] >= 0
    assert (remote.leds, remote.rumbles) == (1, 1)


def test_doctor_in_words(radio, capsys):
    remote = radio.add()
    run_while(lambda: wait_for(lambda: len(remote.hand.sent) > 20), doctor, radio, "--listen", "60")
    assert f"remote {remote.address}: connected on hci0" in capsys.readouterr().out


def test_doctor_fails_when_no_remote_comes(radio, capsys):
    assert run(doctor, radio, "--listen", "0.05") == 1
    assert "SYNC" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("power", "remedy"),
    [(Power.DOWN, "power on"), (Power.BLOCKED, "rfkill unblock"), (Power.SWITCHED_OFF, "switch")],
)
def test_doctor_gives_the_remedy_without_listening_in_vain(radio, capsys, power, remedy):
    radio.power["hci0"] = power
    assert run(doctor, radio, "--listen", "600", "--json") == 1
    (fault,) = json.loads(capsys.readouterr().out)["faults"]
    assert remedy in fault["remedy"]


def test_doctor_without_libcwiid(radio, capsys, use_library):
    use_library("libcwiid-absent.so.1")
    assert run(doctor, radio) == 1
    assert "apt install libcwiid1" in capsys.readouterr().out


def test_off_linux_having_no_bluetooth_of_our_own_is_no_fault(capsys, monkeypatch):
    hub = Hub()
    monkeypatch.setattr(sys, "platform", "darwin")
    hub.add(Remotes())
    assert doctor.run(parsed(doctor, "--json"), hub) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["libcwiid"], report["adapters"], report["faults"]) == (False, [], [])


def test_a_missing_radio_is_only_a_note_for_someone_with_other_controllers(hid_room, capsys):
    hid_room.radio.power["hci0"] = Power.BLOCKED
    remote = hid_room.radio.add()
    hid_room.up(remote.hand)
    hid_room.hub.add(Remotes(hid_room.radio))
    assert doctor.run(parsed(doctor, "--json"), hid_room.hub) == 0
    report = json.loads(capsys.readouterr().out)
    assert [entry["controller"] for entry in report["controllers"]] == [remote.address]
    assert [note["problem"] for note in report["notes"]] == ["adapter-blocked"]
    assert report["faults"] == []


def test_a_remote_that_never_streams_times_out_and_doctor_names_the_step(
    radio, capsys, monkeypatch
):
    remote = radio.add(PLUS)

    def ignore_the_mode(command):
        if is_mode := command[:3] == bytes([SET_MODE, 4, MOTION]):
            monkeypatch.setattr(link, "LONGEST_SILENCE", 0.3)
        return is_mode

    def owner():
        wait_for(lambda: not remote.discoverable and not remote.adapter)

    remote.ignores = ignore_the_mode
    run_while(owner, doctor, radio, "--listen", "60")
    said = capsys.readouterr().out
    assert f"{remote.address} failed while waiting for its first motion report (no answer)" in said
    assert "batteries" not in said


def test_the_report_has_the_findings_and_the_log_but_no_address(radio, tmp_path):
    remote, file = radio.add(), tmp_path / "report.txt"
    words = "--listen", "60", "--report", str(file)
    run_while(lambda: wait_for(lambda: remote.rumbles), doctor, radio, *words)
    report = file.read_text()
    assert "hci0 (<device 1>): up" in report and "remote <device 2>: connected on hci0" in report
    assert "<device 2>: opening its control channel" in report and "pygame-ce 2." in report
    assert remote.address not in report


def test_a_report_that_cannot_be_saved_says_why_and_loses_no_finding(radio, tmp_path, capsys):
    with pytest.raises(UserError, match=r"cannot write .*folder"):
        run(doctor, radio, "--report", str(tmp_path))
    assert "hci0" in capsys.readouterr().out


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_doctor_refuses_a_senseless_time(seconds, capsys):
    assert cli.main(["doctor", "--listen", seconds]) == 2
    assert "is not a number of seconds" in capsys.readouterr().err


RUMBLING = """
import argparse, sys, threading
from jungle_motion.commands import capture, doctor
from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from tests.virtual_wii.radio import VirtualRadio
from jungle_motion.events import Control
from tests.waiting import wait_for

def hold_a():
    wait_for(lambda: remote.rumbles and not remote.rumbling)
    remote.hand.press(Control.FLIP)
    wait_for(lambda: remote.rumbling)
    print("rumbling", flush=True)

args = argparse.Namespace(listen=60, json=True, report=None, phones=None)
with VirtualRadio() as radio:
    remote = radio.add()
    threading.Thread(target=hold_a).start()
    status = doctor.run(args, Hub([Remotes(radio)]))
    wait_for(lambda: not remote.adapter)
    assert not remote.rumbling and "pygame" not in sys.modules
sys.exit(status)
"""


def test_sigterm_stops_the_motor_closes_the_link_and_still_reports():
    command = [sys.executable, "-c", RUMBLING]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as child:
        assert child.stdout.readline() == b"rumbling\n"
        child.terminate()
        assert json.loads(child.stdout.read())["controllers"][0]["connected"]
    assert child.returncode == 143


def test_capture_saves_labelled_logs_that_detect_reads(radio, tmp_path, capsys):
    remote, folder = radio.add(PLUS, NUNCHUK), tmp_path / "captures"
    folder.mkdir()
    swings = []
    (folder / "grab-remote-001.csv").write_text("an earlier one")
    grab, calm = folder / "grab-remote-002.csv", folder / "calm-nunchuk-001.csv"

    def owner():
        swing(remote.hand, swings)
        remote.hand.tap(Control.FLIP)
        remote.nunchuk.tap(Control.FLIP_OR_GRAB)
        wait_for(lambda: grab.exists() and calm.exists())
        remote.hand.tap(Control.PAUSE)
        wait_for(lambda: not remote.adapter)

    assert run_while(owner, capture, radio, str(folder)) == 0
    assert set(capsys.readouterr().out.split()) == {str(grab), str(calm)}
    assert (folder / "grab-remote-001.csv").read_text() == "an earlier one"
    assert grab.read_text().startswith("# label: grab\nt,x,y,z\n0.0000,")
    assert cli.main(["detect", "--json", str(grab), str(calm)]) == 0
    lines = capsys.readouterr().out.splitlines()
    in_grab, in_calm = (len(json.loads(line)["grabs"]) for line in lines)
    assert 1 <= in_grab <= len(swings) and in_calm == 0


def test_capture_into_a_file_is_refused(radio, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(UserError, match="choose another place"):
        run(capture, radio, str(tmp_path / "taken"))
