"""The furniture of every scene. Positions and sizes are the canvas's logical units."""

from functools import cache
from typing import Literal

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.pictures import picture, stretched
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Anchor, Canvas, box
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import BARK, CREAM, GOLD, INK, LEAF, NIGHT, PARCHMENT, RED, WOOD
from jungle_motion.resources import ASSETS

LOW_BATTERY = 0.15

Icon = Literal[
    "tick", "cross", "left", "right", "up", "down",
    "star", "crown", "hat", "clock", "flip", "grab", "unplugged", "battery", "bolt",
]  # fmt: skip


def icon(canvas: Canvas, name: Icon | str, position: Point, size: float = 56) -> FRect:
    side = canvas.px(size)
    return canvas.blit(picture("pictures/icons", (side, side), part=name), position)


def kind_icon(canvas: Canvas, kind: str, position: Point, size: float = 56) -> FRect:
    return icon(canvas, icon_of_kind(kind), position, size)


@cache
def icon_of_kind(kind: str) -> str:
    """A controller that has no icon of its own is drawn as a gamepad."""
    icons = (ASSETS / "pictures/icons.svg").read_text(encoding="utf-8")
    return kind if f'<symbol id="{kind}"' in icons else "gamepad"


def tick(canvas: Canvas, position: Point, size: float = 56) -> FRect:
    """The badge for "ready" and "done"."""
    return icon(canvas, "tick", position, size)


def panel(canvas: Canvas, rect: FRect, colour: str = PARCHMENT) -> FRect:
    """Parchment in a lashed wooden frame; `BARK` or `TEAL` make a dark one. Returns its inside."""
    canvas.blit(panel_sprite(canvas, rect.size, colour), rect.center)
    canvas.cover(rect)
    return rect.inflate(-64, -60)


def panel_sprite(canvas: Canvas, size: Point, colour: str = PARCHMENT) -> Surface:
    side = canvas.px(240)
    frame = picture("pictures/frames", (side, side), colour=colour, part="panel")
    return stretched(frame, (canvas.px(size[0]), canvas.px(size[1])), canvas.px(64))


def slab(canvas: Canvas, rect: FRect, colour: str = CREAM) -> FRect:
    """A plain rounded tile with an ink edge, lighter than a panel. Returns its inside."""
    side = canvas.px(96)
    frame = picture("pictures/frames", (side, side), colour=colour, part="slab")
    canvas.blit(stretched(frame, canvas.pixels(rect).size, canvas.px(32)), rect.center)
    canvas.cover(rect)
    return rect.inflate(-32, -20).move(0, -3)


def board(canvas: Canvas, rect: FRect, colour: str = WOOD) -> None:
    """A bare plank of wood."""
    _bar(canvas, "plank", rect, colour, length=6)
    canvas.cover(rect)


def plank(
    canvas: Canvas,
    rect: FRect,
    label: str,
    selected: bool = False,
    value: str | None = None,
    margins: float | None = None,
) -> None:
    """A menu entry. With a `value` it is a setting, which has arrows while selected."""
    board(canvas, rect.inflate(20, 6) if selected else rect, GOLD if selected else WOOD)
    colour, outline = (INK, None) if selected else (CREAM, INK)
    size, y = min(48, rect.height * 0.52), rect.centery - rect.height * 0.04
    inside = rect.inflate(-(margins or rect.height), 0)
    if selected:  # so that the choice does not rest on colour alone
        icon(canvas, "right", (rect.left - 8, y), rect.height * 0.8)
    if value is None:
        canvas.text(label, (rect.centerx, y), size, colour, "center", inside.width, outline)
        return
    arrow = rect.height * 0.5
    slot = value_slot(canvas, rect, value)
    room = slot.width - 2 * arrow - 8
    left = slot.left - inside.left - 8
    canvas.text(label, (inside.left, y), size, colour, "midleft", left, outline)
    canvas.text(value, slot.center, size, INK if selected else GOLD, "center", room, outline)
    if selected:
        icon(canvas, "left", (slot.left + arrow / 2, y), arrow)
        icon(canvas, "right", (slot.right - arrow / 2, y), arrow)


def value_slot(canvas: Canvas, plank: FRect, value: str) -> FRect:
    """Where a setting's plank shows its value, with an arrow at each end."""
    inside = plank.inflate(-plank.height, 0)
    width = canvas.text_width(value, min(48, plank.height * 0.52))
    room = min(inside.width * 0.45, max(inside.width * 0.26, width))
    right = inside.move(0, -plank.height * 0.04).midright
    return box((room + plank.height + 8, plank.height), right, "midright")


def pill(
    canvas: Canvas,
    text: str,
    position: Point,
    size: float = 30,
    colour: str = CREAM,
    anchor: Anchor = "center",
    max_width: float = 1200,
    symbol: Icon | str | None = None,
) -> FRect:
    """A short label on a lozenge of `colour`, up to 1.6 × `size` high."""
    while size > SMALLEST_TEXT and canvas.text_width(text, size) + size > max_width:
        size = max(SMALLEST_TEXT, size - 2)
    lead = size * 1.15 if symbol else 0
    room = min(canvas.text_width(text, size), max_width - size - lead)
    rect = box((room + size + lead, size * 1.6), position, anchor)
    _bar(canvas, "pill", rect, colour)
    canvas.cover(rect)
    y = rect.centery - size * 0.05
    if symbol:
        icon(canvas, symbol, (rect.left + size * 0.9, y), size * 1.15)
    canvas.text(text, (rect.centerx + lead / 2, y), size, ink_on(colour), max_width=room)
    return rect


def banner(
    canvas: Canvas,
    text: str,
    position: Point,
    size: float = 56,
    colour: str = RED,
    max_width: float = 1200,
) -> FRect:
    """A title on a swallow-tailed ribbon, 1.8 × `size` high."""
    room = min(canvas.text_width(text, size), max_width - size * 2.2)
    rect = box((room + size * 2.2, size * 1.8), position)
    if canvas.caption and canvas.caption.collidepoint(position):
        return rect
    _bar(canvas, "ribbon", rect, colour, length=3)
    canvas.cover(rect)
    middle = rect.centerx, rect.centery - size * 0.13
    canvas.text(text, middle, size, CREAM, max_width=room, outline=INK)
    return rect


def key_width(canvas: Canvas, name: str, height: float = 48) -> float:
    return max(height, canvas.text_width(name, max(24, height * 0.56)) + height * 0.45)


def key_cap(
    canvas: Canvas, name: str, position: Point, height: float = 48, anchor: Anchor = "center"
) -> FRect:
    """A keyboard's key."""
    return _lettered(canvas, "key", name, position, height, anchor)


def button(
    canvas: Canvas, name: str, position: Point, height: float = 48, anchor: Anchor = "center"
) -> FRect:
    """A round button of a controller: "A", "B", "+"."""
    return _lettered(canvas, "pill", name, position, height, anchor)


def meter(
    canvas: Canvas, rect: FRect, level: float, colour: str = LEAF, notch: float | None = None
) -> None:
    """A bar filled from 0 to 1, with perhaps a notch to reach."""
    _bar(canvas, "pill", rect, BARK)
    filled = canvas.pixels(rect)
    full = _bar_sprite("pill", filled.size, colour)
    canvas.surface.blit(full, filled, (0, 0, filled.width * min(1, max(0, level)), filled.height))
    if notch is not None:
        place = rect.left + rect.width * notch, rect.top - 2
        icon(canvas, "down", place, max(24, rect.height))


def battery(canvas: Canvas, position: Point, level: float, size: float = 56) -> FRect:
    rect = icon(canvas, "battery", position, size)
    unit = size / 64
    charge = FRect(rect.x + 10 * unit, rect.y + 23 * unit, 38 * unit * max(0.14, level), 18 * unit)
    colour = RED if level <= LOW_BATTERY else LEAF
    pygame.draw.rect(canvas.surface, colour, canvas.pixels(charge), 0, canvas.px(2 * unit))
    return rect


def veil(canvas: Canvas, darkness: float = 0.72) -> None:
    """Dims all that is drawn so far, for a modal to stand on."""
    width, height = canvas.surface.get_size()
    strip = _shade(width, round(255 * darkness))
    canvas.surface.fblits([(strip, (0, y)) for y in range(0, height, strip.get_height())])
    canvas.cover(canvas.rect)


def ink_on(colour: str) -> str:
    """The lettering that reads best on a colour."""
    return INK if pygame.Color(colour).grayscale().r > 125 else CREAM


@cached
def _shade(width: int, alpha: int) -> Surface:
    strip = Surface((width, 24), pygame.SRCALPHA)
    strip.fill((*pygame.Color(NIGHT)[:3], alpha))
    return strip


def _lettered(
    canvas: Canvas, part: str, name: str, position: Point, height: float, anchor: Anchor
) -> FRect:
    rect = box((key_width(canvas, name, height), height), position, anchor)
    _bar(canvas, part, rect, CREAM)
    canvas.text(name, (rect.centerx, rect.centery - height * 0.06), max(24, height * 0.56), INK)
    return rect


def _bar(canvas: Canvas, part: str, rect: FRect, colour: str, length: int = 2) -> None:
    canvas.blit(_bar_sprite(part, canvas.pixels(rect).size, colour, length), rect.center)


def _bar_sprite(part: str, size: tuple[int, int], colour: str, length: int = 2) -> Surface:
    """A frame whose picture is `length` times as wide as high, at any width."""
    height = size[1]
    frame = picture("pictures/frames", (height * length, height), colour=colour, part=part)
    return stretched(frame, size, round(height * (0.5 if length == 2 else 0.9)))
