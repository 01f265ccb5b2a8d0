"""SVG to pixels. SDL's reader draws shapes, gradients and transforms, and ignores `<text>`,
`<use>`, clip paths and filters."""

from io import BytesIO

import pygame
from pygame import Surface


def render_svg(text: str, size: tuple[int, int]) -> Surface:
    """A transparent surface of exactly `size`, with the picture as large as fits, centred."""
    picture = pygame.image.load_sized_svg(BytesIO(text.encode()), size)
    # A new surface has the screen's channel order, which SDL's reader does not: blits of it
    # are several times faster, and `convert_alpha` would need a window.
    surface = Surface(size, pygame.SRCALPHA)
    picture.set_alpha(None)  # Its pixels are then copied, transparency and all, and not blended.
    surface.blit(picture, picture.get_rect(center=surface.get_rect().center))
    return surface
