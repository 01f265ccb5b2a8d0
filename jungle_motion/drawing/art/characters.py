"""The eight animals, and the totem that they all want."""

import math
from enum import StrEnum

import pygame
from pygame import FRect, Surface

from jungle_motion.animals import Animal
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.pictures import mirrored, picture, turned
from jungle_motion.drawing.canvas import Anchor, Canvas
from jungle_motion.drawing.easing import Point, sway
from jungle_motion.drawing.palette import ANIMAL_COLOURS

TOTEM_SHAPE = 160 / 300

# Seconds between blinks. They differ, so that a tableful does not blink together.
_BLINKS = {animal: 4.1 + 0.37 * number for number, animal in enumerate(Animal)}


class Mood(StrEnum):
    WAITING = "waiting"
    WINNING = "winning"
    LAUGHING = "winning-laughing"  # A part that does not laugh is drawn as for a win.
    FOULED = "fouled"
    WAVING = "waving"
    ASLEEP = "asleep"
    BLINKING = "blinking"


def animal_sprite(
    animal: Animal, mood: Mood, size: int, time: float = 0, reaching: bool = False
) -> Surface:
    """Square, with the animal sitting on its lower edge. With `time`, it waves or blinks.

    An animal that is `reaching` lacks the arm on the right, which is drawn apart.
    """
    if mood is Mood.WAITING and -time % _BLINKS[animal] < 0.12 < time:
        mood = Mood.BLINKING
    pose = "waving-back" if mood is Mood.WAVING and sway(time, 2) < 0 else mood.value
    return picture(f"animals/{animal.value}", (size, size), pose + "-reaching" * reaching)


def draw_animal(
    canvas: Canvas,
    animal: Animal,
    position: Point,
    size: float,
    mood: Mood = Mood.WAITING,
    anchor: Anchor = "midbottom",
    time: float = 0,
    facing_left: bool = False,
    reaching: bool = False,
) -> FRect:
    sprite = animal_sprite(animal, mood, canvas.px(size), time, reaching)
    return canvas.blit(mirrored(sprite) if facing_left else sprite, position, anchor)


@cached
def face_sprite(animal: Animal, size: int) -> Surface:
    """The animal's head on a round token of its colour."""
    token = picture(
        "jungle/table", (size, size), colour=ANIMAL_COLOURS[animal], part="token"
    ).copy()
    side = round(size * 1.25)
    # One drawing of the animal serves for every small token.
    drawn = animal_sprite(animal, Mood.WAITING, 160 * math.ceil(side / 160))
    head = Surface((size, size), pygame.SRCALPHA)
    head.blit(pygame.transform.smoothscale(drawn, (side, side)), ((size - side) // 2, 0))
    window = picture("jungle/table", (size, size), part="token-window")
    head.blit(window, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    token.blit(head, (0, 0))
    return token


def draw_face(canvas: Canvas, animal: Animal, position: Point, size: float) -> FRect:
    return canvas.blit(face_sprite(animal, canvas.px(size)), position)


def totem_sprite(height: int, degrees: int = 0, mouth: float = 0) -> Surface:
    """`mouth` is from 0, which is shut, to 1."""
    size = max(1, round(height * TOTEM_SHAPE)), height
    face = "wide" if mouth > 0.55 else "ajar" if mouth > 0.25 else ""
    return turned(picture("jungle/totem", size, face), degrees)


def totem_head(height: int, mouth: float = 0) -> Surface:
    """The totem down to its collar, which is two thirds of it."""
    whole = totem_sprite(round(height * 1.5), mouth=mouth)
    return whole.subsurface(0, 0, whole.get_width(), height)


def draw_totem(
    canvas: Canvas, position: Point, height: float, anchor: Anchor = "midbottom"
) -> FRect:
    return canvas.blit(totem_sprite(canvas.px(height)), position, anchor)
