"""Remotes as HID devices, through the real kernel and hidapi: `uv run pytest -m slow tests/radio`

They behave as a DolphinBar's slots do. With no USB device above them, hidapi calls them paired.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.radio.guest import TOOLS, booted, build

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not all(map(shutil.which, TOOLS)),
        reason="needs Debian, and `sudo apt install qemu-system-x86 busybox-static cpio kmod gcc`",
    ),
]


@pytest.fixture
def guest(pytestconfig):
    build(cache := pytestconfig.cache.mkdir("guest"))
    with booted(cache, 0, []) as guest:
        for program in ("virtual_slot.c", "virtual_gamepad.c"):
            guest.compile(Path(__file__).with_name(program))
        yield guest


def listen(guest, *slots):
    for number, slot in enumerate(slots):
        guest.run(f"./virtual_slot {slot} >shown{number} & slot{number}=$!")
        guest.run(f"until [ -e /dev/hidraw{number} ]; do sleep 0.2; done")
    guest.run("export SDL_HIDAPI_JOYSTICK_DISABLE_UDEV=1")  # The guest has no udev.
    guest.run("jungle-motion doctor --listen 3600 --json >report 2>log & doctor=$!")


def hear(guest, news, times=1):
    guest.wait_for(lambda: guest.read("log").count(news) >= times)


def report(guest):
    guest.run("kill -TERM $doctor; wait $doctor")
    return json.loads(guest.read("report"))


def test_remotes_and_gamepads_swing_side_by_side_and_an_empty_slot_is_passed_over(guest):
    listen(guest, "nunchuk", "empty")
    hear(guest, "/nunchuk: connected")
    for grabs, signal in enumerate(("USR1", "USR2"), 1):
        guest.run(f"sleep 2; kill -{signal} $slot0")
        hear(guest, "a grab", grabs)
    # The guest's detector falls behind all five, so their grabs are counted when it stops.
    for number, model in enumerate(("joy-con-l", "joy-con-r", "dualshock"), 1):
        guest.run(f"./virtual_gamepad {model} {number} >/dev/null & pads=$pads\\ $!")
    hear(guest, ": connected", 5)
    guest.run("for step in 1 2 3 4 thrust; do sleep 2; kill -USR1 $pads; done; sleep 6")
    found = report(guest)
    assert sorted((entry["kind"], entry["grabs"]) for entry in found["controllers"]) == [
        *[("gamepad", 1)] * 3,
        ("nunchuk", 1),
        ("remote", 1),
    ]
    assert found["ok"] and len(found["hid_remotes"]) == 2
    assert [note["problem"] for note in found["notes"]] == ["no-adapter"]


def test_lights_rumble_battery_plugging_and_reconnecting(guest):
    listen(guest, "remote")
    guest.wait_for(lambda: {"lights 1", "rumble"} <= set(guest.read("shown0").splitlines()))
    for news in ("connected", "lost"):
        guest.run("kill -HUP $slot0")
        hear(guest, f"paired-1/nunchuk: {news}")
    guest.run("kill $slot0; wait $slot0")
    hear(guest, "paired-1: lost")
    guest.run("./virtual_slot remote >again &")
    guest.wait_for(lambda: "rumble" in guest.read("again"))
    remote, nunchuk = report(guest)["controllers"]
    assert (remote["connected"], remote["adapter"], remote["battery"]) == (True, "paired", 0.5)
    assert remote["connections"] >= 2 and not nunchuk["connected"]
    lights = [line for line in guest.read("again").splitlines() if line.startswith("lights")]
    assert (lights[0], lights[-1]) == ("lights 1", "lights 0")
