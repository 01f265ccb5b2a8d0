"""Searching on a raw HCI socket, with the adapter's side played over a socket pair."""

import errno
import random
import socket

import pytest

from jungle_motion.controllers.wiimote.linux import hci
from jungle_motion.controllers.wiimote.linux.hci import read_events
from jungle_motion.controllers.wiimote.linux.radio import LIMITED_INQUIRY, Sighting
from tests.controllers.wiimote.fuzzing import read_hci
from tests.systems import linux_only

ORIGINAL, PLUS = Sighting("00:19:1D:00:00:01", 0x002504), Sighting("CC:9E:00:12:34:56", 0x000508)
RESULTS = {
    "standard": "02 1d 02  0100001d1900 010000 042500 aabb  563412009ecc 010000 080500 aabb",
    "with RSSI": "22 1d 02  0100001d1900 0100 042500 aabb c4  563412009ecc 0100 080500 aabb c4",
    "with a mode": "22 1f 02  0100001d1900 010000 042500 aabbc4  563412009ecc 010000 080500 aabbc4",
}
EXTENDED = "2f ff 01  0100001d1900 0100 042500 aabb c4" + "00" * 240
BEGUN, REFUSED, COMPLETE = "0f 04 00 01 0104", "0f 04 0c 01 0104", "01 01 00"
INQUIRY, CANCEL = bytes.fromhex("01 0104 05 008b9e 02 00"), bytes.fromhex("01 0204 00")
on_sockets = linux_only("the adapter is played over a packet socket")


def event(text):
    return bytes.fromhex(f"04 {text}")


@pytest.mark.parametrize("result", RESULTS.values(), ids=RESULTS)
def test_each_kind_of_inquiry_result(result):
    assert read_events(event(result)) == [ORIGINAL, PLUS]


def test_an_extended_inquiry_result():
    assert read_events(event(EXTENDED)) == [ORIGINAL]


@pytest.mark.parametrize("whole", [*RESULTS.values(), EXTENDED, BEGUN])
def test_an_event_that_is_cut_short_gives_nothing(whole):
    packet = event(whole)
    assert not any(read_events(packet[:size]) for size in range(len(packet)))


def test_a_result_that_claims_more_devices_than_it_holds_gives_nothing():
    assert read_events(event(RESULTS["standard"].replace("1d 02", "1d 03", 1))) == []


def test_random_events_break_nothing():
    chance = random.Random(0)
    for _ in range(2000):
        code, count = chance.choice([1, 2, 7, 0x0F, 0x22, 0x2F]), chance.randrange(4)
        size = chance.choice([14 * count, 15 * count, chance.randrange(255)])
        read_hci(bytes([code, count]) + chance.randbytes(size))


@pytest.fixture
def adapter():
    """Gives a function that queues events, and returns our end and what we have sent to it."""
    ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)

    def sent():
        ours.shutdown(socket.SHUT_WR)
        return list(iter(lambda: theirs.recv(300), b""))

    def will_say(*events):
        for text in events:
            theirs.send(event(text))
        return ours, sent

    with ours, theirs:
        yield will_say


@on_sockets
def test_an_inquiry_carries_the_limited_code_and_runs_to_its_end(adapter):
    channel, sent = adapter(BEGUN, RESULTS["standard"], COMPLETE)
    assert list(hci.inquire(channel, LIMITED_INQUIRY, lambda: False)) == [ORIGINAL, PLUS]
    assert sent() == [INQUIRY]


@on_sockets
def test_an_inquiry_that_is_no_longer_wanted_is_cancelled(adapter):
    channel, sent = adapter(BEGUN, EXTENDED)
    heard = []
    for sighting in hci.inquire(channel, LIMITED_INQUIRY, lambda: bool(heard)):
        heard.append(sighting)
    assert heard == [ORIGINAL] and sent() == [INQUIRY, CANCEL]


@on_sockets
def test_the_desktops_own_inquiry_is_left_running(adapter):
    channel, sent = adapter(REFUSED)
    with pytest.raises(OSError, match="0x0c") as refusal:
        list(hci.inquire(channel, LIMITED_INQUIRY, lambda: False))
    assert refusal.value.errno == errno.EBUSY and sent() == [INQUIRY]


@on_sockets
def test_an_adapter_that_never_ends_its_inquiry_is_not_waited_for(adapter, monkeypatch):
    monkeypatch.setattr(hci, "INQUIRY_SECONDS", 0.01)
    channel, sent = adapter(BEGUN)
    with pytest.raises(OSError, match="did not answer"):
        list(hci.inquire(channel, LIMITED_INQUIRY, lambda: False))
    assert sent()[-1] == CANCEL


@on_sockets
@pytest.mark.parametrize(("status", "name"), [("00", "RVL"), ("04", None)])
def test_a_name_is_taken_only_from_the_device_that_was_asked(adapter, status, name):
    anothers = "07 0b 00 0100001d1900 54560000"
    channel, _ = adapter(anothers, f"07 0c {status} 563412009ecc 52564c00ff")
    assert hci.read_name(channel, PLUS.address, lambda: False) == name
