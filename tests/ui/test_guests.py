"""Guests with phones do what their screens say, and keep their names, seats and points."""

from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.events import Control
from jungle_motion.levels import Level
from jungle_motion.play.handicaps import corrections
from jungle_motion.play.modes.cup import standings
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.store import Store
from jungle_motion.ui.modes.start import show_match
from tests.play.living_room import Buttons
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.hands import Hands
from tests.ui.phones import Guests, scanned
from tests.ui.support import NARROW, WIDE, assert_legible

STEP = 0.25
SAMPLES = Path(__file__).parents[1] / "samples"


@contextmanager
def party(*names, **settings):
    """A seated phone for each name. An empty one is a guest's."""
    with couch(**settings) as sofa, Guests(sofa) as guests:
        sofa.app.settings.phones = True
        sofa.inputs.serve_phones()
        phones = [guests.arrive() for _name in names]
        for phone, name in zip(phones, names, strict=True):
            if name:
                guests.type_name(phone, name)
        yield sofa, guests, *phones


def lock(sofa, guests, phone):
    guests.awake.remove(phone)
    sofa.wait(3, STEP)


def labels(sofa):
    return [player.label for player in sofa.party.players]


def line(guests, phone):
    return guests.seat_of(phone)["line"]


def win_at_once(sofa, winner=0):
    """In tonight's mode. The winner is dealt no cards."""
    setup = sofa.evening.dealer.deal().game.setup
    piles = [f"{1 + 3 * hand}y {1 + 3 * hand}o" for hand in range(len(setup.seats))]
    piles[winner] = ""
    show_match(
        sofa.app, sofa.evening, sofa.inputs, sofa.evening.dealer.begin(replace(setup, staged=piles))
    )
    sofa.until(lambda: sofa.scene_name == "Results", STEP, patience=90)


def leave_the_game(sofa):
    sofa.until(lambda: sofa.scene.game.transcript.calls, STEP)
    sofa.keys("escape")
    sofa.until(lambda: sofa.scene.pause, STEP)
    sofa.choose("Leave the game", hold=True)


def test_a_new_phone_does_not_become_someone_whose_phone_is_locked():
    with party("Ben", "Ana") as (sofa, guests, host, ana):
        lock(sofa, guests, ana)
        new = guests.arrive(seated=False)
        guests.tap(new, "flip", "flip", "flip")
        assert labels(sofa) == ["Ben", "Ana", "Elephant"]
        guests.type_name(new, "ana")
        assert "Are you that Ana?" in guests.seat_of(new)["asking"]["text"]
        guests.tap(new, "flip")
        assert (labels(sofa)[2], guests.seat_of(new)["notice"][:14]) == (
            "Elephant",
            "Add an initial",
        )
        guests.type_name(new, "Ana")
        guests.answer(new, "Yes, I am Ana")
        assert "Waiting for the host" in line(guests, new)
        guests.tap(host, "flip")
        assert guests.seat_of(new)["notice"] == "The host keeps that seat for Ana."
        guests.wake(ana)
        assert guests.seat_of(ana)["name"] == "Ana"


def test_a_newcomer_who_is_alone_with_a_locked_phone_cannot_agree_to_their_own_claim():
    with party("Ana") as (sofa, guests, ana):
        lock(sofa, guests, ana)
        guests.tap(new := guests.arrive(seated=False), "flip")
        guests.answer(new, "Ana")
        guests.tap(new, "flip")
        assert guests.seat_of(new)["notice"] == "The host is no longer being asked."
        guests.tap(new, "flip")
        assert (labels(sofa), "says that they are" in sofa.screen) == (["Ana", "Tiger"], False)
        guests.type_name(new, "Ana")
        guests.answer(new, "Yes, I am Ana")
        sofa.keys("right", "enter")
        assert (labels(sofa), guests.seat_of(new)["name"]) == (["Ana"], "Ana")


def test_someone_whose_phone_has_died_gets_their_cards_on_another_if_the_host_agrees():
    with party("Ben", "Ana") as (sofa, guests, host, ana):
        sofa.deal("1y 4y", "1o 7o 10o")
        lock(sofa, guests, ana)
        assert scanned(sofa) == sofa.phones.url
        guests.tap(new := guests.arrive(seated=False), "flip")
        guests.answer(new, "Ana")
        assert "says that they are Ana" in sofa.screen
        guests.answer(host, "Yes, that is Ana")
        sofa.wait(0.5, STEP)
        assert (guests.seat_of(new)["cards"], labels(sofa)) == (3, ["Ben", "Ana"])


def test_on_a_later_evening_a_new_phone_is_a_guest_and_an_old_one_is_asked():
    with party("Ana") as (_sofa, _guests, ana):
        secret = ana.secret
    with party() as (sofa, guests):
        guests.tap(guests.arrive(seated=False), "flip", "flip", "flip")
        guests.tap(ana := guests.arrive(seated=False, secret=secret), "flip")
        asking = guests.seat_of(ana)["asking"]
        assert [choice["label"] for choice in asking["choices"]] == ["Ana", "A guest"]
        guests.tap(ana, "flip")
        assert [player.is_guest for player in sofa.party.players] == [True, False]


def test_a_phone_that_is_handed_on_erases_nobody():
    with party("Ana") as (sofa, guests, phone):
        sofa.store.records.submit(sofa.store.people.called("Ana"), "drill", 300)
        guests.type_name(phone, "Ben")
        guests.tap(phone, "flip")
        assert labels(sofa) == ["Ana"]
        guests.type_name(phone, "Ben")
        guests.answer(phone, "Someone else, who takes over from Ana")
        assert guests.seat_of(phone)["asking"]["text"] == "How quick are you?"
        guests.type_name(phone, "Benjamin")
        guests.answer(phone, "Me: rename Ben to Benjamin")
    store = Store(pytest.fail)
    scores = {person.name: store.records.score(person, "drill") for person in store.people}
    assert scores == {"Ana": 300, "Benjamin": None}


def test_a_newcomers_flip_takes_neither_the_cards_nor_the_seat_of_a_locked_phone():
    with party("Ben", "Ana") as (sofa, guests, _host, ana):
        sofa.deal("1y 4y", "1o 7o")
        lock(sofa, guests, ana)
        new = guests.arrive(seated=False)
        guests.tap(new, *["flip"] * 5)
        assert (sofa.scene.match.missing, labels(sofa)) == ([1], ["Ben", "Ana", "Elephant"])
        sofa.app.back()
        win_at_once(sofa)
        guests.tap(guests.arrive(seated=False), "flip", "flip", "flip")
        assert labels(sofa) == ["Ben", "Ana", "Elephant", "Frog"]


def test_a_guest_who_sits_a_cup_game_out_keeps_their_points_from_a_fan_of_their_animal():
    with party("", "Ben", mode="cup") as (sofa, guests, leader, _ben):
        sofa.store.cup = Cup(("arrows", "ice", "hands"))
        sofa.store.add_person("Cy").profile.animal = Animal.MONKEY
        win_at_once(sofa)
        sofa.app.back()
        lock(sofa, guests, leader)
        guests.tap(cy := guests.arrive(seated=False), "flip")
        guests.answer(cy, "Cy")
        assert sofa.party.players[2].animal is Animal.MONKEY
        win_at_once(sofa)
        cup = sofa.store.cup
        points = {entrant.name: standings.points(cup, entrant) for entrant in cup.entrants}
        assert points == {"": 10, "Ben": 17, "Cy": 14}


def test_resuming_keeps_a_name_that_was_taken_and_a_newcomer_who_sat_down_meanwhile():
    with party("", "") as (sofa, guests, first, second):
        sofa.deal("1y", "1o 4o")
        leave_the_game(sofa)
        guests.type_name(first, "Ana")
        guests.answer(first, "Me: rename Monkey to Ana")
        new = guests.arrive()
        sofa.choose("Resume")
        sofa.until(lambda: sofa.scene.sight.board.may_grab and sofa.playing, STEP)
        assert line(guests, new) == "Your seat is booked: you play in the next game."
        sofa.wait(0.5, STEP)
        guests.tap(first, "grab")
        sofa.until(lambda: sofa.scene_name == "Results", STEP)
        assert labels(sofa) == ["Ana", "Tiger", "Elephant"]
        assert sofa.store.records.of(sofa.store.people.called("Ana")).wins == 1
        assert [line(guests, phone) for phone in (first, second)] == ["Ana wins!"] * 2
        assert [guests.seat_of(phone)["result"] for phone in (first, second)] == ["won", None]


def test_a_guests_level_and_the_partys_bots_come_back_with_a_resumed_game():
    with couch(mode="teams") as sofa:
        sofa.keys("z", "x", "x", "z")
        for _bot in range(3):
            sofa.choose("Add a bot")
        sofa.choose("Play")
        leave_the_game(sofa)
    with couch(mode="teams") as sofa:
        assert sofa.party.players == []
        sofa.choose("Resume")
        seated = [(player.is_bot, player.profile.level) for player in sofa.party.players]
        assert seated == [(False, Level.CUB), *[(True, Level.EASY)] * 3]


def test_a_phone_that_swung_has_a_grab_button_if_it_taps_by_the_time_of_resuming():
    with party("", "") as (sofa, guests, first, _second):
        assert first.join(rate_hz=60) == 200
        sofa.tick()
        sofa.deal("1y", "1o 4o")
        assert sofa.scene.sight.seats[0].swings
        leave_the_game(sofa)
        assert first.join() == 200
        sofa.choose("Resume")
        sofa.until(lambda: sofa.scene.sight.board.may_grab and sofa.playing, STEP)
        sofa.wait(0.5, STEP)
        assert not guests.seat_of(first)["swings"]
        guests.tap(first, "grab")
        sofa.until(lambda: sofa.scene_name == "Results", STEP, patience=20)


def test_after_a_crash_doing_as_told_carries_the_saved_game_on():
    with pytest.raises(MemoryError), party("Ana", "") as (sofa, _guests, *phones):
        sofa.deal("1y 4y", "1o 7o")
        sofa.until(lambda: sofa.scene.game.transcript.calls, STEP)
        raise MemoryError
    with party() as (sofa, guests):
        host, other = (guests.arrive(seated=False, secret=phone.secret) for phone in phones)
        guests.tap(other, "flip")
        sofa.wait(5, STEP)
        asked = guests.seat_of(host)["asking"]["text"]
        assert asked == "The game of Ana, Tiger was cut short. Carry on?"
        guests.tap(host, "flip")
        assert (sofa.scene.game.setup.staged[0], sofa.scene.match.missing) == ("1y 4y", [])


def test_two_names_that_are_shortened_alike_are_two_rows_of_who_has_left():
    with party("Anne-Charlotte Martin", "Anne-Charlotte Bertin") as (sofa, *_others):
        assert len(set(labels(sofa))) == 1
        sofa.deal("1y 4y", "1o 7o")
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause, STEP)
        sofa.choose("Someone has left")
        sofa.choose(f"{labels(sofa)[1]} · Tiger")
        assert [bool(seat.bot) for seat in sofa.scene.game.referee.seats] == [False, True]


def test_a_removed_name_is_shown_nowhere_again_and_stays_in_no_file(home):
    with party("Zebulon", "Ben", mode="cup") as (sofa, *_others):
        sofa.store.cup = Cup(("arrows", "ice", "hands"))
        win_at_once(sofa)
        sofa.app.back()
        sofa.party.players[0].sitting_out = True
        sofa.choose("Add a bot")
        for label in ("People", "Zebulon"):
            sofa.choose(label)
        sofa.choose("Remove", hold=True)
        sofa.keys("escape")
        sofa.choose("Play")
        assert "(away)" in sofa.screen and "Zebulon" not in sofa.screen
        sofa.app.back()
        win_at_once(sofa)
        assert "Wins tonight" in sofa.screen and "Zebulon" not in sofa.screen
    files = [path for path in home.rglob("*.*") if path.suffix in (".json", ".jsonl", ".toml")]
    assert len(files) > 4 and not any(b"Zebulon" in path.read_bytes() for path in files)


def test_a_finished_game_whose_recording_has_no_end_is_not_offered_again():
    with couch() as sofa:
        sofa.sit("z", "i")
        sofa.deal("1y", "1o 4o")
        sofa.until(lambda: sofa.scene.game.transcript.calls, STEP)
        sofa.scene.game.close()  # The disk is full from here on.
        sofa.until(lambda: sofa.scene.sight.board.may_grab, STEP)
        sofa.wait(0.5)
        sofa.keys("x")
        sofa.until(lambda: sofa.scene_name == "Results", STEP)
        sofa.app.back()
        assert sofa.evening.dealer.library.interrupted() and "Resume" not in sofa.screen
    with couch() as sofa:
        assert "Resume" not in sofa.screen


def test_a_verdict_that_is_in_the_records_cannot_be_undone_after_resuming():
    with party("Ana", "Ben") as (sofa, guests, ana, _ben):
        sofa.deal("1y 4y 10y", "1o 7o 13o")
        sofa.until(lambda: sofa.scene.sight.board.may_grab, STEP)
        sofa.wait(0.5, STEP)
        guests.tap(ana, "grab")
        sofa.until(lambda: sofa.verdicts, STEP)
        assert sofa.scene.match.can_undo
        sofa.app.back()
        sofa.choose("Resume")
        assert sofa.verdicts and not sofa.scene.match.can_undo


def test_a_phone_says_why_a_press_or_a_name_was_refused_and_who_the_host_is():
    with party("Ana", "Ben") as (sofa, guests, host, ben):
        assert [guests.seat_of(phone)["is_host"] for phone in (host, ben)] == [True, False]
        guests.type_name(ben, "Ana")
        assert guests.seat_of(ben)["notice"].startswith("Ana is already playing")
        sofa.choose("Settings")
        status = guests.seat_of(ben)
        assert (status["line"], status["buttons"]) == ("Ana is the host, and is choosing.", "none")
        sofa.keys("escape")
        sofa.deal("1y 4y 10y 13y", "7o 16o 19o 22o")
        sofa.until(lambda: sofa.playing, STEP)
        assert line(guests, ben) == "Ana flips next"
        for _pause in range(3):
            guests.tap(ben, "pause")
            sofa.until(lambda: line(guests, ben) == "Paused. Flip: Play on", STEP)
            guests.tap(ben, "flip")
        guests.tap(ben, "pause")
        assert guests.seat_of(ben)["notice"].startswith("Three pauses each")
        sofa.scene.match.stand_in(1)
        sofa.wait(0.5, STEP)
        assert line(guests, ben) == "A bot is playing your cards. Press Flip to take them back."


def test_a_phone_says_why_a_grab_did_not_count_and_that_its_level_has_changed(monkeypatch):
    monkeypatch.setattr(corrections, "after_game", lambda *_game: Level.EASY)
    with party("", "") as (sofa, guests, first, _second):
        sofa.deal("1y 4y", "7o 10o")
        sofa.until(lambda: sofa.playing, STEP)
        guests.tap(first, "grab")
        assert guests.seat_of(first)["notice"] == "Not now"
        sofa.app.back()
        win_at_once(sofa)
        assert guests.seat_of(first)["notice"] == "New level: Easy-going"


def test_a_phone_is_told_that_the_table_is_full_and_the_code_still_shows():
    with party() as (sofa, guests):
        sofa.sit(*FLIP_KEYS)
        status = guests.seat_of(guests.arrive(seated=False))
        assert (status["line"][:18], status["buttons"]) == ("The table is full.", "flip")
        sofa.loop.window.resize(WIDE)
        assert scanned(sofa) == sofa.phones.url


def test_a_latecomers_back_button_keeps_their_booking():
    with party("", "") as (sofa, guests, *_phones):
        sofa.deal("1y 4y", "7o 10o")
        guests.tap(late := guests.arrive(seated=False), "flip", "grab", "grab", "grab")
        assert line(guests, late) == "Your seat is booked: you play in the next game."


def test_a_name_typed_on_the_phone_closes_the_letter_grid():
    with party("") as (sofa, guests, phone):
        for label in ("Seats", "Monkey · Quick", "My name…"):
            sofa.choose(label)
        assert sofa.scene_name == "NameEntry"
        guests.type_name(phone, "Ana")
        assert (sofa.scene_name, labels(sofa)) == ("SeatPage", ["Ana"])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_everyone_is_asked_their_level_in_pictures_and_answers_in_one_press(language):
    with couch(NARROW, more_sources=[source := Buttons()], language=language) as sofa:
        hands = Hands(sofa, source, *"abcd")
        for name in "abcd":
            hands.press(name)
        sofa.keys("z", "period")
        sofa.frame()
        assert_legible(sofa.loop.canvas)
        arrows = Control.LEFT, Control.UP, Control.RIGHT, Control.DOWN
        for name, arrow in zip("abcd", arrows, strict=True):
            hands.press(name, arrow)
        assert [player.profile.level for player in sofa.party.players[:4]] == list(Level)
    with party("") as (sofa, guests, _first):
        guests.tap(phone := guests.arrive(seated=False), "flip")
        guests.answer(phone, "Little one")
        assert sofa.party.players[1].profile.level is Level.CUB


def test_a_guest_of_a_cup_from_before_ids_gets_their_points_by_saying_who_they_are(home):
    (home / "data").mkdir(parents=True)
    (home / "data" / "cup.json").write_bytes((SAMPLES / "cup-v1.json").read_bytes())
    with couch(mode="cup") as sofa:
        sofa.keys("i")
        assert "Tiger again" in sofa.screen
        sofa.keys("i", "e", "e", "e")
        win_at_once(sofa)
        cup = sofa.store.cup
        assert [standings.points(cup, entrant) for entrant in cup.entrants] == [17, 7, 37, 31]
        assert cup.entrants[0].name == "Zoë"
