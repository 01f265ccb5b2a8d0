"""Which phones come back after a restart, through real sockets and the real file."""

import errno
import json
import os
import socket
import stat
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.phones import addresses, tonight
from jungle_motion.controllers.phones.addresses import Address
from jungle_motion.controllers.phones.messages import Join
from jungle_motion.controllers.phones.roster import MOST_PHONES, Roster
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.controllers.phones.tonight import Place, Tonight, tonights_path
from jungle_motion.controllers.source import SeatStatus
from tests.systems import linux_only

SAMPLE = Path(__file__).parents[2] / "samples/phones-v1.json"
ANNA = SeatStatus(0, Animal.TIGER, "Anna")


@pytest.fixture
def restart(phones, told):
    with ExitStack() as opened:

        def restart():
            phones.close()
            again = opened.enter_context(closing(Phones(told.append)))
            again.open()
            return again

        yield restart


@pytest.fixture
def set_calendar(monkeypatch):
    def set_calendar(moment):
        fixed = type("Fixed", (datetime,), {"now": staticmethod(lambda _zone: moment)})
        monkeypatch.setattr(tonight, "datetime", fixed)

    return set_calendar


def seated(phones, handset, scheme="http"):
    phone = handset(scheme)
    phones.poll()
    phones.give(phones.roster.controllers()[-1], ANNA)
    phone.connection.close()
    return phone


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_only_those_who_had_a_seat_come_back_without_the_code(phones, handset, restart, scheme):
    guest, removed = seated(phones, handset, scheme), seated(phones, handset)
    onlooker, stranger = handset(), handset(join=False)
    onlooker.connection.close()
    names = phones.roster.controllers()
    phones.remove(names[1])
    again = restart()
    removed.code = again.roster.code
    assert [phone.join() for phone in (guest, removed, onlooker, stranger)] == [200, 403, 403, 403]
    assert again.roster.controllers() == names[:1]
    assert [(phone.name, phone.animal) for phone in again.roster.removed()] == [("", Animal.TIGER)]


@pytest.mark.parametrize(("hours", "status"), [(7.9, 200), (8.1, 403), (168, 403), (-168, 403)])
def test_tonight_lasts_eight_hours(phones, handset, told, set_calendar, hours, status):
    guest = seated(phones, handset)
    ports = phones.server.ports
    phones.close()
    set_calendar(datetime.now(UTC) + timedelta(hours=hours))
    with closing(Phones(told.append)) as again, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Tonight, "place", Place("127.0.0.1", ports))
        again.open()
        assert guest.join() == status


def test_the_eight_hours_run_from_when_a_phone_last_had_its_seat(set_calendar):
    notes, start = Tonight(), datetime.now(UTC)
    roster = Roster(notes)
    roster.join("secret", Join(roster.code), 0)
    roster.give(*roster.controllers(), ANNA)
    for hour in range(1, 11):
        set_calendar(start + timedelta(hours=hour))
        roster.poll(3600 * hour)
    assert Roster(notes).join("secret", Join(""), 0)


def test_a_phone_that_returns_goes_before_a_room_full_of_newcomers():
    notes = Tonight()
    before, after = Roster(notes), Roster(notes)
    before.join("secret", Join(before.code), 0)
    before.give(*before.controllers(), ANNA)
    for number in range(MOST_PHONES):
        after.join(f"newcomer {number}", Join(after.code), 0)
    after.join("secret", Join(""), 0)
    assert (len(after.controllers()), after.controllers()[-1]) == (
        MOST_PHONES,
        *before.controllers(),
    )


def test_a_phone_whose_seat_went_while_it_slept_wakes_to_no_name(phones, handset):
    hub, phone = Hub([phones]), handset()
    hub.poll()
    hub.show_seats(dict.fromkeys(phones.roster.controllers(), ANNA))
    phone.report(leaving=True)
    hub.poll()
    hub.show_seats({})
    phone.join()
    assert phone.reply["seat"]["name"] == ""


def test_the_game_returns_to_its_address_and_to_its_ports_if_they_are_free(
    phones, handset, restart, monkeypatch
):
    seated(phones, handset)
    origins, port = phones.server.origins, phones.server.port
    likelier = [Address("127.0.0.2", "wlan0"), Address("127.0.0.1", "eth0")]
    monkeypatch.setattr(addresses, "local_addresses", lambda: likelier)
    with closing(restart()) as again:
        assert again.server.origins == origins
    with socket.create_server(("127.0.0.1", port)):
        assert restart().server.port != port


@linux_only("it reads a file's permissions")
def test_the_file_is_private_and_holds_no_secret_code_or_name(phones, handset):
    guest, removed = seated(phones, handset), seated(phones, handset)
    phones.remove(phones.roster.controllers()[1])
    phones.close()
    text = tonights_path().read_text()
    assert stat.S_IMODE(tonights_path().stat().st_mode) == 0o600
    assert len(json.loads(text)["seated"]) == 1
    assert not any(word in text for word in (guest.secret, removed.secret, guest.code, "Anna"))


def test_version_1_of_the_file_opens(set_calendar):
    set_calendar(datetime(2027, 1, 16, 22, tzinfo=UTC))
    notes = Tonight(SAMPLE, pytest.fail)
    assert notes.place == Place("192.168.1.20", (7420, 7421))
    assert notes.was_seated("a" * 64)
    assert notes.removed()["b" * 64].animal is Animal.TIGER


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"seated": {"a": 1}}', b'{"version": 2}'])
def test_a_damaged_file_gets_one_line(told, damage):
    tonights_path().parent.mkdir(parents=True)
    tonights_path().write_bytes(damage)
    for _launch in range(2):
        Phones(told.append)
    (line,) = told
    assert line.startswith("phones.json cannot be read")


def test_a_full_disk_gets_one_line_and_the_phones_play_on(phones, handset, told, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert [seated(phones, handset).tap("flip") for _ in range(2)] == [200, 200]
    phones.close()
    assert sum("phones.json cannot be saved (No space" in line for line in told) == 1
