import math
from itertools import combinations

import pytest

from jungle_motion.drawing.canvas import HEIGHT, box
from jungle_motion.games.cards.view.layout.tables import card_pixels, table_layout
from jungle_motion.games.cards.view.table import TableView
from tests.ui.support import WIDE, new_canvas
from tests.ui.table.moments import PLAIN, Staged

HANDS = range(2, 9)
WIDTHS = 1440, 1620, 1728, 1920, 2520, 3840  # 4:3 to 32:9


@pytest.fixture(params=[(hands, width) for hands in HANDS for width in WIDTHS], ids=str)
def table(request):
    hands, width = request.param
    return table_layout(hands, width), box((width * 0.9, HEIGHT * 0.9), (width / 2, HEIGHT / 2))


def test_seats_keep_clear_of_each_other_the_totem_the_sign_and_the_margins(table):
    layout, safe = table
    parts = [layout.middle, layout.message_bar, *(place.whole for place in layout.seats)]
    assert all(safe.inflate(1, 1).contains(part) for part in parts)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


def test_seats_go_once_round_the_totem_clockwise(table):
    layout, _safe = table
    x, y = layout.middle.center
    angles = [math.atan2(p.card.centery - y, p.card.centerx - x) for p in layout.seats]
    steps = [(angles[n] - angles[n - 1]) % math.tau for n in range(len(angles))]
    assert sum(steps) == pytest.approx(math.tau)


def test_cards_are_large_and_larger_than_their_animals(table):
    layout, _safe = table
    assert layout.card >= HEIGHT / 5
    assert all(place.animal.width < layout.card for place in layout.seats)


def test_card_pixels_is_the_size_that_is_drawn():
    canvas = new_canvas(WIDE)
    TableView().draw(canvas, Staged(8).sight(), PLAIN)
    drawn = [canvas.pixels(mark.rect).size for mark in canvas.marks if not mark.text]
    assert drawn == [(card_pixels(8, WIDE),) * 2] * 8
    assert card_pixels(8, (3840, 2160)) == pytest.approx(3 * card_pixels(8, WIDE), abs=2)


def test_sound_comes_from_the_side_that_a_seat_is_on():
    view = TableView()
    view.draw(new_canvas(), Staged(8).sight(), PLAIN)
    assert -1 <= view.pan(1) <= view.pan(2) < view.pan(3) < view.pan(4) <= view.pan(5) <= 1
    assert view.pan(3) == pytest.approx(0, abs=0.01)
