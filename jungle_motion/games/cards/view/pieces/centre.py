"""The middle of the table: the ring that shows the way round, the stump, the pot and the count."""

import math
from collections.abc import Iterator

import pygame
from pygame import Surface

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.pictures import mirrored, packed, picture
from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.drawing.cards.faces import PAINTS
from jungle_motion.drawing.easing import overshoot
from jungle_motion.drawing.palette import CREAM, GOLD, INK
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.language import _, ngettext

_POP_STEPS = 4
_ARROWS = 15

# The ring's ground, its band, and its arrows.
_PLAIN = "#f6dca0", "#b5653a", (CREAM,)
_RAINBOW = "#f6dca0", "#3a2a36", tuple(PAINTS.values())
_FROZEN = "#dff5fc", "#7fbfdc", ("#ffffff",)


def draw_ring(frame: Frame) -> None:
    canvas, layout, showing = frame.canvas, frame.layout, frame.board.showing
    look = _FROZEN if showing.frozen else _RAINBOW if showing.by_colour else _PLAIN
    ring = _ring(canvas.pixels(layout.ring).size, *look)
    canvas.blit(packed(ring if frame.board.direction > 0 else mirrored(ring)), layout.ring.center)


def draw_stump(frame: Frame, pot: int) -> None:
    canvas, layout = frame.canvas, frame.layout
    (x, y), width = layout.totem_foot, layout.totem_height * 1.05
    stump = picture("jungle/stump", (canvas.px(width), canvas.px(width * 13 / 28)))
    canvas.blit(stump, (x, y + width * 0.03))
    if pot:
        heap = "pot" if pot > 2 else "small-pot"
        size = canvas.px(width), canvas.px(width / 2)
        canvas.blit(picture("jungle/table", size, part=heap), (x, y - width * 0.05))


def rings(frame: Frame) -> Iterator[Surface]:
    size = frame.canvas.pixels(frame.layout.ring).size
    return (_ring(size, *look) for look in (_RAINBOW, _FROZEN))


def draw_pot_label(frame: Frame, pot: int) -> None:
    if pot:
        (x, y), height = frame.layout.totem_foot, frame.layout.totem_height
        text = _("Pot: {cards}").format(cards=pot)
        widgets.pill(frame.canvas, text, (x, y + height * 0.17), max(28, height * 0.12))


def draw_stake(frame: Frame, cards: int) -> None:
    (x, y), middle = frame.layout.totem_foot, frame.layout.middle
    size = max(34, frame.layout.totem_height * 0.15)
    text = ngettext("Worth {count} card", "Worth {count} cards", cards)
    place = x, min(y + size * 1.2, middle.bottom - size * 0.6)
    widgets.pill(frame.canvas, text, place, size, GOLD, max_width=middle.width)


def draw_count(frame: Frame) -> None:
    if count := frame.sight.count_of_three:
        number, called = count
        step = math.ceil(frame.moved(called, 0.2) * _POP_STEPS)
        (x, y), height = frame.layout.totem_foot, frame.layout.totem_height
        middle = x, y - height * 0.55
        frame.canvas.blit(_burst(frame, max(1, step)), middle)
        frame.canvas.text(str(number), middle, height * 0.52, CREAM, outline=INK)


def bursts(frame: Frame) -> Iterator[Surface]:
    return (_burst(frame, step) for step in range(1, _POP_STEPS + 1))


def _burst(frame: Frame, step: int) -> Surface:
    side = frame.canvas.px(frame.layout.totem_height * (0.5 + 0.45 * overshoot(step / _POP_STEPS)))
    return picture("jungle/table", (side, side), part="burst")


@cached
def _ring(size: tuple[int, int], ground: str, band: str, paints: tuple[str, ...]) -> Surface:
    """Clockwise. Drawn as a circle, and squashed to lie on the ground."""
    arrow = "M-10-88.5H1V-93L12-85 1-77V-81.5H-10z"
    arrows = "".join(
        f'<path transform="rotate({360 * number / _ARROWS})" d="{arrow}" '
        f'fill="{paints[number % len(paints)]}" stroke="{INK}" stroke-width="1.1"/>'
        for number in range(_ARROWS)
    )
    weave = "".join(
        f'<circle r="{radius}" fill="none" stroke="{band}" stroke-opacity=".22" '
        f'stroke-width="3" stroke-dasharray="{radius * math.tau / 72}"/>'
        for radius in (36, 47, 58, 68)
    )
    width, height = size
    # SDL's SVG reader is slow to fill large shapes, so it draws only the lines over them.
    ring = Surface(size, pygame.SRCALPHA)
    for radius, drop, colour in ((97.5, 2, INK + "4d"), (96.5, 0, band), (74, 0, ground)):
        oval = ring.get_rect().scale_by(radius / 100).move(0, drop * height / 200)
        pygame.draw.ellipse(ring, colour, oval)
    lines = render_svg(
        f'<svg viewBox="0 0 {width} {height}"><g stroke-linejoin="round" '
        f'transform="matrix({width / 200} 0 0 {height / 200} {width / 2} {height / 2})">'
        f'<circle r="96.5" fill="none" stroke="{INK}" stroke-width="1.4"/>'
        f'<circle r="74" fill="none" stroke="{INK}" stroke-width="1.2"/>'
        f"{weave}{arrows}</g></svg>",
        size,
    )
    ring.blit(lines)
    return ring
