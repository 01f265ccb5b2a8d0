import pytest

from jungle_motion.drawing.art.svg import render_svg


def test_a_picture_is_centred_and_keeps_its_colour_where_it_is_translucent():
    square = '<rect width="10" height="10" fill="#ff8000" fill-opacity=".5"/>'
    surface = render_svg(f'<svg viewBox="0 0 10 10">{square}</svg>', (30, 10))
    assert surface.get_bounding_rect() == (10, 0, 10, 10)
    assert tuple(surface.get_at((15, 5))) == pytest.approx((255, 128, 0, 128), abs=2)
