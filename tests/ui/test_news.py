"""Latecomers and broken records, as the room sees them."""

from datetime import date, timedelta

import pytest

from jungle_motion.events import Control
from jungle_motion.games.cards.board import Gathering
from jungle_motion.storage.store import Store
from jungle_motion.ui.overlays.news_strip import headline
from tests.names import NAMES
from tests.play.living_room import Buttons
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.hands import Hands
from tests.ui.support import NARROW, WIDE, assert_legible
from tests.ui.test_game import flip, grab

LAST_DUEL = ("1y 4y", "1o")
SCREENS = pytest.mark.parametrize(
    ("size", "language"), [pytest.param(WIDE, "en", marks=pytest.mark.slow), (NARROW, "fr")]
)


def finish(sofa):
    flip(sofa, "z", "i")
    grab(sofa, "o")
    sofa.until(lambda: sofa.scene_name == "Results", step=0.1)
    sofa.wait(3.1, step=0.1)


def dealt_in(sofa):
    return [(seat.controller, seat.label) for seat in sofa.scene.sight.seats]


@SCREENS
def test_a_record_is_celebrated_above_the_cards_and_gone_before_they_count(size, language):
    with couch(size, language=language) as sofa:
        sofa.keys(*FLIP_KEYS[:2])
        sofa.party.introduce(sofa.party.players[0], person := sofa.store.add_person(NAMES[-1]))
        sofa.store.records.of(person).add_fastest(1500, date.today())
        sofa.deal("1y 4y", "1o 7o")
        flip(sofa, "z", "i")
        grab(sofa, "x")
        sofa.wait(0.5)
        assert ("House record!" if language == "en" else "Record de la maison") in sofa.screen
        assert_legible(sofa.loop.canvas)
        sofa.until(lambda: sofa.scene.is_in_play)
        assert (sofa.loop.news.showing, list(sofa.evening.news)) == (None, [])


def test_a_latecomer_is_welcomed_at_the_next_duel_and_dealt_into_the_next_game():
    with couch(more_sources=[source := Buttons()]) as sofa:
        sofa.keys("z", "i")
        sofa.store.add_person("Mamie")
        sofa.deal(*LAST_DUEL)
        hands = Hands(sofa, source, "a")
        hands.press("a", Control.UP)
        flip(sofa, "z", "i")
        assert "Welcome" not in sofa.screen
        grab(sofa, "o")
        sofa.wait(0.5)
        assert isinstance(sofa.scene.sight.phase, Gathering)
        assert "Welcome, Elephant!" in sofa.screen
        sofa.until(lambda: sofa.scene_name == "Results", step=0.1)
        sofa.wait(3.1, step=0.1)
        assert "Who is playing?" in sofa.screen
        hands.press("a", Control.RIGHT, Control.FLIP)
        sofa.keys("z")
        assert dealt_in(sofa) == [("keys-1", "Monkey"), ("keys-2", "Tiger"), ("a", "Mamie")]


def test_a_press_at_the_podium_joins_and_does_not_deal_and_a_slip_can_be_taken_back():
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.deal(*LAST_DUEL)
        sofa.keys("n")  # a grab key, hit by a neighbour
        finish(sofa)
        sofa.keys("e", "period", "slash")
        assert (sofa.scene_name, "Just watching" in sofa.screen) == ("Results", True)
        sofa.keys("period", "e", "e")
        assert "Welcome, Elephant!" in sofa.screen
        sofa.keys("z")
        assert [name for name, _label in dealt_in(sofa)] == ["keys-1", "keys-2", "keys-3"]


def test_a_ninth_is_told_of_their_place_in_the_queue():
    with couch(more_sources=[source := Buttons()]) as sofa:
        sofa.keys(*FLIP_KEYS)
        sofa.deal(*LAST_DUEL, *(f"{symbol}p" for symbol in (7, 10, 13, 16, 25, 28)))
        Hands(sofa, source, "a").press("a")
        assert [headline(news).detail for news in sofa.evening.news] == [
            "You are number 1 in the queue."
        ]
        finish(sofa)
        sofa.keys("z")
        assert len(dealt_in(sofa)) == 8


def a_long_history(store, name):
    record = store.records.of(person := store.add_person(name))
    for week in range(60):
        day = date(2027, 1, 9) + timedelta(weeks=week)
        record.add_game(week > 30, day)
        record.add_reaction(1900 - 25 * week, day)
        record.add_fastest(1400 - week, day)
        record.add_confusion(1 + week % 5, 19 + week % 3)
    store.records.submit(person, "drill", 30)


@SCREENS
def test_every_sheet_of_records_can_be_read(size, language):
    with couch(size, language=language) as sofa:
        for name in NAMES[-2:]:
            a_long_history(sofa.store, name)
        sofa.store.add_person("王小明")
        sofa.choose("People" if language == "en" else "Joueurs")
        for key in ("down", "enter", "escape", "down", "down", "down", "enter", "escape"):
            sofa.frame()
            assert_legible(sofa.loop.canvas)
            sofa.keys(key)


def test_renaming_keeps_the_records_and_removing_leaves_a_guest_in_the_seat():
    with couch() as sofa:
        a_long_history(sofa.store, "Tom")
        sofa.keys("z", "z")
        for label in ("People", "Tom", "Rename"):
            sofa.choose(label)
        sofa.type("my")
        sofa.keys("enter")
        assert "Tommy Quick · 60 games" in sofa.screen
        sofa.choose("Remove", hold=True)
        assert (sofa.scene_name, sofa.party.players[0].is_guest) == ("PeoplePage", True)
        assert "Tommy" not in sofa.screen
    store = Store(pytest.fail)
    assert (len(store.people), store.records.by_key) == (0, {})
