"""Lettering stands out from what is really behind it, by WCAG's measure."""

import numpy as np
import pygame
import pytest

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.games.cards.view.table import TableView
from tests.ui.couch import couch
from tests.ui.support import NARROW, new_canvas
from tests.ui.table.moments import LIVE, foul, moments

ENOUGH = 4.5


def luminance(colours):
    shown = np.asarray(colours)[..., :3] / 255
    linear = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.fixture
def faint(monkeypatch):
    """Each line drawn whose contrast with its outline, or else its ground, is too low."""
    found, text = {}, Canvas.text

    def measured(canvas, string, position, size=36, colour="#fff6e0", *rest, **named):
        x, y = (round(part * canvas.scale) for part in position)
        near = pygame.Rect(x - 320, y - 60, 640, 120).clip(canvas.surface.get_rect())
        before = canvas.surface.subsurface(near).copy()
        rect = text(canvas, string, position, size, colour, *rest, **named)
        under = canvas.pixels(rect).clip(near).move(-near.x, -near.y)
        if under and string.strip():
            outline = named.get("outline", rest[2] if len(rest) > 2 else None)
            pixels = pygame.surfarray.array3d(before.subsurface(under))
            ground = np.median(luminance(pygame.Color(outline) if outline else pixels))
            darker, lighter = sorted([ground, luminance(pygame.Color(colour))])
            if (ratio := (lighter + 0.05) / (darker + 0.05)) < ENOUGH:
                found[string] = round(float(ratio), 1)
        return rect

    monkeypatch.setattr(Canvas, "text", measured)
    return found


def test_faint_lettering_would_be_noticed(faint):
    canvas = new_canvas(NARROW)
    canvas.surface.fill("white")
    canvas.text("grey", (300, 300), 40, "#999999")
    assert faint == {"grey": 2.8}


def test_the_table(faint):
    canvas = new_canvas(NARROW)
    for sight in (*moments(4).values(), foul(4, 1), foul(4, 15, "1y", "1g", by=2)):
        TableView().draw(canvas, sight, LIVE)
    assert faint == {}


def test_the_way_from_the_lobby_to_the_podium(faint):
    with couch(teach_newcomers=True) as sofa:
        sofa.keys("z", "i")
        sofa.frame()
        for page in ("Mode: Custom", "Settings", "People", "Play"):
            sofa.choose(page)
            sofa.frame()
            sofa.keys("escape")
        sofa.deal("1y 4y", "1o")
        sofa.until(lambda: sofa.scene_name == "Results", step=0.5)
        sofa.frame(4)
    assert faint == {}
