"""How the page finds the game, loses it and says why, in real Chromium."""

from contextlib import closing
from itertools import count

import pytest

from jungle_motion.controllers.phones.source import Phones
from jungle_motion.events import Button, Connected, Lost
from tests.controllers.phones.browser import HOST
from tests.controllers.phones.statuses import SEATED

pytestmark = pytest.mark.slow

ANNA = SEATED._replace(name="Anna")


def test_a_phone_comes_back_as_itself_from_a_lock_a_reload_and_lost_wifi(phones, visit):
    guest = visit()
    name = guest.heard(phones, Connected).controller
    guest.sees("Press Flip")
    guest.lock()
    assert guest.heard(phones, Lost).controller == name
    guest.lock(False)
    assert guest.heard(phones, Connected).controller == name

    phones.roster.change_code()
    guest.page.reload()
    assert guest.heard(phones, Connected).controller == name

    guest.context.set_offline(True)
    assert guest.heard(phones, Lost).controller == name
    guest.sees("Where is the game?")
    guest.context.set_offline(False)
    guest.tap("Flip")
    assert guest.heard(phones, Button).controller == name


def test_only_a_phone_with_a_seat_is_told_that_it_is_kept(phones, visit):
    guest = visit()
    for seated in (False, True):
        guest.context.set_offline(False)
        guest.sees("Press Flip")
        if seated:
            guest.show(phones, ANNA)
        guest.context.set_offline(True)
        guest.sees("Where is the game?")
        assert ("Your seat is kept" in guest.text()) == seated


def test_a_phone_that_slept_shows_no_stale_name_and_promises_no_seat(phones, visit):
    guest = visit()
    guest.show(phones, ANNA)
    guest.lock()
    assert "Anna" not in guest.text()
    guest.context.set_offline(True)
    guest.lock(False)
    guest.sees("Where is the game?")
    assert "Your seat is kept" not in guest.text()


def test_the_page_says_that_the_game_has_closed_and_joins_when_it_is_back(phones, visit):
    guest = visit()
    guest.show(phones, ANNA)
    phones.poll()
    phones.close()
    guest.sees("The game has closed")
    guest.page.wait_for_timeout(3000)
    assert "The game has closed" in guest.text()
    assert "seat" not in guest.text()
    phones.open()
    guest.sees("Anna")
    guest.show(phones, ANNA)
    phones.open("127.0.0.2")
    guest.sees("The game has changed network")


def test_a_page_on_https_comes_back_by_itself_after_a_restart(phones, visit, told):
    phones.open(HOST)
    guest = visit()
    guest.pass_the_warning()
    guest.tap("Keep tapping")
    guest.show(phones, ANNA)
    name = guest.heard(phones, Connected).controller
    phones.close()
    guest.sees("The game has closed")
    with closing(Phones(told.append)) as restarted:
        restarted.open(HOST)
        assert guest.heard(restarted, Connected).controller == name
        guest.sees("Press Flip")


def test_a_removed_phone_is_told_and_scans_in_vain_until_it_is_let_back(phones, visit):
    guest = visit()
    guest.show(phones, ANNA)
    (name,) = phones.roster.controllers()
    phones.remove(name)
    guest.sees("The host has removed this phone")
    guest.page.goto(phones.url)
    guest.sees("The host has removed this phone")
    assert phones.roster.controllers() == []
    phones.roster.let_back(*phones.roster.removed())
    guest.sees("Press Flip")
    assert phones.roster.controllers() == [name]


def test_the_code_can_be_typed_in_a_field_or_loosely_in_the_address(phones, visit):
    phones.open(HOST)
    origin, code = phones.server.origins["http"], phones.roster.code
    for path in (f"{code[:4]} {code[4:]}".upper(), f"/{code[:4]}-{code[4:]}/"):
        guest = visit(f"{origin}/{path}")
        guest.sees("Press Flip")
        guest.page.close()

    guest = visit(origin)
    guest.sees("What is the code?")
    for typed, outcome in (
        ("abcd efgh", "That is not the code on the TV"),
        (f" {code[:4].upper()} – {code[4:]} ", "Press Flip"),
    ):
        guest.page.get_by_role("textbox", name="Code").fill(typed)
        guest.tap("Join the game")
        guest.sees(outcome)
    assert guest.page.url == phones.url


@pytest.mark.parametrize("file", ["main.js", "outbox.js", "page.css", "setup.json", "icons.svg"])
def test_one_failed_request_while_loading_is_made_good(phones, visit, file):
    guest, tries = visit("about:blank"), count()
    guest.page.route(f"**/{file}*", lambda it: it.continue_() if next(tries) else it.abort())
    with guest.page.expect_event("requestfinished", lambda it: file in it.url):
        guest.page.goto(phones.url)
    guest.sees("Press Flip")
    assert guest.layout_faults() == []


def test_a_picture_that_fails_to_load_is_asked_for_again(phones, visit):
    guest, tries = visit(), count()
    guest.page.route("**/crocodile.svg", lambda it: it.continue_() if next(tries) else it.abort())
    guest.show(phones, ANNA)
    guest.page.wait_for_function("() => animal.src && animal.naturalWidth")
    assert next(tries) == 2


def test_a_second_tab_takes_over_until_the_first_asks_to_play(phones, visit):
    guest = visit()
    name = guest.heard(phones, Connected).controller
    second = guest.context.new_page()
    second.goto(phones.url)
    guest.sees("Open in another tab")
    guest.tap("Play here")
    second.get_by_text("Open in another tab").wait_for()
    guest.tap("Flip")
    assert guest.heard(phones, Button).controller == name


def test_an_old_tab_that_finds_the_wifi_again_leaves_the_seat_to_the_new_one(phones, visit):
    guest = visit()
    guest.sees("Press Flip")
    guest.page.route("**/*", lambda it: it.abort())
    guest.sees("Where is the game?")
    new = guest.context.new_page()
    new.goto(phones.url)
    new.get_by_text("Press Flip").wait_for()
    guest.page.unroute("**/*")
    guest.sees("Open in another tab")
    assert new.get_by_text("Press Flip").is_visible()
