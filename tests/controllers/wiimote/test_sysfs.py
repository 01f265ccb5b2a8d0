"""What is read from /sys, on a copy of its layout."""

import pytest

from jungle_motion.controllers.wiimote import sysfs
from jungle_motion.controllers.wiimote.faults import Problem, describe
from jungle_motion.controllers.wiimote.linux.radio import Power
from jungle_motion.language import set_language
from tests.systems import linux_only


@pytest.fixture(autouse=True)
def sys_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sysfs, "SYS", tmp_path)


def switch(place, kind, soft, hard):
    folder = sysfs.SYS / place
    folder.mkdir(parents=True)
    for name, value in {"type": kind, "soft": soft, "hard": hard}.items():
        (folder / name).write_text(f"{value}\n")


@pytest.mark.parametrize(
    ("soft", "hard", "power"), [(0, 0, None), (1, 0, Power.BLOCKED), (1, 1, Power.SWITCHED_OFF)]
)
def test_an_adapters_kill_switch(soft, hard, power):
    switch("class/bluetooth/hci1/rfkill4", "bluetooth", soft, hard)
    assert sysfs.blocking("hci1") is power
    assert sysfs.blocking("hci0") is None


@pytest.mark.parametrize(
    ("kind", "hard", "problem"),
    [
        ("wlan", 1, Problem.NO_ADAPTER),
        ("bluetooth", 0, Problem.ADAPTER_BLOCKED),
        ("bluetooth", 1, Problem.ADAPTER_SWITCHED_OFF),
    ],
)
def test_a_laptops_switch_explains_a_missing_adapter(kind, hard, problem):
    switch("class/rfkill/rfkill0", kind, 1, hard)
    assert sysfs.why_no_adapter() is problem


@linux_only("only Linux allows a colon in a folder's name")
@pytest.mark.parametrize(
    ("device", "driver", "name", "taken"),
    [
        ("0005:057E:0306.0001", "wiimote", "Nintendo RVL-CNT-01", True),
        ("0005:057E:0330.000A", "wiimote", "Nintendo RVL-CNT-01-TR", True),
        ("0005:057E:0330.000B", "wiimote", "Nintendo RVL-CNT-01-UC", False),
        ("0003:057E:0306.0002", "hid-generic", "HJZ Mayflash Wiimote PC Adapter", False),
        ("0005:057E:0306.0004", "hid-generic", "Nintendo RVL-CNT-01", False),
        ("0005:057E:2009.0003", "nintendo", "Pro Controller", False),
    ],
)
def test_only_a_remote_that_the_kernel_drives_is_taken(device, driver, name, taken):
    (folder := sysfs.SYS / "bus/hid/devices" / device).mkdir(parents=True)
    (folder / "uevent").write_text(f"DRIVER={driver}\nHID_NAME={name}\n")
    assert sysfs.taken_remotes() == [Problem.PAIRED_TO_DESKTOP] * taken


@pytest.mark.parametrize("problem", Problem)
def test_every_problem_has_a_cause_and_a_remedy_in_each_language(problem):
    facts = dict.fromkeys(("address", "step", "reason", "file", "rule"), "")
    english = describe(problem, **facts)
    set_language("fr")
    french = describe(problem, **facts)
    assert english.cause != french.cause and english.remedy != french.remedy
