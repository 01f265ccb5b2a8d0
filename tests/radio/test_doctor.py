"""`doctor` on the real kernel, libbluetooth and libcwiid: `uv run pytest -m slow tests/radio`"""

import json
import shutil
import time
from collections import Counter
from contextlib import ExitStack

import pytest

from jungle_motion.controllers.wiimote.protocol.devices import SEAT_LIGHTS
from jungle_motion.events import Control, now
from jungle_motion.storage.store import Store
from tests.controllers.wiimote.support import needs_libcwiid
from tests.radio.guest import TOOLS, booted, build
from tests.virtual_wii.models import CLONE, NUNCHUK, ORIGINAL, PLUS
from tests.virtual_wii.radio import VirtualRadio

pytestmark = [
    pytest.mark.slow,
    needs_libcwiid,
    pytest.mark.skipif(
        not all(map(shutil.which, TOOLS)),
        reason="needs Debian 12, and `sudo apt install qemu-system-x86 busybox-static cpio kmod`",
    ),
]

EIGHT = [ORIGINAL, PLUS, CLONE, PLUS] * 2


class Doctor:
    def __init__(self, guest):
        self.guest = guest

    def faults(self):
        self.guest.run("jungle-motion doctor --json >report 2>log")
        return [fault["problem"] for fault in json.loads(self.guest.read("report"))["faults"]]

    def listen(self):
        self.guest.run("jungle-motion doctor --listen 3600 --json >report 2>log &")

    def told(self, hand, news):
        return self.guest.read("log").count(f"{hand.controller}: {news}")

    def hears(self, hands, news, times=1):
        self.guest.wait_for(lambda: all(self.told(hand, news) >= times for hand in hands))

    def watches_a_swing_of(self, *hands):
        """A slow guest falls ever further behind, so grabs are counted only in the report."""
        for hand in hands:
            hand.swing(now() + 1)
            time.sleep(2.5)
        time.sleep(3)

    def report(self):
        self.guest.run("kill -TERM $!; wait $!; echo $? >status")
        assert self.guest.read("status") == "143\n", self.guest.read("log")
        return json.loads(self.guest.read("report"))


@pytest.fixture
def radio():
    """Only its remotes are used: the adapters are the guest's."""
    with VirtualRadio() as radio:
        yield radio


@pytest.fixture
def boot(radio, pytestconfig):
    build(cache := pytestconfig.cache.mkdir("guest"))
    with ExitStack() as stack:
        yield lambda adapters: Doctor(stack.enter_context(booted(cache, adapters, radio.remotes)))


def column(report, name):
    return [entry[name] for entry in report["controllers"]]


def test_eight_remotes_of_mixed_models_over_two_adapters(radio, boot):
    eight = [radio.add(model) for model in EIGHT]
    doctor = boot(2)
    doctor.listen()
    doctor.hears([remote.hand for remote in eight], "connected")
    doctor.guest.wait_for(lambda: eight[0].rumbles and not eight[0].rumbling)  # its greeting
    eight[0].hand.press(Control.FLIP)
    doctor.guest.wait_for(lambda: eight[0].rumbling)
    doctor.watches_a_swing_of(*(eight[n].hand for n in (1, 2, 2, 4)))
    report = doctor.report()
    assert Counter(column(report, "adapter")) == {"hci0": 4, "hci1": 4}
    assert column(report, "connected") == [True] * 8
    assert column(report, "grabs") == [0, 1, 2, 0, 1, 0, 0, 0]
    assert sorted(remote.leds for remote in eight) == sorted(SEAT_LIGHTS)
    doctor.guest.wait_for(lambda: not any(remote.adapter for remote in eight))
    assert not any(remote.rumbling for remote in eight)


def test_four_remotes_with_nunchuks_over_one_adapter(radio, boot):
    four = [radio.add(model, NUNCHUK) for model in EIGHT[:4]]
    doctor = boot(1)
    doctor.listen()
    doctor.hears([remote.nunchuk for remote in four], "connected")
    doctor.watches_a_swing_of(four[0].hand, four[1].nunchuk, four[2].hand, four[2].nunchuk)
    report = doctor.report()
    assert column(report, "kind") == ["remote", "nunchuk"] * 4
    assert column(report, "connected") == [True] * 8
    assert column(report, "grabs") == [1, 0, 0, 1, 1, 1, 0, 0]


def test_the_eighth_on_one_adapter_is_told_the_limit(radio, boot):
    eight = [radio.add(model) for model in EIGHT]
    doctor = boot(1)
    doctor.listen()
    doctor.guest.wait_for(lambda: sum(len(remote.hand.sent) > 500 for remote in eight) == 7)
    report = doctor.report()
    assert column(report, "connected") == [True] * 7
    assert "the limit is 7" in report["advice"]


@pytest.mark.parametrize("plain_open", [False, True], ids=["relayed", "plain"])
def test_remotes_come_back_and_survive_a_step_of_the_clock(radio, boot, plain_open):
    store = Store(pytest.fail)
    store.settings.plain_open = plain_open
    store.save()
    dropped, silent = radio.add(ORIGINAL, NUNCHUK), radio.add(CLONE if plain_open else PLUS)
    hands = [dropped.hand, dropped.nunchuk, silent.hand]
    doctor = boot(1)
    doctor.listen()
    doctor.hears(hands, "connected")
    dropped.drop()
    silent.go_silent()
    doctor.hears(hands, "lost")
    doctor.guest.wait_for(lambda: not silent.adapter)  # its place on the adapter is freed
    dropped.sync()
    silent.sync()
    doctor.hears(hands, "connected", 2)
    doctor.guest.run("date -s '1 hour ago' >/dev/null")  # the guest's own clock
    doctor.watches_a_swing_of(*hands)
    report = doctor.report()
    assert column(report, "connected") == [True] * 3
    assert column(report, "connections") == [2] * 3
    assert column(report, "grabs") == [1] * 3
    assert column(report, "adapter") == ["hci0"] * 3


def test_an_adapter_that_is_down_blocked_or_gone(boot):
    doctor = boot(1)
    assert doctor.faults() == []
    doctor.guest.run("hciconfig hci0 down")
    assert doctor.faults() == ["adapter-down"]
    doctor.guest.run("echo 1 >/sys/class/rfkill/rfkill0/soft")
    assert doctor.faults() == ["adapter-blocked"]
    doctor.guest.run("kill $!; wait $!")  # btattach
    assert doctor.faults() == ["no-adapter"]
