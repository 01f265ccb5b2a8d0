"""Makes the README's screenshot and animation, from a game that bots play through the detector.

Usage: uv run python scripts/showcase.py
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from jungle_motion.levels import Level
from jungle_motion.play.game import Game
from jungle_motion.play.live_game import LiveGame
from jungle_motion.play.simulation import FRAME, bot_seats
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Gathering, Sight
from jungle_motion.rules.rulings import Reason
from jungle_motion.ui.launch import opened
from jungle_motion.ui.scenes.demo import Demo

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREEN, ANIMATION = (1280, 720), (640, 360)
EVERY = 3  # frames
RUN_UP = 3.5  # seconds


def frames(players: int, seed: int) -> Iterator[tuple[Sight, Image.Image]]:
    number = 0
    with opened(lambda: number * FRAME) as loop:
        screen = pygame.display.set_mode(SCREEN)
        loop.room.settings.language = "en"
        loop.room.apply_settings()
        seats = bot_seats([Level.EXPERT] * players, swinging=True)
        loop.room.open(demo := Demo(loop.room, LiveGame(Game(Setup(seed, seats)), loop.room.now)))
        while loop.room.scenes:
            number += 1
            loop.step()
            if number % EVERY == 0:
                yield (
                    demo.sight,
                    Image.frombytes("RGB", SCREEN, pygame.image.tobytes(screen, "RGB")),
                )


def first_duel(players: int, seed: int) -> list[Image.Image]:
    """From a little before it, on a full table, until its cards have flown."""
    film: list[Image.Image] = []
    duel = None
    for sight, picture in frames(players, seed):
        phase = sight.phase
        if duel and sight.now > duel.until:
            return film
        if isinstance(phase, Gathering) and phase.reason is Reason.MATCH and all(sight.board.up):
            duel = phase
        film = [*(film if duel else film[-round(RUN_UP / FRAME / EVERY) :]), picture]
    raise RuntimeError("that game has no duel on a full table; choose another seed")


def main() -> None:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as os.environ["JUNGLE_MOTION_HOME"]:
        first_duel(8, seed=2)[-50].save(IMAGES / "table.jpg", quality=88)
        film = [
            picture.resize(ANIMATION, Image.Resampling.BOX) for picture in first_duel(4, seed=3)
        ]
    # With one palette and no dithering, only what moves is stored again.
    contact = Image.new("RGB", (ANIMATION[0], ANIMATION[1] * 8))
    for row, picture in enumerate(film[:: len(film) // 8 + 1]):
        contact.paste(picture, (0, ANIMATION[1] * row))
    palette = contact.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in film)
    pause = round(1000 * FRAME * EVERY)
    first.save(IMAGES / "duel.gif", save_all=True, append_images=rest, duration=pause, loop=0)


if __name__ == "__main__":
    main()
