"""A QR code, with its quiet margin."""

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.palette import CREAM, INK

_MARGIN = 2  # The pale slab under a code makes up the rest of the standard's four modules.


def draw_code(canvas: Canvas, square: FRect, url: str) -> None:
    widgets.slab(canvas, square, CREAM)
    canvas.keep_clear.append(square)
    side = min(square.width * 0.9, square.width - 30)
    canvas.blit(_sprite(url, canvas.px(side)), square.move(0, -3).center)


@cached
def _sprite(text: str, largest_side: int) -> Surface:
    """Each module is a whole number of pixels, so that its edges stay sharp."""
    import segno  # Most evenings need no code, so this is not loaded at start-up.

    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_MARGIN))
    sprite = Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            sprite.set_at((x, y), INK if dark else CREAM)
    return pygame.transform.scale_by(sprite, max(1, largest_side // len(rows)))
