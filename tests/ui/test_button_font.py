import pygame

from jungle_motion.drawing.text.button_font import SHAPES, ButtonFont
from jungle_motion.drawing.text.lettering import lettering
from jungle_motion.resources import ASSETS


def test_each_shape_is_drawn_as_itself_within_a_sentence():
    pygame.font.init()
    font = ButtonFont(ASSETS / "fonts" / "Nunito-Black.ttf", 40)
    lines = [f"The {shape} button" for shape in (*SHAPES, "漢", "")]
    drawn = [font.render(line, True, "#2b1a10") for line in lines]
    assert len({pygame.image.tobytes(line, "RGBA") for line in drawn}) == len(lines)
    assert [line.get_width() for line in drawn] == [font.size(line)[0] for line in lines]
    for shape in SHAPES:
        assert font.render(shape, True, "#2b1a10").get_bounding_rect().width > 15


def test_the_games_own_lettering_has_the_shapes():
    drawn = [lettering(text, 40, True, "#2b1a10", None) for text in (*SHAPES, "漢")]
    assert len({pygame.image.tobytes(sprite, "RGBA") for sprite in drawn}) == len(drawn)
