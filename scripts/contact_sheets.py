"""Makes contact sheets of the table's main moments, to judge how they read from across a room.

Each sheet is six frames of a staged game, which bots play through the detector and the referee.
It is saved at full size and at a quarter of that. Look at the small one first.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import pygame
from msgspec import structs

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.games.cards.board import Gathering
from jungle_motion.language import LANGUAGES, set_language
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee.setup import HouseRules, Setup
from jungle_motion.referee.sight import AnySight, Over, Playing
from jungle_motion.tools.simulation import bot_seats, sights

MOMENTS = "duel", "foul", "dead-heat", "tug-of-war", "hands", "last-card"
PLAYERS = 2, 4, 8
FRAME_SIZE = 1280, 720
ROUNDS = 3  # of unlike cards, before the one that matters
STEADY = Reflexes(reaction=0.5, per_card=0, spread=0, fooled=0, overlooks=0, flip=1.2)

Shot = tuple[AnySight, DisplayState]


def staged(moment: str, players: int) -> Game:
    """The first hand's fourth card meets the third card of its rival, across the table."""
    rival = players // 2
    piles = [
        [
            f"{4 + 6 * hand + n % 6}{'ypgo'[(hand + n + n // 6) % 4]}"
            for n in range(9 + hand * 3 % 7)
        ]
        for hand in range(players)
    ]
    piles[rival][ROUNDS - 1] = "1g"
    piles[0][ROUNDS] = {"foul": "2y", "hands": "hands"}.get(moment, "1y")
    del piles[0][ROUNDS + (1 if moment == "last-card" else 3) :]
    reflexes = {hand: replace(STEADY, reaction=0.5 + 0.09 * hand) for hand in range(players)}
    reflexes[rival] = replace(STEADY, reaction=0.62, fooled=moment == "foul")
    level = moment in ("dead-heat", "tug-of-war")
    seats = list(bot_seats([Level.QUICK] * players, swinging=not level))
    if level:
        seats[0] = structs.replace(seats[0], handicap=0.118)
    house = HouseRules(tug_of_war=moment == "tug-of-war", replays=True)
    setup = Setup(1, tuple(seats), house=house, staged=tuple(map(" ".join, piles)))
    return Game(setup, reflexes=reflexes)


def until_play_resumes(game: Game) -> Iterator[Shot]:
    for sight in sights(game):
        if game.referee.ledger.verdicts and isinstance(sight.phase, Playing | Over):
            return
        motion = {hand: game.referee.motion(hand) for hand in range(len(sight.seats))}
        yield sight, DisplayState(motion=motion)


def six_of(shots: list[Shot]) -> list[Shot]:
    shown = next(sight.phase for sight, _display in shots if isinstance(sight.phase, Gathering))
    first, end = min(entry.onset for entry in shown.verdict.entries), shots[-1][0].now
    times = [first - 0.05, first + 0.13, first + 0.32]
    if shown.verdict.tuggers:
        times[1:] = first + 1, first + 2.8
    shares = (0.15, 0.6, 0.95) if end > shown.until + 1 else (0.15, 0.5, 0.86)
    times += (shown.since + (end - shown.since) * share for share in shares)
    return [min(shots, key=lambda shot: abs(shot[0].now - t)) for t in times]


def sheet(views: Views, shots: list[Shot]) -> pygame.Surface:
    (width, height), gap = FRAME_SIZE, 16
    paper = pygame.Surface((2 * width + gap, 3 * height + 2 * gap))
    canvas = Canvas(pygame.Surface(FRAME_SIZE))
    for number, shot in enumerate(shots):
        views.of(shot[0]).draw(canvas, *shot)
        paper.blit(canvas.surface, (number % 2 * (width + gap), number // 2 * (height + gap)))
    return paper


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--moments", nargs="+", choices=MOMENTS, default=MOMENTS)
    parser.add_argument("--players", nargs="+", type=int, choices=range(2, 9), default=PLAYERS)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    arguments = parser.parse_args()
    set_language(arguments.language)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for moment, players in product(arguments.moments, arguments.players):
        game = staged(moment, players)
        paper = sheet(Views(game.setup), six_of(list(until_play_resumes(game))))
        pygame.image.save(paper, arguments.folder / f"{moment}-{players}.jpg")
        quarter = pygame.transform.smoothscale_by(paper, 0.25)
        pygame.image.save(quarter, arguments.folder / f"{moment}-{players}-quarter.png")


if __name__ == "__main__":
    main()
