"""What the server refuses, tried through real sockets on loopback."""

import json
import logging
import math
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from urllib.parse import quote

import pytest

from jungle_motion.controllers.phones import server
from jungle_motion.controllers.phones.messages import LARGEST_BODY
from jungle_motion.controllers.phones.roster import MOST_PHONES
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.events import Answered, Button, Connected, Control, Lost, Named, now


def presses(phones):
    return [e for e in phones.poll() if isinstance(e, Button) and e.down]


def connect(phones):
    return socket.create_connection(("127.0.0.1", phones.server.port), timeout=20)


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_phone_with_the_code_gets_the_page_and_plays(phones, handset, scheme):
    phone = handset(scheme)
    status, page = phone.request("GET", f"/{phone.code.upper()}")
    assert (status, page[:15]) == (200, b"<!doctype html>")
    before = now()
    assert phone.tap("flip") == 200
    (press,) = presses(phones)
    assert press.control is Control.FLIP
    assert before - 0.04 <= press.t <= now()


@pytest.mark.parametrize("code", ["", "abcdefgh", "é", "\ud7ff"])
def test_without_the_code_nobody_gets_in(phones, handset, code):
    stranger = handset(join=False)
    stranger.code = code
    assert stranger.join() == 403
    assert stranger.tap("flip") == 403
    assert stranger.request("GET", "/")[0] == 403
    assert phones.poll() == []


@pytest.mark.parametrize("header", [None, "Bearer ", "Bearer 1234", "Basic " + "0" * 32])
def test_the_code_is_not_enough_without_a_secret(handset, header):
    assert handset(join=False).join(Authorization=header) == 403


def test_an_old_code_lets_nobody_new_in_and_puts_nobody_out(phones, handset):
    inside, late = handset(), handset(join=False)
    phones.roster.change_code()
    assert late.request("GET", f"/{late.code}")[0] == late.join() == 403
    assert inside.tap("flip") == inside.join() == 200


def test_each_launch_has_a_new_code(phones, told):
    assert Phones(told.append).roster.code != phones.roster.code


def test_a_removed_phone_stays_out_until_the_host_lets_it_back(phones, handset):
    phone = handset()
    (name,) = phones.roster.controllers()
    phones.remove(name)
    assert isinstance(phones.poll()[-1], Lost)
    assert phone.tap("flip") == phone.join() == 403
    phone.code = phones.roster.code
    assert phone.join() == 403
    phones.roster.let_back(*phones.roster.removed())
    phone.code = ""
    assert (phone.join(), phones.roster.removed()) == (200, [])


@pytest.mark.parametrize("gap", ["-", " ", " – ", "."])
def test_gaps_and_capitals_in_the_code_are_forgiven(handset, gap):
    phone = handset(join=False)
    phone.code = f"{phone.code[:4].upper()}{gap}{phone.code[4:]} "
    assert phone.request("GET", f"/{quote(phone.code)}")[0] == phone.join() == 200


def test_a_phone_can_leave_only_one_request_waiting(phones, handset):
    first, second = handset(), handset(join=False)
    assert second.request("POST", "/farewell", "{}")[0] == 403
    second.secret = first.secret
    with ThreadPoolExecutor() as threads:
        waits = [threads.submit(p.request, "POST", "/farewell", "{}") for p in (first, second)]
        answers = as_completed(waits, timeout=20)
        assert json.loads(next(answers).result()[1]) == {"farewell": ""}
        phones.close()
        assert json.loads(next(answers).result()[1]) == {"farewell": "closed"}


def test_one_phone_cannot_act_for_another(phones, handset):
    victim, cheat = handset(), handset()
    names = [event.controller for event in phones.poll() if isinstance(event, Connected)]
    grab = ["touch", cheat.now(), "grab", True]
    assert cheat.report(grab, session=victim.session) == 409
    assert cheat.report(grab, controller=names[0]) == 400
    assert cheat.report(grab) == 200
    assert [press.controller for press in presses(phones)] == [names[1]]


@pytest.mark.parametrize("host", ["elsewhere.test", "127.0.0.1", "localhost:{port}", ""])
def test_a_foreign_host_is_refused(phones, handset, host):
    phone, host = handset(), host.format(port=phones.server.port)
    assert phone.request("GET", f"/{phone.code}", Host=host)[0] == 421
    assert phone.join(Host=host) == 421


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.test", "http://127.0.0.1"])
def test_a_foreign_origin_is_refused(handset, origin):
    assert handset(join=False).join(Origin=origin) == 403


@pytest.mark.parametrize(
    "path",
    [
        "/assets/../pyproject.toml",
        "/assets/phone/../../pyproject.toml",
        "/assets/phone/%2e%2e/%2e%2e/pyproject.toml",
        "/assets/phone/..%5c..%5cpyproject.toml",
        "/assets/phone/",
        "/assets/phone/main.js%00",
        "/assets/symbols/01.svg",
    ],
)
def test_nothing_outside_the_page_is_served(handset, path):
    assert handset().request("GET", path)[0] == 404


def test_a_huge_body_is_refused_before_it_is_sent(handset):
    phone = handset()
    assert phone.request("POST", "/report", **{"Content-Length": str(10**10)})[0] == 413
    assert phone.request("POST", "/report", b" " * (LARGEST_BODY + 1))[0] == 413
    assert phone.request("POST", "/report", **{"Transfer-Encoding": "chunked"})[0] == 411
    assert phone.tap("flip") == 200


@pytest.mark.parametrize("number", [math.nan, math.inf, -1, "1", None, 10**400])
def test_only_real_numbers_are_taken(phones, handset, number):
    phone = handset(rate_hz=60)
    phones.poll()
    assert phone.report(["motion", number, 0, 0, 1000]) == 400
    assert phone.report(sent=number) == phone.report(echo=[number, number]) == 400
    assert phone.report(["motion", phone.now(), 0, math.nan, 1000]) == 400
    assert phone.report(["motion", phone.now(), 0, 16_001, 1000]) == 400
    assert phones.poll() == []


def test_a_stamp_from_the_future_is_refused(phones, handset):
    phone = handset()
    assert phone.report() == 200
    assert phone.report(["touch", phone.now() + 60, "grab", True]) == 400
    later = phone.now() + 60
    assert phone.report(["touch", later, "grab", True], sent=later, until=later) == 410
    assert presses(phones) == []


def test_a_stamp_from_before_the_last_report_is_refused(phones, handset):
    phone = handset()
    earlier = phone.now()
    assert phone.report() == 200
    assert phone.report(["touch", earlier, "grab", True]) == 400
    assert phone.report(until=phone.now() - 0.5) == 400, "it may not keep the past open"
    assert presses(phones) == []


def test_a_name_is_short_rare_and_the_phones_own(phones, handset):
    phone = handset()
    assert handset(join=False).post("/name", {"name": "Eve"}) == 403
    for unfit in ("", "x" * 201, 7, "\ud800"):
        assert phone.post("/name", {"name": unfit}) == 400
    assert [phone.post("/name", {"name": "Zoé"}) for _ in range(13)] == [200] * 12 + [429]
    names = {(e.controller, e.name) for e in phones.poll() if isinstance(e, Named)}
    assert names == {(*phones.roster.controllers(), "Zoé")}


# A slow computer cannot send requests faster than they are allowed, unless time stands still.
in_no_time = pytest.mark.parametrize("server_clock", [lambda: 1000.0], ids=["stopped"])


@in_no_time
def test_an_answer_is_a_number_and_the_phones_own_and_cannot_flood(phones, handset):
    phone = handset()
    assert handset(join=False).answer(1) == 403
    assert {phone.answer(unfit) for unfit in ("1", None, 0.5, 10**30)} == {400}
    assert [phone.answer(2) for _ in range(31)] == [200] * 30 + [429]
    answers = {(e.controller, e.choice) for e in phones.poll() if isinstance(e, Answered)}
    assert answers == {(*phones.roster.controllers(), 2)}


@in_no_time
def test_a_flood_is_refused_and_the_others_play_on(handset):
    flooder, other = handset(), handset()
    assert any(flooder.report() == 429 for _ in range(5000))
    assert other.tap("flip") == 200


@in_no_time
def test_guessing_the_code_is_slow(handset):
    inside, guesser = handset(), handset(join=False)
    guesser.code = "abcdefgh"
    assert any(guesser.join() == 429 for _ in range(100))
    assert inside.tap("flip") == 200


@in_no_time
def test_guessing_in_the_address_is_as_slow(handset):
    guesser = handset(join=False)
    assert any(guesser.request("GET", "/abcd-efgh")[0] == 429 for _ in range(42))


def test_the_number_of_phones_is_limited_until_one_leaves(handset):
    inside = [handset() for _ in range(MOST_PHONES)]
    extra = handset(join=False)
    assert extra.join() == 503
    assert inside[0].report(leaving=True) == 200
    assert extra.join() == 200


def test_the_number_of_connections_is_limited(phones, handset):
    phone = handset()
    with ExitStack() as stack:
        idle = [stack.enter_context(connect(phones)) for _ in range(server.MOST_FROM_ONE_ADDRESS)]
        idle[-1].settimeout(5)
        assert is_closed(idle[-1])
        assert phone.tap("flip") == 200


def test_a_connection_that_never_finishes_its_request_is_closed(phones, monkeypatch):
    monkeypatch.setattr(server, "_IDLE", 0.1)
    phones.open()
    with connect(phones) as slow:
        slow.sendall(b"GET / HTTP/1.1\r\nHos")
        assert is_closed(slow)


def test_neither_the_code_nor_a_secret_is_logged_or_reaches_the_game(phones, handset, caplog):
    caplog.set_level(logging.DEBUG)
    phone = handset()
    phone.request("GET", f"/{phone.code}")
    phone.request("POST", "/report", json.dumps({phone.secret: phone.code}))
    phone.tap("flip")
    with connect(phones) as garbled:
        garbled.sendall(f"GET /{phone.code} HTTP/1.1\r\nBad {phone.secret}\r\n\r\n".encode())
        assert b" 400 " in garbled.recv(100)
    seen = caplog.text + repr(phones.poll())
    assert "phone-" in seen
    assert phone.code not in seen
    assert phone.secret[:8] not in seen
