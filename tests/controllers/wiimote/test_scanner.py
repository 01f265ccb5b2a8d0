"""Finding remotes, and sharing them among adapters."""

import errno
import logging
import sys
import time
from collections import Counter
from contextlib import closing

import pytest

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.linux.radio import INTERRUPT, Power
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from tests.controllers.wiimote.support import listening, needs_libcwiid
from tests.virtual_wii.models import CLONE, NUNCHUK, ORIGINAL, PLUS, Model
from tests.waiting import wait_for

pytestmark = [needs_libcwiid, pytest.mark.usefixtures("brisk")]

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
        assert "the limit is 7" in wait_for(lambda: room.remotes.health().advice)
        waiting = next(remote for remote in eight if not remote.adapter)
        next(remote for remote in eight if remote.adapter).drop()
        room.up(waiting.hand)


def test_a_cheap_adapter_hands_over_to_the_next():
    with listening(adapters=2) as room:
        room.radio.most_links["hci0"] = 1
        five = [room.radio.add() for _ in range(5)]
        room.up(*(remote.hand for remote in five))
        assert Counter(remote.adapter for remote in five) == {"hci0": 1, "hci1": 4}


def test_a_cheap_adapters_own_limit_is_named():
    with listening() as room:
        room.radio.most_links["hci0"] = 2
        for _ in range(3):
            room.radio.add()
        assert "the limit is 2" in wait_for(lambda: room.remotes.health().advice)


def test_other_devices_are_left_alone():
    with listening() as room:
        gamepad = room.radio.add(Model(PLUS.device_class, "Wireless Controller"))
        telephone = room.radio.add(Model(0x5A020C, "Telephone"))
        wii_u_pro = room.radio.add(Model(PLUS.device_class, "Nintendo RVL-CNT-01-UC"))
        room.up(room.radio.add(PLUS).hand)
        assert gamepad.discoverable and telephone.discoverable and wii_u_pro.discoverable
        assert problems_of(room) == []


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
        room.radio.inquire = refuse
        assert "EPROTO" in wait_for(lambda: room.remotes.health().faults)[0].cause
        del room.radio.inquire
        room.up(room.radio.add().hand)
        assert problems_of(room) == []


def problems_of(room):
    return [fault.problem for fault in room.remotes.health().faults]


def test_an_adapter_that_is_off_is_a_fault_until_it_is_mended():
    with listening() as room:
        room.radio.power["hci0"] = Power.BLOCKED
        wait_for(lambda: problems_of(room) == [Problem.ADAPTER_BLOCKED])
        room.radio.power["hci0"] = Power.UP
        room.up(room.radio.add().hand)
        assert problems_of(room) == []


def test_a_spare_adapter_that_is_off_matters_only_once_the_other_is_full():
    with listening(adapters=2) as room:
        room.radio.power["hci1"], room.radio.most_links["hci0"] = Power.DOWN, 1
        room.up(room.radio.add().hand)
        assert problems_of(room) == []
        room.radio.add()
        wait_for(lambda: problems_of(room) == [Problem.ADAPTER_DOWN])


def test_the_sync_button_is_mentioned_from_the_start():
    with listening() as room:
        assert "1+2" in (invitation := wait_for(lambda: room.remotes.health().invitation))
        assert "SYNC" in invitation


def test_the_inquiry_in_flight_is_cancelled_when_the_search_stops():
    with listening() as room:
        room.radio.inquiry_seconds = 600
        time.sleep(0.1)
        wait_for(lambda: room.radio.inquiring)
        room.remotes.search(False)
        wait_for(lambda: not room.radio.inquiring)


def test_an_adapter_that_is_off_offers_no_way_to_join():
    with listening() as room:
        wait_for(lambda: room.remotes.health().ways_to_join)
        room.radio.power["hci0"] = Power.DOWN
        wait_for(lambda: not room.remotes.health().ways_to_join)


def test_the_log_has_each_step_of_connecting(caplog):
    caplog.set_level(logging.INFO)
    with listening() as room:
        remote = room.radio.add(PLUS)
        room.up(remote.hand)
    said = [line.split(": ", 1)[1] for line in caplog.messages if line.startswith(remote.address)]
    assert said[:8] == [
        "found by hci0, class 0x000508",
        "asking its name: Nintendo RVL-CNT-01-TR",
        "opening its control channel on hci0",
        "opening its data channel on hci0",
        "handing it to libcwiid",
        "reading its calibration",
        "waiting for its first motion report",
        "streaming through hci0",
    ]


def test_a_step_that_fails_is_named_with_its_errno_until_the_remote_connects(caplog):
    with listening() as room:
        connect = room.radio.connect
        room.radio.connect = lambda *asked: refuse() if asked[2] == INTERRUPT else connect(*asked)
        remote = room.radio.add(PLUS)
        (fault,) = wait_for(lambda: room.remotes.health().faults)
        assert "opening its data channel (EPROTO 71" in fault.cause
        assert "opening its data channel: EPROTO 71" in caplog.text
        del room.radio.connect
        # A failed attempt switches the remote off, and one may still be under way.
        room.until(lambda: room.is_up(remote.hand) or (not remote.adapter and remote.sync()))
        assert problems_of(room) == []


def test_off_linux_there_are_never_any_remotes_and_that_is_no_fault(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with closing(Hub([Remotes()])) as hub:
        hub.search(True)
        (health,) = hub.health()
        assert hub.poll() == [] and health.known and not (health.can_connect or health.faults)
