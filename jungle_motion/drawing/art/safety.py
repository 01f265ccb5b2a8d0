"""The one picture shown before the first swing."""

from typing import NamedTuple

from pygame import FRect, Surface

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import Mood, animal_sprite
from jungle_motion.drawing.art.pictures import Size, mirrored, picture
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.language import N_, _

STAGE = (800, 290)  # the units of the pictures in assets/safety/
ACTION = 590  # the width of the stage's middle, which is never cropped
GAP = 16
FRAME = 22
CAPTION = 42


class Actor(NamedTuple):
    """Placed on the stage so that its paws meet the controllers drawn there."""

    animal: Animal
    mood: Mood
    feet: tuple[int, int]
    size: int = 240
    mirrored: bool = False


class Advice(NamedTuple):
    picture: str
    caption: str
    actors: tuple[Actor, ...]


ADVICE = (
    Advice(
        "strap",
        N_("Wear the strap"),
        (Actor(Animal.TIGER, Mood.WAVING, (240, 256), mirrored=True),),
    ),
    Advice(
        "apart",
        N_("An arm’s length apart"),
        (
            Actor(Animal.MONKEY, Mood.WAVING, (222, 244), 204, mirrored=True),
            Actor(Animal.HIPPO, Mood.WAVING, (578, 244), 204),
        ),
    ),
    Advice("cable", N_("Keep any cable slack"), (Actor(Animal.FROG, Mood.WINNING, (270, 252)),)),
    Advice(
        "flick",
        N_("A flick is enough"),
        (Actor(Animal.PANDA, Mood.WAVING, (240, 256), mirrored=True),),
    ),
)


def draw_safety(canvas: Canvas, area: FRect) -> None:
    """Four panels, two by two, that fill `area`."""
    width, height = (area.width - GAP) / 2, (area.height - GAP) / 2
    for number, advice in enumerate(ADVICE):
        row, column = divmod(number, 2)
        cell = FRect(area.x + column * (width + GAP), area.y + row * (height + GAP), width, height)
        frame = FRect(cell.topleft, (width, height - FRAME))  # the caption hangs below it
        widgets.panel(canvas, frame)
        window = canvas.pixels(frame.inflate(-2 * FRAME, -2 * FRAME))
        canvas.blit(_illustration(advice, window.size), frame.center)
        caption = _(advice.caption)
        widgets.pill(canvas, caption, cell.midbottom, CAPTION, anchor="midbottom", max_width=width)


@cached
def _illustration(advice: Advice, size: Size) -> Surface:
    """The middle of the stage, as much of it as `size` has room for."""
    scale = min(size[0] / ACTION, size[1] / STAGE[1])
    whole = round(STAGE[0] * scale), round(STAGE[1] * scale)
    name = f"safety/{advice.picture}"
    stage = picture(name, whole, part="behind").copy()
    for actor in advice.actors:
        sprite = animal_sprite(actor.animal, actor.mood, round(actor.size * scale))
        place = sprite.get_rect(midbottom=[round(side * scale) for side in actor.feet])
        stage.blit(mirrored(sprite) if actor.mirrored else sprite, place)
    stage.blit(picture(name, whole, part="front"))
    return stage.subsurface(stage.get_rect().inflate(min(0, size[0] - whole[0]), 0))
