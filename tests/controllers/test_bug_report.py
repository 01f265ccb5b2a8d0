"""What `doctor --report` hides, and what it must leave."""

import json
from pathlib import Path

import pytest

from jungle_motion.controllers.bug_report import masked


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("00:19:1D:0A:0B:0C/nunchuk: lost", "<device 1>/nunchuk: lost"),
        ("gamepad-aa:bb:cc:dd:ee:ff", "gamepad-<device 1>"),
        ("gamepad-aa-bb-cc-dd-ee-ff: lost", "gamepad-<device 1>: lost"),
        (r"\\?\hid#dev_00191d0a0b0c&col01", r"\\?\hid#dev_<device 1>&col01"),
        ("from 192.168.1.23:51234.", "from <ip 1>:51234."),
        ("at 10.0.0.7.", "at <ip 1>."),
        ("[fe80::1c2a:3bff:fe4d:5e6f]:80", "[<ip 1>]:80"),
        ("2001:db8:0:1:2:3:4:5 left", "<ip 1> left"),
        ('"http://10.0.0.7:8000/k3x9?code=1"', '"<url 1>"'),
    ],
)
def test_addresses_are_masked(text, shown):
    assert masked(text) == shown


def test_one_device_keeps_one_number_however_it_is_spelled():
    text = "00:19:1D:00:00:0A 00:19:1D:00:00:0B 00191d00000a 00-19-1d-00-00-0b"
    assert masked(text) == "<device 1> <device 2> <device 1> <device 2>"


def test_times_versions_and_errors_stay():
    text = "2027-01-16 20:15:03,123 Linux-6.12.22 hidapi 0.14.0.post4 0x002504 EHOSTDOWN 112: down"
    assert masked(text) == text


def test_the_owners_name_is_not_given_away_by_a_path(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "maëlle")
    file = str(tmp_path / "maëlle" / "game.log")
    assert "lle" not in masked(f"{file} {json.dumps(file)}").replace(tmp_path.name, "")
