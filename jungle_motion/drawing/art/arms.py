"""The animals' elastic arms, and the paws on the end of them."""

from enum import StrEnum
from functools import cache

import pygame
from pygame import Surface, Vector2

from jungle_motion.animals import Animal
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.pictures import main_colour, picture
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.palette import CREAM, INK, mix

Line = list[Vector2]  # in the canvas's logical units.

_OUTLINE = 4.5
# Stripes tell apart the arms whose fur is alike.
_STRIPES = {
    Animal.TIGER: "#3d2213",
    Animal.CROCODILE: "#17604e",
    Animal.PANDA: "#f2f0ea",
    Animal.TOUCAN: "#ffc52e",
}


class Paw(StrEnum):
    OPEN = "paw"
    FIST = "fist"
    FLAT = "flat"  # pressed down on the totem
    LIMP = "limp"


@cached
def paw_sprite(animal: Animal, size: int, degrees: int = 0, paw: Paw = Paw.OPEN) -> Surface:
    """Pointing up, then turned anticlockwise. A limp paw has lost its colour."""
    part = paw if paw is Paw.FIST else Paw.OPEN
    large = picture(f"animals/{animal.value}", (size * 3 // 2,) * 2, part=part.value)
    sprite = pygame.transform.rotozoom(large, degrees, 2 / 3)  # At its own size, it would blur.
    if paw is Paw.FLAT:
        return pygame.transform.smoothscale_by(sprite, (1.15, 0.62))
    return pygame.transform.grayscale(sprite) if paw is Paw.LIMP else sprite


def draw_arm(
    canvas: Canvas,
    animal: Animal,
    line: Line,
    width: float,
    limp: bool = False,
    rimmed: bool = False,
) -> None:
    """An arm along `line`, which swells from the shoulder to `width` at the wrist.

    A light rim sets it off from ground of its own colour.
    """
    surface, last = canvas.surface, len(line) - 1
    points = [point * canvas.scale for point in line]
    swelling = line[0].y != line[-1].y  # On a level arm, a sloping edge would show as steps.
    spokes = []  # Each goes from the middle of the arm to its edge.
    for n in range(len(points)):
        along = points[min(n + 1, last)] - points[max(n - 1, 0)]
        half = width * canvas.scale * (0.36 + 0.14 * n / last if swelling else 0.43)
        spokes.append(along.rotate(90) * (half / max(along.length(), 1e-6)))

    def band(left: float, right: float, colour: str, part: slice = slice(None)) -> Line:
        pairs = list(zip(points[part], spokes[part], strict=True))
        corners = [point + spoke * left for point, spoke in pairs]
        corners += [point + spoke * right for point, spoke in reversed(pairs)]
        pygame.draw.polygon(surface, colour, corners)
        return corners

    fur, light = _colours(animal, limp)
    outer = 1 + _OUTLINE / (0.43 * width)
    if rimmed:
        rim = band(-outer - 0.26, outer + 0.26, CREAM, slice(3, None))
        pygame.draw.aalines(surface, CREAM, False, rim)
    pygame.draw.aalines(surface, INK, False, band(-outer, outer, INK))
    pygame.draw.aalines(surface, fur, False, band(-1, 1, fur))
    upper_side = -1 if points[-1].x > points[0].x else 1
    band(upper_side * 0.25, upper_side * 0.7, light)
    if (stripe := _STRIPES.get(animal)) and not limp:
        for start in range(3, last - 1, 3):
            band(-1, 1, stripe, slice(start, start + 2))
    canvas.between_sprites()


@cache
def _colours(animal: Animal, limp: bool) -> tuple[str, str]:
    fur = "#8d8d8d" if limp else main_colour(f"animals/{animal.value}")
    return fur, mix(fur, CREAM, 0.3)
