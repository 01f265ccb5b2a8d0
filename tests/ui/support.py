"""Helpers for tests that look at the screen."""

from itertools import combinations

import numpy as np
import pygame

from jungle_motion.drawing.canvas import Canvas

WIDE = (1280, 720)
NARROW = (960, 720)

# Machado, Oliveira and Fernandes (2009), at full severity. They act on linear RGB.
COLOUR_BLINDNESS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
}


def new_canvas(size=WIDE):
    return Canvas(pygame.Surface(size))


def texts(canvas):
    """The lines that can be read on this frame, in the order drawn."""
    return [mark.text for mark in canvas.marks if mark.text]


def illegible(canvas):
    """What is wrong with this frame's texts and face-up cards."""
    faults = [] if canvas.marks else ["there is nothing to read"]
    safe = canvas.safe.inflate(2, 2)
    for mark in canvas.marks:
        if not safe.contains(mark.rect):
            faults.append(f"{_name(mark)} leaves the safe area")
        if not mark.cut and _is_blank(canvas, mark):
            faults.append(f"{_name(mark)} left no ink")
        if not mark.fits:
            faults.append(f"{_name(mark)} is too big for its room")
        if mark.cut:
            faults.append(f"{_name(mark)} is partly covered")
    for one, other in combinations(canvas.marks, 2):
        if (one.text or other.text) and one.rect.inflate(-2, -2).colliderect(other.rect):
            faults.append(f"{_name(one)} overlaps {_name(other)}")
    return faults


def assert_legible(canvas):
    faults = illegible(canvas)
    assert not faults, "\n".join(faults)


def as_seen_with(blindness, surface):
    """A copy of the surface, as someone with "protanopia" or "deuteranopia" sees it."""
    shown = pygame.surfarray.array3d(surface) / 255
    linear = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    seen = np.clip(linear @ np.array(COLOUR_BLINDNESS[blindness]).T, 0, 1)
    encoded = np.where(seen <= 0.0031308, seen * 12.92, 1.055 * seen ** (1 / 2.4) - 0.055)
    return pygame.surfarray.make_surface((encoded * 255).round().astype(np.uint8))


def _is_blank(canvas, mark):
    """A mark says only that drawing was asked for."""
    if mark.text and not mark.text.strip():
        return False
    area = canvas.pixels(mark.rect).clip(canvas.surface.get_rect())
    pixels = pygame.surfarray.array2d(canvas.surface.subsurface(area)) if area else np.zeros(1)
    return pixels.min() == pixels.max()


def _name(mark):
    what = repr(mark.text) if mark.text else "a card"
    return f"{what} at {tuple(round(side) for side in mark.rect)}"
