"""The clearing at dusk, grown to fit any shape of screen."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from jungle_motion.drawing.art.cache import SPRITES
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.art.plants import blade, flower, frond, monstera, place, tuft
from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.drawing.canvas import HEIGHT, Canvas
from jungle_motion.drawing.easing import sway
from jungle_motion.drawing.palette import mix

_HORIZON = 270
_FIREFLIES = 14
_MOONLIGHT = "#7468c4"


def draw_backdrop(canvas: Canvas, time: float | None = None, darkness: float = 0) -> None:
    """Begins a frame. Given the time, fireflies drift round the edges. Darkness 1 is night."""
    SPRITES.grow_for(canvas.scale)
    size = canvas.surface.get_size()
    if darkness < 1:
        canvas.surface.blit(_clearing(size), (0, 0))
    if darkness:
        canvas.blit(clearing_by_night(size), (0, 0), "topleft", darkness)
    canvas.cover(canvas.rect)
    if time is not None:
        _fireflies(canvas, time)


def _fireflies(canvas: Canvas, time: float) -> None:
    glow = picture("jungle/firefly", (canvas.px(44), canvas.px(44)))
    for fly in range(_FIREFLIES):
        x = 48 + 30 * sway(time + fly * 7, 0.05 + fly * 0.003)
        y = 60 + fly * 72 + 44 * sway(time + fly * 3, 0.07 - fly * 0.002)
        brightness = 0.6 + 0.4 * sway(time + fly * 1.7, 0.22)
        canvas.blit(glow, (x if fly % 2 else canvas.width - x, y), opacity=brightness)


@lru_cache(maxsize=1)
def clearing_by_night(size: tuple[int, int]) -> Surface:
    night = Surface(size)
    night.fill(_MOONLIGHT)
    night.blit(_clearing(size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return night


@lru_cache(maxsize=1)
def _clearing(size: tuple[int, int]) -> Surface:
    width = size[0] * HEIGHT / size[1]
    chance = Random(4)
    # Broad washes and the distance are drawn small and enlarged: quicker, and softly out of focus.
    washes = render_svg(_svg(width, _distance(width, chance)), (round(width / 2), HEIGHT // 2))
    opaque = Surface(washes.get_size())
    opaque.blit(washes, (0, 0))
    clearing = pygame.transform.smoothscale(opaque, size)
    near = [*_ground(width, chance), *_undergrowth(width, chance), *_frame(width, chance)]
    clearing.blit(render_svg(_svg(width, near), size), (0, 0))
    return clearing


def _svg(width: float, shapes: Iterable[str]) -> str:
    return (
        f'<svg viewBox="0 0 {width} {HEIGHT}"><g stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(shapes)}</g></svg>"
    )


def _glow(name: str, x: float, y: float, across: float, down: float, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{number / (len(colours) - 1)}" stop-color="{colour}"/>'
        for number, colour in enumerate(colours)
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" '
        f'gradientTransform="matrix({across} 0 0 {down} {x} {y})">{stops}</radialGradient>'
    )


def _distance(width: float, chance: Random) -> Iterator[str]:
    middle = width / 2
    sky = "#ffe2a0", "#ffab62", "#d9706c", "#6b4c7c", "#243f58"
    yield _glow("sky", middle, 205, width * 0.58, 360, *sky)
    yield f'<rect x="-9" y="-9" width="{width + 18}" height="{_HORIZON + 60}" fill="url(#sky)"/>'
    for top, colour, gap in ((185, "#b9706e", 0.06), (210, "#5e6468", 0.17), (235, "#27574f", 0.3)):
        for side in (-1, 1):
            x = width * gap
            while x < middle + 40:
                tall = chance.uniform(75, 125) + (top - 185) * 1.6
                yield _palm(middle + side * x, top + 20, tall, side * chance.uniform(5, 45), colour)
                x += chance.uniform(130, 230)
        yield _hedge(width, top, colour, chance)
    yield _glow("moss", middle, 640, width * 0.62, 560, "#7fa845", "#5c9442", "#2b6b48", "#0d3531")
    yield f'<rect x="-9" y="{_HORIZON}" width="{width + 18}" height="{HEIGHT}" fill="url(#moss)"/>'


def _palm(x: float, y: float, height: float, lean: float, colour: str) -> str:
    leaf = f'<path d="M0 0Q50-42 100 12L80 0 78 10 62-6 58 6 44-8 38 4 26-6z" fill="{colour}"/>'
    crown = "".join(
        place(leaf, x + lean, y - height, height * 0.5, turn)
        for turn in (-165, -125, -60, -15, 25, 155)
    )
    trunk = f"M{x} {y}q0 {-height / 2} {lean} {-height}"
    return f'<path d="{trunk}" fill="none" stroke="{colour}" stroke-width="{height / 15}"/>{crown}'


def _hedge(width: float, top: float, colour: str, chance: Random) -> str:
    """A line of treetops, dipping where the sun sets."""
    path, x = f"M-40 {_HORIZON + 9}V{top - 70}", -40.0
    while x < width + 40:
        step = chance.uniform(40, 90)
        x += step
        y = top - 170 * abs(x / width - 0.5) + chance.uniform(0, 24)
        path += f"A{step * 0.6} {step * 0.55} 0 0 1 {x} {y}"
    return f'<path d="{path}V{_HORIZON + 9}z" fill="{colour}"/>'


def _ground(width: float, chance: Random) -> Iterator[str]:
    middle, across, down, centre = width / 2, width * 0.425, 370, 650

    def rim(turn: float, reach: float) -> tuple[float, float]:
        reach *= 1 + 0.025 * math.sin(turn * 7) + 0.018 * math.sin(turn * 12 + 1)
        return middle + across * reach * math.cos(turn), centre + down * reach * math.sin(turn)

    points = (rim(math.tau * step / 160, 1) for step in range(160))
    outline = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"
    yield _glow("sand", middle, 610, across * 1.05, down * 1.25, *_SAND)
    yield f'<path d="{outline}" fill="url(#sand)" stroke="#6d6a2e" stroke-width="7"/>'
    for _ in range(70):
        x, y = rim(chance.uniform(0, math.tau), math.sqrt(chance.uniform(0.12, 0.9)))
        size = chance.uniform(3, 11)
        tint = chance.choice(("#8a5424", "#8a5424", "#fff0c0"))
        yield (
            f'<ellipse cx="{x}" cy="{y}" rx="{size * 1.5}" ry="{size * 0.6}" fill="{tint}" '
            'fill-opacity=".2"/>'
        )
    for step in range(110):
        x, y = rim(math.tau * (step + chance.random()) / 110, chance.uniform(0.99, 1.12))
        green = mix("#67a043", "#2c6e46", chance.random())
        yield place(tuft(green), x, y + 8, chance.uniform(22, 44), chance.uniform(-12, 12))


_SAND = "#ffe6a8", "#f3cc86", "#d9a561", "#a9763f"


def _undergrowth(width: float, chance: Random) -> Iterator[str]:
    """The bushes behind the clearing, which hide the horizon."""
    for drop, colour in ((0, "#1c5a4e"), (26, "#27724f")):
        x = chance.uniform(-40, 0)
        while x < width + 40:
            aside = abs(x / width - 0.5) * 2
            y, length = _HORIZON + 8 + drop * aside + 90 * aside**2, 60 + 110 * aside
            shape = chance.choice((blade, blade, frond))(mix(colour, "#0d3531", aside * 0.45))
            for turn in (-165, -15, -130, -50, -90):
                yield place(shape, x, y, length * chance.uniform(0.8, 1.1), turn)
            x += length * chance.uniform(0.9, 1.3)


def _frame(width: float, chance: Random) -> Iterator[str]:
    """Trunks, vines and the nearest leaves, darker as they come closer."""
    for mirror in ("", f"matrix(-1 0 0 1 {width} 0)"):
        yield f'<g transform="{mirror}">'
        yield (
            '<path d="M-9-9H104C70 160 66 380 92 520L60 600-9 640z" '
            'fill="#3b2a22" stroke="#150f0b" stroke-width="5"/>'
            '<path d="M84 60C62 200 62 400 82 520" fill="none" stroke="#6e4630" stroke-width="9"/>'
            '<path d="M30 120q-12 140 0 260M52 330q0 120 16 220" fill="none" stroke="#271a15" '
            'stroke-width="6"/>'
        )
        sag = chance.uniform(150, 220)
        vine = f'd="M40 40Q{width * 0.15} {sag} {width * 0.33} -12" fill="none"'
        yield f'<path {vine} stroke="#0a1f1a" stroke-width="13"/>'
        yield f'<path {vine} stroke="#2f7046" stroke-width="7"/>'
        for x in range(int(width * 0.42), 0, -70):
            length = 70 + 150 * (1 - x / (width * 0.42)) ** 1.5
            shape = chance.choice((blade, monstera))(chance.choice(("#123f39", "#185245")))
            yield place(shape, x, -24, length, chance.uniform(55, 115))
        for turn in (12, 42, 70):
            yield place(frond("#1d6650"), -20, -10, chance.uniform(300, 370), turn)
        for y in range(520, 1000, 75):
            shape = chance.choice((blade, monstera, frond))(chance.choice(("#1a5c4a", "#237050")))
            yield place(shape, -36, y, chance.uniform(190, 250), chance.uniform(-50, 0))
        for x in range(int(width * 0.48), 60, -62):
            length = 90 + 170 * (1 - x / (width * 0.48)) ** 1.5
            shape = chance.choice((blade, blade, frond))(chance.choice(("#124539", "#1b5e47")))
            yield place(shape, x, HEIGHT + 30, length, chance.uniform(-120, -50))
        yield place(frond("#2c8352"), -10, HEIGHT + 10, 400, -58)
        yield place(monstera("#0f3d37"), -50, HEIGHT - 10, 280, -62)
        yield place(monstera("#1a6349"), 20, HEIGHT + 60, 290, -28)
        for x, y, size, colour in _FLOWERS:
            yield place(flower(colour), x, y + chance.uniform(-14, 14), size, chance.uniform(0, 70))
        yield "</g>"


_FLOWERS = ((58, 985, 80, "#ee5a5a"), (132, 1042, 56, "#ff9a4a"), (36, 620, 48, "#e86a9a"))
