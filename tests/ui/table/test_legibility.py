"""No text is clipped or covered, or lies on a card or on other text."""

from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs
from pygame import FRect

from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.results.photo_finish import draw_photo_finish
from jungle_motion.drawing.results.podium import draw_podium
from jungle_motion.games.cards.board import Choosing, Gathering
from jungle_motion.games.cards.view.table import TableView
from jungle_motion.language import set_language
from jungle_motion.referee.sight import Dealing, Hidden, Over, Playing, Racing, Replaying
from jungle_motion.rules.rulings import Reason
from tests.names import NAMES
from tests.ui.support import NARROW, WIDE, assert_legible, illegible, new_canvas, texts
from tests.ui.table.moments import CROWDED, PLAIN, Staged, in_play, moments, seats, verdicts

DISPLAYS = {"plain": PLAIN, "crowded": CROWDED, "calm": replace(PLAIN, reduced_motion=True)}


def assert_all_legible(sights, size, language, display):
    set_language(language)
    canvas, faults = new_canvas(size), []
    for name, sight in sights.items():
        TableView().draw(canvas, sight, replace(DISPLAYS[display], explained=set()))
        faults += [f"{name}: {fault}" for fault in illegible(canvas)]
    assert not faults, "\n".join(faults)


def test_the_moments_show_every_phase_and_every_reason():
    phases = [sight.phase for hands in (2, 3, 4) for sight in moments(hands).values()]
    assert {type(phase) for phase in phases} == {
        Dealing,
        Playing,
        Racing,
        Choosing,
        Gathering,
        Replaying,
        Hidden,
        Over,
    }
    elsewhere = {Reason.DRILL_OVER, Reason.CHALLENGE}
    assert {phase.reason for phase in phases if isinstance(phase, Gathering)} == set(
        Reason
    ) - elsewhere


@pytest.mark.parametrize(
    ("hands", "size", "language", "display"),
    [
        (2, WIDE, "en", "crowded"),
        (4, WIDE, "fr", "plain"),
        (3, NARROW, "en", "calm"),
        (8, NARROW, "fr", "plain"),
        (8, NARROW, "fr", "crowded"),
    ],
)
def test_every_moment_is_legible(hands, size, language, display):
    assert_all_legible(moments(hands), size, language, display)


@pytest.mark.parametrize(
    ("hands", "size", "language", "first"),
    [
        (4, NARROW, "fr", 0),
        *(
            pytest.param(hands, size, "fr", first, marks=pytest.mark.slow)
            for hands, size, first in product((2, 8), (WIDE, NARROW), (0, 4, 8, 12, 15))
        ),
    ],
)
def test_every_moment_is_legible_with_any_names(hands, size, language, first):
    def named(sight):
        people = zip(sight.seats, NAMES[::-1][first:], strict=False)
        return replace(sight, seats=tuple(structs.replace(seat, name=n) for seat, n in people))

    sights = {moment: named(sight) for moment, sight in moments(hands).items()}
    assert_all_legible(sights, size, language, "plain")


@pytest.mark.parametrize("hands", [2, 5, 6, 7])
def test_the_other_tables_are_legible(hands):
    sights = {"rules": in_play(hands)["rules"], "times": replace(verdicts(hands)["in"], now=101)}
    assert_all_legible(sights, NARROW, "fr", "crowded")


@pytest.mark.slow
@pytest.mark.parametrize("hands", range(2, 9))
@pytest.mark.parametrize(
    "size", [(640, 480), NARROW, WIDE, (1280, 1024), (1680, 1050), (1920, 1080), (2560, 1080)]
)
def test_every_moment_is_legible_at_every_table(hands, size):
    for language, display in product(("en", "fr"), ("plain", "crowded")):
        assert_all_legible(moments(hands), size, language, display)


@pytest.mark.parametrize("width", [760, 1000])
@pytest.mark.parametrize(
    "ranking", ["0 1", "0 1 2 3", "0 1 2 3 4 5 6 7", "01 234 567", "0 1234567", "01234567"]
)
def test_the_podium_is_legible_and_keeps_to_its_area(ranking, width):
    set_language("fr")
    ranks = tuple(tuple(map(int, rank)) for rank in ranking.split())
    canvas, area = new_canvas(NARROW), FRect(100, 200, width, 700)
    draw_backdrop(canvas)
    draw_podium(canvas, area, seats(sum(map(len, ranks))), ranks, 3, False)
    assert_legible(canvas)
    assert all(area.contains(mark.rect) for mark in canvas.marks)


@pytest.mark.parametrize("size", [(700, 340), (1200, 800)])
@pytest.mark.parametrize("gap", [0, 0.003, 0.08, 4])
def test_any_contest_can_be_plotted(size, gap):
    set_language("fr")
    sight = Staged(8, "in").verdict(*range(8), gap=gap)
    canvas, area = new_canvas(NARROW), FRect((100, 100), size)
    draw_photo_finish(canvas, area, sight.seats, sight.phase.verdict)
    assert_legible(canvas)
    assert all(area.contains(mark.rect) for mark in canvas.marks)
    assert "412\u00a0ms" in texts(canvas)
