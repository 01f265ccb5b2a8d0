"""Finding remotes, and sharing them among adapters."""

import errno
import sys
from collections import Counter

import pytest

from jungle_motion.controllers.wiimote import cwiid
from jungle_motion.controllers.wiimote import remotes as remotes_module
from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.radio import Power
from jungle_motion.controllers.wiimote.remotes import Remotes
from tests.controllers.wiimote.support import listening, needs_libcwiid, wait_for
from tests.virtual_wii.models import CLONE, NUNCHUK, ORIGINAL, PLUS, Model

pytestmark = needs_libcwiid

EIGHT = [ORIGINAL, PLUS, CLONE, PLUS] * 2


def test_eight_remotes_of_mixed_models_share_two_adapters():
    with listening(adapters=2) as room:
        eight = [room.radio.add(model, NUNCHUK) for model in EIGHT]
        room.up(*(hand for remote in eight for hand in (remote.hand, remote.nunchuk)))
        assert Counter(remote.adapter for remote in eight) == {"hci0": 4, "hci1": 4}
        reported = {tally.device.cable: tally.via for tally in room.tallies}
        assert reported == {remote.address: remote.adapter for remote in eight}


def test_the_eighth_on_one_adapter_is_told_the_limit_and_joins_when_there_is_room():
    with listening() as room:
        eight = [room.radio.add(model) for model in EIGHT]
        room.until(lambda: sum(room.is_up(remote.hand) for remote in eight) == 7)
        assert "the limit is 7" in wait_for(lambda: room.remotes.status().advice)
        waiting = next(remote for remote in eight if not remote.adapter)
        next(remote for remote in eight if remote.adapter).drop()
        room.up(waiting.hand)


def test_a_cheap_adapter_hands_over_to_the_next():
    with listening(adapters=2) as room:
        room.radio.room["hci0"] = 1
        five = [room.radio.add() for _ in range(5)]
        room.up(*(remote.hand for remote in five))
        assert Counter(remote.adapter for remote in five) == {"hci0": 1, "hci1": 4}


def test_a_cheap_adapters_own_limit_is_named():
    with listening() as room:
        room.radio.room["hci0"] = 2
        for _ in range(3):
            room.radio.add()
        assert "the limit is 2" in wait_for(lambda: room.remotes.status().advice)


def test_other_devices_are_left_alone():
    with listening() as room:
        gamepad = room.radio.add(Model(PLUS.device_class, "Wireless Controller"))
        telephone = room.radio.add(Model(0x5A020C, "Telephone"))
        room.up(room.radio.add(PLUS).hand)
        assert gamepad.discoverable and telephone.discoverable


def refuse(*_):
    raise OSError(errno.EPROTO, "our own sockets fail")


def test_plain_open_takes_over_when_our_sockets_fail_but_spares_a_plus():
    with listening() as room:
        room.radio.connect = refuse
        plus, original = room.radio.add(PLUS), room.radio.add(ORIGINAL, NUNCHUK)
        room.up(original.hand, original.nunchuk)
        assert room.tallies[0].via == "hci0"
        assert plus.discoverable


def test_plain_open_takes_over_after_a_link_that_never_streamed():
    with listening() as room:
        room.remotes.search(False)
        remote = room.radio.add()
        relayed = room.radio.connect

        def connect_and_lose_it(*arguments):
            remote.before_command = lambda _: remote.sync()
            return relayed(*arguments)

        def open_plain(*arguments, plain=room.radio.open_plain):
            remote.before_command = lambda _: None
            return plain(*arguments)

        room.radio.connect, room.radio.open_plain = connect_and_lose_it, open_plain
        room.remotes.search(True)
        room.up(remote.hand)


def test_a_failed_inquiry_is_tried_again():
    with listening() as room:
        failures = []
        room.radio.inquire = lambda *_: failures.append(1) or refuse()
        wait_for(lambda: failures)
        del room.radio.inquire
        room.up(room.radio.add().hand)


def problems_of(room):
    return [fault.problem for fault in room.remotes.status().faults]


def test_an_adapter_that_is_off_is_a_fault_until_it_is_mended():
    with listening() as room:
        room.radio.power["hci0"] = Power.BLOCKED
        wait_for(lambda: problems_of(room) == [Problem.ADAPTER_BLOCKED])
        room.radio.power["hci0"] = Power.UP
        room.up(room.radio.add().hand)
        assert problems_of(room) == []


def test_a_spare_adapter_that_is_off_matters_only_once_the_other_is_full():
    with listening(adapters=2) as room:
        room.radio.power["hci1"], room.radio.room["hci0"] = Power.DOWN, 1
        room.up(room.radio.add().hand)
        assert problems_of(room) == []
        room.radio.add()
        wait_for(lambda: problems_of(room) == [Problem.ADAPTER_DOWN])


def test_a_fruitless_search_suggests_the_sync_button(monkeypatch):
    with listening() as room:
        wait_for(lambda: room.remotes.status().surveyed)
        monkeypatch.setattr(remotes_module, "SYNC_HINT_AFTER", 600)
        assert room.remotes.status().advice is None
        monkeypatch.setattr(remotes_module, "SYNC_HINT_AFTER", 0)
        assert "SYNC" in room.remotes.status().advice
        room.remotes.search(False)
        assert room.remotes.status().advice is None


@pytest.fixture
def missing_libcwiid(monkeypatch):
    monkeypatch.setattr(cwiid, "LIBRARY", "libcwiid-absent.so.1")
    cwiid.library.cache_clear()


def test_without_libcwiid_the_remedy_is_given(missing_libcwiid):
    with listening() as room:
        remote = room.radio.add()
        (fault,) = wait_for(lambda: room.remotes.status().faults)
        assert "apt install libcwiid1" in fault.remedy
        assert remote.discoverable


def test_off_linux_there_are_never_any_remotes(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    remotes = Remotes()
    remotes.search(True)
    remotes.show_seat("00:19:1D:00:00:01", 0)
    remotes.rumble("00:19:1D:00:00:01", 1)
    assert remotes.poll() == []
    assert not remotes.status().supported
    remotes.close()
