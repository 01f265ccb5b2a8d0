from contextlib import closing

import pytest

from jungle_motion.controllers.wiimote import search
from jungle_motion.controllers.wiimote.hid import hid_devices, hid_remotes
from jungle_motion.controllers.wiimote.libcwiid import cwiid, cwiid_link
from jungle_motion.controllers.wiimote.linux import scanner
from jungle_motion.controllers.wiimote.protocol import driver
from tests.controllers.wiimote.support import Listener, listening, needs_libcwiid
from tests.systems import linux_only
from tests.virtual_wii.hid import VirtualHidapi
from tests.virtual_wii.radio import VirtualRadio


@pytest.fixture
def brisk(monkeypatch):
    """Retries come sooner. Time-outs stay, or a busy machine would trip them."""
    monkeypatch.setattr(scanner, "SURVEY_EVERY", 0.05)
    monkeypatch.setattr(search, "REST", 0.05)
    monkeypatch.setattr(cwiid_link, "RETRY_EVERY", 0.1)
    monkeypatch.setattr(hid_remotes, "LOOK_EVERY", 0.05)
    monkeypatch.setattr(driver, "STATUS_EVERY", 0.2)
    monkeypatch.setattr(driver, "EXAMINE_EVERY", 0.1)


@pytest.fixture
def hid_room(brisk, tmp_path, monkeypatch):
    with VirtualRadio(adapters=0) as radio, closing(hid_remotes.HidRemotes()) as remotes:
        system = VirtualHidapi(radio, tmp_path)
        monkeypatch.setattr(hid_devices, "hidapi", lambda: system)
        room = Listener(radio, remotes)
        room.system = system
        yield room


@pytest.fixture(
    params=[
        pytest.param("libcwiid", marks=needs_libcwiid),
        pytest.param("hidapi", marks=linux_only("virtual remotes talk over packet sockets")),
    ]
)
def room(request, brisk):
    """Whatever a remote does through libcwiid, it must also do through our own driver."""
    if request.param == "hidapi":
        yield request.getfixturevalue("hid_room")
    else:
        with listening() as room:
            yield room


@pytest.fixture
def use_library(monkeypatch):
    """Puts another file in libcwiid's place."""

    def use(name):
        monkeypatch.setattr(cwiid, "LIBRARY", str(name))
        cwiid.library.cache_clear()

    yield use
    cwiid.library.cache_clear()
