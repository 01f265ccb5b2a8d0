"""From a controller's sample to its animal's arm on the screen."""

import numpy as np
import pygame
import pytest

from jungle_motion.controllers.source import Source
from jungle_motion.devices import Accelerometer, Device
from jungle_motion.events import Connected, Sample
from jungle_motion.games.cards.view.layout.tables import table_layout
from tests.ui.couch import couch

SENSOR = Accelerometer((0, 0, 0), (1000, 1000, 1000), range_g=8, rate_hz=100)
WAND = Device("wand", "remote", accelerometer=SENSOR, swings=True, lateness=0.5)


class Wand(Source):
    def __init__(self):
        self.events = []

    def poll(self):
        events, self.events = self.events, []
        return events


def pixels(sofa):
    sofa.frame()
    return pygame.surfarray.array2d(sofa.loop.canvas.surface)


@pytest.mark.parametrize(
    ("reading", "moves"),
    [((0, 0, 1000), False), ((0, 0, 2500), True), ((150, 0, 990), True)],
    ids=["still", "a jolt", "a lean"],
)
def test_an_arm_moves_on_the_first_frame_after_its_sample(reading, moves):
    wand = Wand()
    with couch(more_sources=[wand]) as sofa:
        wand.events.append(Connected(sofa.clock(), WAND))
        sofa.tick()
        sofa.party.join(WAND)
        sofa.keys("i")
        sofa.deal("1y 4y", "7o 10o")
        for _sample in range(200):
            wand.events.append(Sample(sofa.clock(), "wand", 0, 0, 1000))
            sofa.tick(0.01)
        before = pixels(sofa)
        wand.events.append(Sample(sofa.clock(), "wand", *reading))
        changed = np.argwhere(pixels(sofa) != before) / sofa.loop.canvas.scale
        assert bool(len(changed)) == moves
        assert (changed[:, 0] < table_layout(2, sofa.loop.canvas.width).grip[0]).all()
