"""Petals that drift down over a winner."""

from random import Random

from pygame import FRect

from jungle_motion.drawing.art.pictures import picture, turned
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import sway
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, LEAF

_COLOURS = GOLD, "#ee5a5a", CREAM, LEAF, EMBER, "#e86a9a"
_PETALS = 42


def draw_confetti(canvas: Canvas, area: FRect, elapsed: float) -> None:
    chance, side = Random(2), canvas.px(40)
    for number in range(_PETALS):
        across, fall, wait = chance.random(), chance.uniform(2.6, 4.4), chance.uniform(0, 2)
        if elapsed > wait:
            down = (elapsed - wait) / fall % 1
            swing = sway(elapsed + wait, 0.5)
            x = area.left + 40 + across * (area.width - 80) + 24 * swing
            colour = _COLOURS[number % len(_COLOURS)]
            petal = picture("jungle/table", (side, side), colour=colour, part="petal")
            position = x, area.top + 20 + down * (area.height - 40)
            fade = min(1, down * 10, (1 - down) * 10)
            canvas.blit(turned(petal, 15 * round(swing * 4)), position, opacity=fade)
