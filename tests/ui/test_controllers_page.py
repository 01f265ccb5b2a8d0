"""What the lobby and the controller page say of the ways to join, and when they search."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from jungle_motion.controllers.source import Source
from jungle_motion.controllers.wiimote.faults import Problem, describe
from jungle_motion.controllers.wiimote.hid import hid_devices
from jungle_motion.controllers.wiimote.hid.hid_remotes import UDEV_FILE, UDEV_RULE, HidRemotes
from jungle_motion.controllers.wiimote.linux.radio import Power
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from jungle_motion.controllers.wiimote.protocol import devices
from jungle_motion.events import Battery, Button, Connected, Control, Lost, Sample
from jungle_motion.ui.settings.controllers import ControllersPage
from tests.controllers.wiimote.support import needs_libcwiid
from tests.controllers.wiimote.test_hid import entry
from tests.ui.couch import couch
from tests.ui.support import NARROW, assert_legible

pytestmark = needs_libcwiid


class Scripted(Source):
    def __init__(self):
        self.events, self.searching = [], None

    def poll(self):
        events, self.events = self.events, []
        return events

    def search(self, on):
        self.searching = on

    def connect(self, number):
        address = f"00:19:1D:AA:BB:{number:02X}"
        self.events += [
            Connected(0, devices.remote(address), "hci0"),
            Connected(0, devices.nunchuk(address), "hci0"),
            Battery(0, address, number / 8),
            *(Sample(tick / 100, address, 128, 128, 154) for tick in range(3)),
        ]
        return address


@pytest.fixture
def dolphinbar(monkeypatch):
    system = SimpleNamespace(enumerate=lambda *_: [entry(slot=0)])
    monkeypatch.setattr(hid_devices, "hidapi", lambda: system)
    monkeypatch.setattr(hid_devices.HidDevice, "forbidden", False)
    source = HidRemotes()
    source.search = lambda _on: None
    return source


def bluetooth(sofa):
    return next(source for source in sofa.hub.sources if isinstance(source, Remotes))


def looked(sofa):
    sofa.live_until(lambda: all(health.known for health in sofa.hub.health()))
    return sofa.screen


def test_the_lobby_names_sync_beside_1_and_2_from_the_start():
    with couch() as sofa:
        assert "Wii Remote 1+2, or SYNC" in looked(sofa)
        assert "Gamepad Plug in, or pair" in sofa.screen
        assert "See Settings" not in sofa.screen


def test_a_missing_radio_is_not_a_fault_in_the_lobby_and_its_remedy_is_on_the_page(dolphinbar):
    with couch(more_sources=[dolphinbar]) as sofa:
        looked(sofa)
        sofa.radio.power["hci0"] = Power.BLOCKED
        sofa.live_until(lambda: bluetooth(sofa).health().faults)
        lobby = sofa.screen
        assert "DolphinBar SYNC on both" in lobby and "See Settings › Controllers" in lobby
        assert not any(words in lobby for words in ("1+2", "Bluetooth", "rfkill"))
        sofa.choose("Settings")
        sofa.choose("Controllers")
        assert "rfkill unblock bluetooth" in sofa.screen and "1+2" not in sofa.screen


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_full_room_with_every_fault_can_still_be_read(language, dolphinbar):
    room = Scripted()
    with couch(NARROW, more_sources=[dolphinbar, room], language=language) as sofa:
        looked(sofa)
        facts = {"file": UDEV_FILE, "rule": UDEV_RULE, "address": "00:19:1D:AA:BB:CC"}
        faults = [describe(each, step="step", reason="reason", **facts) for each in Problem]
        for source, its_faults in ((bluetooth(sofa), faults), (dolphinbar, faults[-1:])):
            health = replace(source.health(), faults=its_faults)
            source.health = lambda health=health: health
        addresses = [room.connect(number) for number in range(10)]
        room.events.append(Lost(0, addresses[0]))
        sofa.frame()
        assert_legible(sofa.loop.canvas)
        sofa.app.open(ControllersPage(sofa.app, sofa.party, sofa.hub, sofa.inputs.keyboard))
        page = sofa.screen
        assert_legible(sofa.loop.canvas)
        assert "apt install" in page and UDEV_RULE in page
        assert addresses[1] in page and "100 Hz" in page and addresses[0] not in page


def test_the_lobby_stops_searching_while_one_calibrates_and_while_the_party_is_full():
    room = Scripted()
    with couch(more_sources=[room]) as sofa:

        def searches():
            sofa.wait(0.1)
            return room.searching

        addresses = [room.connect(number) for number in range(16)]
        assert searches()
        for address in addresses[:7]:
            sofa.party.join(sofa.hub.connected[address])
        sofa.choose("Add a bot")
        assert searches()
        sofa.choose("Calibrate")
        assert not searches()
        room.events += [Button(sofa.clock(), each, Control.FLIP, True) for each in addresses[:7]]
        assert searches()
        for address in addresses[7:]:
            assert searches()
            sofa.party.join(sofa.hub.connected[address])
        assert not searches()
        room.events.append(Lost(sofa.clock(), addresses[2]))
        assert searches()
