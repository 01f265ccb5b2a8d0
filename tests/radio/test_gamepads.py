"""Gamepads through the real kernel and SDL's own drivers: `uv run pytest -m slow tests/radio`"""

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

# This is `doctor --listen --json`, which also tells of each press.
LISTEN = """
import json
from jungle_motion.tools.doctor.findings import final_findings
from jungle_motion.tools.doctor.listening import listening, tell
from jungle_motion.events import Button
with listening() as listener:
    tell("listening")
    for event in listener.listen(3600):
        if isinstance(event, Button) and event.down:
            tell(f"{event.controller} presses {event.control}")
    print(json.dumps(final_findings(listener, listened=True)))
"""


MODELS = ("joy-con-l", "joy-con-r", "switch-pro", "dualshock", "dualsense")


class Room:
    def __init__(self, guest):
        self.guest = guest
        guest.compile(Path(__file__).with_name("virtual_gamepad.c"))
        guest.run(f"cat >listen.py <<'END'{LISTEN}END\n")
        # The guest has no udev to tell SDL of a new pad.
        guest.run("export SDL_HIDAPI_JOYSTICK_DISABLE_UDEV=1 PYGAME_HIDE_SUPPORT_PROMPT=1")
        guest.run("python listen.py >report 2>log & listener=$!")
        guest.wait_for(lambda: "listening" in guest.read("log"))

    def told(self, number, news):
        start = f"gamepad-00:11:22:33:44:{number:02X}{news}"
        lines = self.guest.read("log").splitlines()
        return [line.removeprefix(start) for line in lines if line.startswith(start)]

    def shown(self, number):
        return self.guest.read(f"shown{number}").splitlines()

    def switch_on(self, model, number):
        """A pad rumbles once it has been given its seat."""
        self.guest.run(f"./virtual_gamepad {model} {number} >shown{number} & pad{number}=$!")
        self.guest.wait_for(lambda: "rumble" in self.shown(number))

    def take_a_step(self, number, news):
        before = len(self.told(number, news))
        self.guest.run(f"kill -USR1 $pad{number}")
        self.guest.wait_for(lambda: len(self.told(number, news)) > before)

    def switch_off(self, number):
        self.guest.run(f"kill $pad{number}; wait $pad{number}; mv shown{number} was{number}")

    def entries(self):
        self.guest.run("kill -TERM $listener; wait $listener")
        return json.loads(self.guest.read("report"))["controllers"]


@pytest.fixture
def room(pytestconfig):
    build(cache := pytestconfig.cache.mkdir("guest"))
    with booted(cache, 0, []) as guest:
        yield Room(guest)


def test_each_model_swings_presses_rumbles_and_shows_its_seat(room):
    """They take turns, because the guest is too slow for all five at once."""
    lights = []
    for number, model in enumerate(MODELS):
        room.switch_on(model, number)
        for news in (" presses ",) * 4 + (": a grab",):
            room.take_a_step(number, news)
        assert room.told(number, " presses ") == ["flip", "grab", "pause", "up"], model
        lights.append([line for line in room.shown(number) if line != "rumble"][-1])
        room.switch_off(number)
    assert lights == ["lights 1", "lights 2", "lights 4", *["colour 24 24 24"] * 2]
    entries = room.entries()
    assert [(e["kind"], e["grabs"], e["battery"]) for e in entries] == [("gamepad", 1, 0.5)] * 5
    rates = [entry["rate_hz"] for entry in entries]
    assert rates == pytest.approx([200, 200, 200, 250, 250], rel=0.25)  # The guest drops some.


def test_joy_cons_are_a_player_each_and_keep_their_seats_in_the_other_order(room):
    models = ("joy-con-l", "joy-con-l", "joy-con-r")
    for number, model in enumerate(models):
        room.switch_on(model, number)
    for number in (0, 1):
        room.switch_off(number)
    for number in (1, 0):
        room.switch_on(models[number], number)
    lights = [[line for line in room.shown(n) if line != "rumble"][-1] for n in range(3)]
    assert lights == ["lights 1", "lights 2", "lights 4"]
    assert len(room.entries()) == 3
