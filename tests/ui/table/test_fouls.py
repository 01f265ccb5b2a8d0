"""A foul is shown in proportion, and with its cause."""

from dataclasses import replace

import pytest

from jungle_motion.drawing.art.characters import Mood
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.language import set_language
from tests.ui.support import NARROW, assert_legible, new_canvas, texts
from tests.ui.table.moments import LIVE, NOW, Staged, foul
from tests.ui.table.test_view import drawn, pixels


def moods(sight):
    frame = Frame(new_canvas(NARROW), sight, LIVE)
    return [frame.mood(hand) for hand in range(len(sight.seats))]


def cards_on_the_table(canvas):
    return sum(not mark.text for mark in canvas.marks)


def test_a_foul_of_one_card_is_a_slip_and_nobody_laughs():
    sight = foul(2, 1)
    assert "Oops, Crocodile!" in texts(drawn(sight, LIVE))
    assert moods(sight) == [Mood.WAITING, Mood.FOULED]


def test_the_more_cards_the_more_of_the_middle_they_cover():
    def middle(cards):
        canvas = drawn(foul(2, cards), replace(LIVE, reduced_motion=True))
        return pixels(canvas)[330:630, 150:600]

    bare = middle(2)
    changed = [(middle(cards) != bare).sum() for cards in (3, 6, 15)]
    assert changed[0] * 5 < changed[1] < changed[2]


def test_rivals_laugh_at_a_big_foul_but_a_partner_does_not():
    sight = foul(4, 15, sides=(0, 1, 0, 1))
    assert moods(sight) == [Mood.LAUGHING, Mood.FOULED, Mood.LAUGHING, Mood.WAITING]


def test_butting_in_shows_whose_duel_it_was_on_the_table():
    canvas = drawn(foul(4, 6, "1y", "1g", by=2), LIVE)
    assert "That duel was for Toucan and Panda" in texts(canvas)
    assert (texts(canvas).count("Their duel"), cards_on_the_table(canvas)) == (2, 4)


def test_a_grab_for_a_spent_card_says_that_it_is_spent():
    sight = Staged(4, "in").changed(awaiting=frozenset()).verdict(1)
    assert "Used up" in texts(drawn(replace(sight, now=NOW + 1), LIVE))


def test_with_reduced_motion_a_heap_stands_still():
    calm = replace(LIVE, reduced_motion=True)
    one, other = (pixels(drawn(replace(foul(4, 15), now=NOW + t), calm)) for t in (0.55, 1.7))
    assert (one == other).all()


@pytest.mark.parametrize("hands", [2, 4, 8])
def test_every_size_of_foul_is_legible_in_french(hands):
    set_language("fr")
    for cards in (1, 6, 15, 70):
        assert_legible(drawn(foul(hands, cards), LIVE))
