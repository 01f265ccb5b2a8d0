import pygame
import pytest

from jungle_motion.drawing.art.safety import ADVICE, draw_safety
from jungle_motion.drawing.canvas import box
from jungle_motion.language import set_language
from tests.ui.support import NARROW, WIDE, assert_legible, new_canvas, texts

SCREENS = pytest.mark.parametrize(("screen", "room"), [(WIDE, (1700, 720)), (NARROW, (1290, 720))])


def drawn(screen, room):
    canvas = new_canvas(screen)
    area = box(room, canvas.rect.center)
    draw_safety(canvas, area)
    return canvas, area


@SCREENS
def test_four_captions_are_legible_in_both_languages(screen, room):
    english, _area = drawn(screen, room)
    set_language("fr")
    french, _area = drawn(screen, room)
    assert_legible(english)
    assert_legible(french)
    assert texts(english) == [advice.caption for advice in ADVICE]
    assert len({*texts(english), *texts(french)}) == 8


@SCREENS
def test_the_picture_fills_its_area_and_keeps_within_it(screen, room):
    canvas, area = drawn(screen, room)
    canvas.surface.set_colorkey("black")
    painted, given = canvas.surface.get_bounding_rect(), canvas.pixels(area)
    assert given.inflate(2, 2).contains(painted)
    assert painted.contains(given.scale_by(0.97))


def test_each_panel_has_a_picture_of_its_own():
    canvas, area = drawn(WIDE, (1700, 720))
    middles = [area.move(x * 429, y * 184 - 20).center for x in (-1, 1) for y in (-1, 1)]
    crops = [canvas.surface.subsurface(canvas.pixels(box((500, 200), at))) for at in middles]
    assert len({pygame.image.tobytes(crop, "RGB") for crop in crops}) == 4
