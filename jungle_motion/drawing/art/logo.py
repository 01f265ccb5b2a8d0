"""The game's name, in tumbling letters on a spray of leaves."""

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import totem_sprite
from jungle_motion.drawing.art.plants import blade, flower, frond, monstera, place
from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.drawing.canvas import Anchor, Canvas
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import INK
from jungle_motion.drawing.text.lettering import lettering, width_of

_WIDTH, _HEIGHT = 900, 450


def draw_logo(canvas: Canvas, position: Point, width: float, anchor: Anchor = "center") -> FRect:
    """It is half as high as wide."""
    return canvas.blit(_logo(canvas.px(width)), position, anchor)


@cached
def _logo(width: int) -> Surface:
    unit = width / _WIDTH
    logo = render_svg(_spray(), (width, max(1, round(_HEIGHT * unit))))
    _word(logo, "JUNGLE", 165, 176, ("#fff08a", "#ff9420"), unit)
    _word(logo, "MOT ON", 318, 138, ("#ffffff", "#ffd996"), unit)
    return logo


def _spray() -> str:
    half = (
        place(frond("#2f8f55"), 600, 220, 300, -28)
        + place(monstera("#23805a"), 660, 250, 230, 4)
        + place(blade("#58b04a"), 620, 290, 240, 26)
        + place(blade("#3f9e52"), 520, 170, 190, -52)
        + place(blade("#6dc04c"), 460, 160, 150, -76)
    )
    sign = "M178 246 722 240q16 0 16 18l-9 22 10 14-2 88q0 18-18 18L182 404q-18 0-18-18l8-40-9-14 "
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}"><g stroke-linejoin="round" stroke-linecap="round">'
        f'{half}<g transform="matrix(-1 0 0 1 {_WIDTH} 0)">{half}</g>'
        f'<path d="{sign}V264q0-18 15-18z" fill="#0f3b3a" stroke="{INK}" stroke-width="9"/>'
        '<path d="M176 290q200-10 400 2M330 356q200 8 396-4M180 388H720" fill="none" '
        'stroke="#1c5a52" stroke-width="7"/>'
        f"{place(flower('#ee5a5a'), 158, 384, 84, 10)}{place(flower('#ff9a4a'), 746, 386, 62, 40)}"
        "</g></svg>"
    )


def _word(
    logo: Surface, word: str, y: float, size: float, colours: tuple[str, str], unit: float
) -> None:
    """The totem stands in for a space."""
    pixels = max(1, round(size * unit))
    widths = [pixels * 0.5 if each == " " else width_of(each, pixels, True) for each in word]
    x = (logo.get_width() - sum(widths)) / 2
    for number, (letter, width) in enumerate(zip(word, widths, strict=True)):
        aside = (x + width / 2) / logo.get_width() - 0.5
        if letter == " ":
            sprite = totem_sprite(round(pixels * 1.3) + 1, -6)
        else:
            sprite = lettering(letter, pixels, True, "#ffffff", INK).copy()
            sprite.blit(_fade(sprite, colours), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
            sprite = pygame.transform.rotozoom(sprite, -aside * 12 + (3 if number % 2 else -3), 1)
        sag = aside**2 * size * (0 if " " in word else 1.1)
        logo.blit(sprite, sprite.get_rect(center=(x + width / 2, (y + sag) * unit)))
        x += width


def _fade(sprite: Surface, colours: tuple[str, str]) -> Surface:
    strip = Surface((2, 4))
    for row, colour in enumerate((colours[0], colours[0], colours[1], colours[1])):
        strip.fill(colour, (0, row, 2, 1))
    return pygame.transform.smoothscale(strip, sprite.get_size())
