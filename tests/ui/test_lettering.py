"""Where lines break, and which way their parts run."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.text.direction import stretches
from jungle_motion.drawing.text.lettering import lettering

DANA = "דנה"


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface((1920, 1080)))


def shapes(text):
    """The size of each separate shape in the drawn line, from the left."""
    mask = pygame.mask.from_surface(lettering(text, 80, True, "black", None))
    return [rect.size for rect in sorted(mask.get_bounding_rects(), key=lambda rect: rect.x)]


@pytest.mark.parametrize(
    "sentence",
    [
        "同じ模様が出たら、すぐにトーテムをつかんでください。遅れた人が、カードを全部もらいます。",
        "เมื่อเห็นลายที่เหมือนกันให้รีบคว้าเสาไม้ก่อนคนอื่น",
        "W" * 40,
    ],
)
@pytest.mark.parametrize("width", [200, 330, 470])
def test_a_sentence_without_spaces_is_wrapped(canvas, sentence, width):
    lines = canvas.lines(sentence, 32, width)
    assert "".join(lines) == sentence
    assert all(canvas.text_width(line, 32, heavy=False) <= width for line in lines)
    assert not any(line[0] in "、。ัื่็้" for line in lines)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Bravo Tom !", ("Bravo", "Tom !")),
        ("Add --report", ("Add", "--report")),
        ("Games/jungle/logs", ("Games/", "jungle/", "logs")),
        ("Games\\jungle\\logs", ("Games\\", "jungle\\", "logs")),
        ("One\n\nTwo", ("One", "", "Two")),
    ],
)
def test_french_punctuation_flags_and_paths_break_where_they_should(canvas, text, lines):
    assert canvas.lines(text, 32, 155) == lines


def test_a_long_word_shrinks_before_it_is_split_and_then_counts_as_not_fitting(canvas):
    canvas.paragraph("Crocodile", pygame.FRect(0, 0, 150, 300), 48)
    assert [(mark.text, mark.fits) for mark in canvas.marks] == [("Crocodile", True)]
    canvas.paragraph("Crocodile", pygame.FRect(0, 0, 70, 300), 48)
    assert [mark.fits for mark in canvas.marks[1:]] == [False, False]


def test_a_digit_after_a_hebrew_name_is_drawn_on_its_left():
    assert shapes(f"A {DANA} 12") == shapes("A") + shapes("12") + shapes(DANA)


def test_brackets_in_a_hebrew_name_still_face_what_they_hold():
    assert shapes(f"{DANA} [2]") == shapes("[2]") + shapes(DANA)
    left = lettering(f"{DANA} [2]", 80, True, "black", None)
    mask = pygame.mask.from_surface(left)
    bracket = min(mask.get_bounding_rects(), key=lambda rect: rect.x)
    assert mask.get_at((bracket.left + 2, bracket.centery))


@given(st.text(st.sampled_from([*'aé2 ("\n', *DANA, "م", "٣", "🦊", "\u200d", "\u2067", "\u202e"])))
def test_no_letter_is_lost_or_doubled_by_its_direction(text):
    text += "levels: Level(1,"
    assert sorted("".join("".join(each.letters) for each in stretches(text))) == sorted(text)


def test_a_file_name_that_is_not_unicode_is_still_wrapped(canvas):
    assert len(canvas.lines("caf\udce9/jungle/logs", 32, 150)) > 1
