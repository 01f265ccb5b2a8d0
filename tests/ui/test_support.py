"""The check of legibility can itself fail."""

import pygame
import pytest

from tests.ui.support import assert_legible, new_canvas


def test_a_blank_canvas_is_not_legible():
    with pytest.raises(AssertionError, match="nothing to read"):
        assert_legible(new_canvas())


def test_text_that_was_painted_over_is_not_legible():
    pygame.font.init()
    canvas = new_canvas()
    canvas.text("Grab", canvas.safe.center, 40, "white")
    assert_legible(canvas)
    canvas.surface.fill("black")
    with pytest.raises(AssertionError, match="left no ink"):
        assert_legible(canvas)
