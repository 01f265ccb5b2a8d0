"""Phones in the game: the code on the screen, the host's page, and a party of phones alone."""

from contextlib import contextmanager

import pytest

from jungle_motion.animals import Animal
from jungle_motion.controllers.phones import addresses
from jungle_motion.controllers.phones.addresses import Address
from jungle_motion.controllers.phones.roster import MOST_PHONES
from jungle_motion.controllers.phones.source import LOOK_EVERY, NOBODY_FOR
from jungle_motion.games.cards.board import Choosing
from jungle_motion.games.tug import WARNING, Tug
from jungle_motion.rules.rulings import Reason
from tests.ui.couch import couch
from tests.ui.phones import Guests, scanned
from tests.ui.support import NARROW, assert_legible

STEP = 0.25  # A phone that reports this often still has a good link, and keeps these tests quick.
TWO_NETWORKS = [Address("127.0.0.1", "wlan0"), Address("127.0.0.2", "eth0")]


@contextmanager
def party(count, **settings):
    with couch(NARROW, **settings) as sofa, Guests(sofa) as guests:
        sofa.choose("Téléphones" if settings.get("language") == "fr" else "Phones")
        phones = [guests.arrive() for _ in range(count)]
        sofa.keys("escape")
        yield sofa, guests, *phones


def flip(sofa, guests, *phones):
    for phone in phones:
        sofa.until(lambda: guests.seat_of(phone)["turn"], STEP)  # noqa: B023
        before = sofa.scene.sight.board
        guests.tap(phone, "flip")
        sofa.until(lambda: sofa.scene.sight.board != before, STEP)  # noqa: B023
        sofa.wait(0.5, STEP)


def test_phones_are_off_until_chosen_and_then_remembered_with_a_new_code():
    with couch() as sofa:
        assert (sofa.phones.server, scanned(sofa)) == (None, None)
        sofa.choose("Phones")
        assert scanned(sofa) == sofa.phones.url
        assert sofa.phones.url.removeprefix("http://") in sofa.screen
        old_code = sofa.phones.roster.code
    with couch() as sofa:
        assert scanned(sofa) == sofa.phones.url, "the lobby shows it too"
        assert old_code not in sofa.phones.url
        sofa.tick(NOBODY_FOR + 1)
        assert "No phone has arrived" in sofa.screen
        sofa.choose("Phones")
        sofa.choose("Turn phones off", hold=True)
        assert (sofa.scene_name, sofa.phones.server) == ("Lobby", None)
    with couch() as sofa:
        assert sofa.phones.server is None


def test_the_host_changes_the_network_and_it_is_remembered(monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: TWO_NETWORKS)
    with couch() as sofa:
        sofa.choose("Phones")
        assert "//127.0.0.1:" in scanned(sofa)
        sofa.choose("Network")
        assert "//127.0.0.2:" in scanned(sofa)
    with couch() as sofa:
        assert sofa.phones.host == "127.0.0.2"


def test_with_no_network_the_page_says_so_until_there_is_one(monkeypatch):
    networks = []
    monkeypatch.setattr(addresses, "local_addresses", lambda: networks)
    with couch(NARROW) as sofa:
        sofa.choose("Phones")
        assert "no network" in sofa.screen
        assert_legible(sofa.loop.canvas)
        networks += TWO_NETWORKS
        sofa.tick(LOOK_EVERY + 1)
        assert scanned(sofa) == sofa.phones.url is not None


def test_a_phone_hosts_removes_another_and_changes_the_code():
    with party(2) as (sofa, guests, host, pest):
        guests.tap(host, "pause")
        guests.choose(host, "Phones")
        guests.tap(pest, "down", "flip", "grab")
        assert pest.code in scanned(sofa), "only the host works this page"
        guests.awake.remove(pest)
        guests.choose(host, "Remove Tiger", hold=True)
        assert pest.join() == 403
        assert [player.animal for player in sofa.party.players] == [Animal.MONKEY]
        before = scanned(sofa)
        guests.choose(host, "Change the code")
        assert scanned(sofa) == sofa.phones.url != before


def test_phones_alone_pick_an_animal_start_a_game_and_pause_it():
    with party(2) as (sofa, guests, host, other):
        menu = sofa.scene.seats[sofa.party.players[1]].menu
        guests.choose(other, "Animal", menu)
        guests.tap(other, "grab", "flip")
        assert guests.seat_of(other).items() >= {"animal": "elephant", "ready": True}.items()
        guests.tap(host, "flip")
        sofa.until(lambda: sofa.scene_name == "MatchScene" and sofa.playing, STEP)
        assert guests.seat_of(host)["cards"] == 40
        guests.tap(host, "pause")
        sofa.until(lambda: "Paused." in guests.seat_of(other)["line"], STEP, patience=3)
        sofa.wait(1, STEP)
        guests.choose(host, "Settings")
        guests.choose(host, "Phones")
        assert scanned(sofa) == sofa.phones.url
        guests.tap(host, "grab", "grab")
        guests.choose(host, "Leave the game", hold=True)
        assert (sofa.scene_name, guests.seat_of(host)["cards"]) == ("Lobby", None)


def test_a_name_typed_on_a_phone_reaches_its_seat():
    with party(1) as (sofa, guests, phone):
        assert phone.post("/name", {"name": " {0} <b>\n"}) == 200
        assert "{0} <b>" in sofa.screen
        assert guests.seat_of(phone)["name"] == "{0} <b>"


def test_the_winner_chooses_from_a_phone():
    with party(3, winner_chooses=True) as (sofa, guests, *phones):
        sofa.deal("1y 4y 5y", "1o 10o 5o", "1g 13g 5g")
        flip(sofa, guests, *phones)
        guests.tap(phones[0], "grab")
        sofa.until(lambda: isinstance(sofa.scene.sight.phase, Choosing), STEP)
        assert [guests.seat_of(phone)["turn"] for phone in phones] == [True, False, False]
        guests.tap(phones[0], "flip")
        assert sofa.scene.sight.phase.selected == 1


def test_only_the_phones_in_a_tug_of_war_are_told_to_pull():
    with party(3, tug_of_war=True) as (sofa, guests, *phones):
        sofa.deal("1y 4y 5y", "10o 7o 5o", "1g 13g 5g")
        flip(sofa, guests, *phones)
        assert [phone.tap("grab") for phone in phones[::2]] == [200, 200]
        sofa.until(lambda: isinstance(sofa.scene.sight.phase, Tug), STEP, patience=5)
        assert not any(guests.seat_of(phone)["turn"] for phone in phones)
        sofa.wait(WARNING, STEP)
        assert [guests.seat_of(phone)["turn"] for phone in phones] == [True, False, True]
        guests.tap(phones[2], "flip")
        sofa.wait(0.5, STEP)
        assert list(map(sofa.scene.sight.phase.score, (0, 2))) == [0, 1]


@pytest.mark.parametrize("away", [0, 3], ids=["at once", "later"])
def test_a_lost_phone_comes_back_to_its_seat_and_wins(away):
    with party(2) as (sofa, guests, first, second):
        sofa.deal("1y 4y", "1o 7o")
        flip(sofa, guests, first)
        guests.awake.remove(second)
        sofa.wait(away, STEP)
        assert ("Unlock the phone" in sofa.screen) == bool(away)
        guests.wake(second)
        sofa.until(lambda: guests.seat_of(second)["buttons"] == "menus", STEP, patience=3)
        assert guests.seat_of(second)["animal"] == "tiger"
        sofa.wait(1, STEP)
        guests.choose(second, "Play on")
        flip(sofa, guests, second)
        guests.tap(second, "grab")
        sofa.until(lambda: sofa.verdicts, STEP)
        sofa.tick()
        assert (sofa.verdicts[0].reason, sofa.verdicts[0].hand) == (Reason.MATCH, 1)
        assert [guests.seat_of(phone)["result"] for phone in (first, second)] == ["lost", "won"]


def test_a_poor_link_shows_at_its_seat_in_the_lobby_and_at_the_table():
    with party(2) as (sofa, guests, _first, second):

        def stall():
            assert "Weak Wi-Fi" not in sofa.screen
            guests.awake.remove(second)
            sofa.wait(0.5, STEP)
            guests.awake.append(second)
            assert sofa.screen.count("Weak Wi-Fi") == 1
            assert_legible(sofa.loop.canvas)

        sofa.wait(2, STEP)
        stall()
        sofa.deal("1y 4y", "1o 7o")
        sofa.wait(6, STEP)
        stall()


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "fr"])
def test_the_page_can_be_read_when_it_is_full(language, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", lambda: TWO_NETWORKS)
    with party(2, language=language) as (sofa, guests, *_phones):
        sofa.frame()
        assert_legible(sofa.loop.canvas)
        for _ in range(MOST_PHONES - 2):
            guests.awake.remove(guests.arrive(seated=False))
        sofa.keys("enter")
        for key in ("up", "up", "down", "down", "down", "down"):
            sofa.keys(key)
            sofa.frame()
            assert_legible(sofa.loop.canvas)


def test_a_phone_feints_by_its_flip_button_and_says_when_to_let_go():
    with party(2, feints=True) as (sofa, guests, first, second):
        sofa.deal("1y 4y 5y", "10o 7o 5o")
        flip(sofa, guests, first, second)
        second.report(["touch", second.now(), "flip", True])
        sofa.wait(0.7, STEP)
        assert guests.seat_of(second)["line"] == "Let go to feint!"
        second.report(["touch", second.now(), "flip", False])
        sofa.wait(0.8, STEP)
        assert [feint.hand for feint in sofa.scene.sight.feints] == [1]
        assert guests.seat_of(second)["line"] == "Paw resting"
