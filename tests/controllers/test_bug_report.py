"""What `doctor --report` hides, and what it must leave."""

import json
import logging
import re
from pathlib import Path

import pytest

from jungle_motion.language import set_language, translations
from jungle_motion.storage.log import start_log
from jungle_motion.storage.nameless import nameless_message
from jungle_motion.storage.store import Store
from jungle_motion.tools.doctor.bug_report import masked, save_report
from tests.names import NAMES
from tests.storage.test_log import own_root_logger  # noqa: F401

notices = logging.getLogger("jungle_motion.ui.overlays.notices")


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


@pytest.fixture
def report(tmp_path, own_root_logger):  # noqa: F811
    log_file = start_log()

    def report(advice=None):
        findings = {"ok": True, "controllers": [], "faults": [], "notes": [], "advice": advice}
        save_report(tmp_path / "report.txt", findings, log_file)
        return (tmp_path / "report.txt").read_text(encoding="utf-8")

    return report


def test_no_message_in_any_language_gives_away_what_fills_it():
    for template, forms in translations("fr").items():
        for wording in (template, *forms):
            assert "Maëlle" not in nameless_message(re.sub(r"\{.*?\}", "Maëlle", wording))


def test_a_notice_is_given_as_its_template_whatever_the_name(report):
    for name in NAMES:
        notices.info(f"There is already a {name}.")
    notices.info("There is already a {name}.")
    notices.info("Maëlle, in words that no release has now\n    Maëlle")
    text = report()
    assert text.count(": There is already a {name}.\n") == len(NAMES) + 1
    assert "Maëlle" not in text


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ('name = "Maëlle', "not valid TOML"),
        ('animal = "Maëlle"', "cannot be"),
        ("[Maëlle]", "not valid TOML"),
    ],
)
def test_a_files_fault_keeps_its_line_and_cause_but_quotes_nothing(
    home, report, language, slip, cause
):
    (home / "config").mkdir()
    (home / "config" / "profiles.toml").write_text(f"[a]\n{slip}\n", encoding="utf-8")
    set_language(language)
    Store(notices.info)
    set_language("en")
    assert re.search(f": profiles.toml, line 2: .*{cause}.*(set aside|left as it is)", report())
    assert "lle" not in report().partition("== Log ==")[2]


def test_a_controllers_own_name_is_hidden_but_not_its_model(report):
    scanner = logging.getLogger("jungle_motion.controllers.wiimote.linux.scanner")
    for name in ("Maëlle's pad", "no answer"):
        scanner.info("00:19:1D:00:00:0A: asking its name: %s", name)
    pads = logging.getLogger("jungle_motion.controllers.gamepads.source")
    pads.info("Found Maëlle's pad: Facts(vendor=1406, product=8198)")
    text = report("Maëlle's pad cannot swing. Close Steam or any other mapper, then reconnect it.")
    assert "Maëlle" not in text
    assert all(kept in text for kept in ("no answer", "=1406", "Close Steam"))


def test_a_traceback_keeps_its_places_and_its_kind_of_error(report):
    name = "Maëlle"
    for error in (KeyError(name), ValueError(f"\n    {name}"), OSError(5, "I/O error", name)):
        try:
            raise error
        except Exception:
            logging.getLogger("jungle_motion.ui.launch").exception("The game stopped")
    text = report()
    assert name not in text
    kept = "The game stopped", 'test_bug_report.py", line', "raise error", "KeyError", "[Errno 5]"
    assert all(each in text for each in kept)


def test_the_settings_are_given_without_comments_or_other_keys(home, report):
    (home / "config").mkdir()
    text = 'pace_ms = 900  # for Maud\nMaud = 1\nphones_address = "Maud.local"\nending = Maud'
    (home / "config" / "settings.toml").write_text(text)
    assert "pace_ms = 900" in report() and "settings.toml, line 4" in report()
    assert "Maud" not in report()
