"""The game's icon, drawn by the game."""

import pygame
from PIL import Image

from jungle_motion.animals import Animal
from jungle_motion.drawing.art.characters import Mood, animal_sprite


def icon(size: int) -> Image.Image:
    sprite = animal_sprite(Animal.MONKEY, Mood.WINNING, size)
    return Image.frombytes("RGBA", sprite.get_size(), pygame.image.tobytes(sprite, "RGBA"))
