"""Makes the pictures of the README and the manual, from games that bots play.

Usage: uv run python scripts/showcase.py
"""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from PIL import Image

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.games.cards.view.frame import HUGE_FOUL
from jungle_motion.games.draw import Draw
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.replays.highlights import Film
from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import AnySight
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.tools.simulation import bot_seats, sights
from jungle_motion.ui.replays.clip import save_clip
from tests.ui.couch import couch

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREEN = 1280, 720
MOST_SEEDS = 20
HIT = 0.19  # This long after its onset, a paw has just hit the totem.
BURIED = 1.4  # This long after a foul's verdict, all its cards are on the heap.


def first_contest(players: int, wanted: Callable[[Verdict], bool]) -> Film:
    """One with a card at every seat, in a game in which some have got ahead."""
    for seed in range(1, MOST_SEEDS):
        game = Game(Setup(seed, bot_seats([Level.EXPERT] * players, swinging=True)))
        for sight in sights(game, 0.1):
            phase, board = sight.phase, sight.board
            under_way = (
                len(game.referee.ledger.verdicts) > 2
                and isinstance(board, CardBoard)
                and all(board.up + board.draw)
            )
            if isinstance(phase, Gathering) and under_way and wanted(phase.verdict):
                playback = Playback(game.transcript)
                return Film(playback, len(playback.contests) - 1)
    raise RuntimeError("none of those games has such a contest")


def after_a_false_start() -> tuple[Setup, AnySight]:
    """The end of a round of Draw in which somebody has grabbed a decoy."""
    for seed in range(1, MOST_SEEDS):
        setup = Setup(seed, bot_seats([Level.EASY] * 4), game="draw")
        for sight in sights(Game(setup), 0.1):
            draw = sight.phase
            if isinstance(draw, Draw) and draw.ranking and any(map(draw.is_early, draw.moves)):
                return setup, sight
    raise RuntimeError("nobody is fooled in those rounds")


def in_a_huge_foul() -> tuple[Setup, AnySight]:
    for seed in range(1, MOST_SEEDS):
        setup = Setup(seed, bot_seats([Level.EASY] * 4))
        for sight in sights(Game(setup), 0.1):
            phase = sight.phase
            if not isinstance(phase, Gathering) or sight.now < phase.since + BURIED:
                continue
            if phase.verdict.outcome is Outcome.FOUL and phase.cards >= HUGE_FOUL:
                return setup, sight
    raise RuntimeError("none of those games has such a foul")


def save_screenshot(setup: Setup, sight: AnySight, path: Path) -> None:
    canvas = Canvas(pygame.Surface(SCREEN))
    Views(setup).of(sight).draw(canvas, sight, DisplayState())
    save(canvas, path)


def save_the_way_in() -> None:
    """The lobby and the rule, as three newcomers at the keyboard see them."""
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, JUNGLE_MOTION_HOME=home),
        couch(SCREEN, mode="family", teach_newcomers=True, language="en") as sofa,
    ):
        sofa.sit("z", "i")
        sofa.keys("z", "e")
        sofa.frame(1)
        save(sofa.loop.canvas, IMAGES / "lobby.jpg")
        sofa.choose("Play")
        sofa.wait(5)
        sofa.frame()
        save(sofa.loop.canvas, IMAGES / "rule.jpg")


def save(canvas: Canvas, path: Path) -> None:
    pixels = pygame.image.tobytes(canvas.surface, "RGB")
    Image.frombytes("RGB", canvas.surface.size, pixels).save(path, quality=85)


def is_scramble(verdict: Verdict) -> bool:
    """Everyone grabs, and the cards are still bright when the first paw hits."""
    return verdict.reason is Reason.IN and verdict.t > verdict.entries[0].onset + HIT


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    scramble = first_contest(8, is_scramble)
    hit = scramble.playback.sight(scramble.verdict.entries[0].onset + HIT)
    save_screenshot(scramble.playback.setup, hit, IMAGES / "table.jpg")
    save_screenshot(*after_a_false_start(), IMAGES / "challenge.jpg")
    save_screenshot(*in_a_huge_foul(), IMAGES / "foul.jpg")
    duel = first_contest(4, lambda verdict: verdict.reason is Reason.MATCH and verdict.photo_finish)
    save_clip(duel, IMAGES / "duel.gif")
    save_the_way_in()


if __name__ == "__main__":
    main()
