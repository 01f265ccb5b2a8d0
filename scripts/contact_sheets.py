"""Makes contact sheets of the table's main moments and of each challenge, to judge from afar.

Each sheet is six frames of a staged game, which bots play through the detector and the referee.
It is saved at full size and at a quarter of that. Look at the small one first.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, product
from pathlib import Path

import pygame
from msgspec import structs

from jungle_motion.devices import ButtonNames
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.events import Button, Control
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.language import LANGUAGES, set_language
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.setup import HouseRules, Seat, Setup
from jungle_motion.referee.sight import AnySight, Judged, Over, Playing
from jungle_motion.rules.options import Options
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import bot_seats, dealt_as_people, sights

TUGS = "tug-of-war", "tug-for-all"
MOMENTS = "duel", "foul", "feint", "dead-heat", *TUGS, "hands", "last-card", *all_challenges()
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
    piles[0][ROUNDS] = {"foul": "2y", "hands": "hands", "feint": "52y", "tug-for-all": "in"}.get(
        moment, "1y"
    )
    del piles[0][ROUNDS + (1 if moment == "last-card" else 3) :]
    reflexes = {hand: replace(STEADY, reaction=0.5 + 0.09 * hand) for hand in range(players)}
    reflexes[rival] = replace(STEADY, reaction=0.62, fooled=moment == "foul")
    if moment == "feint":
        reflexes[rival] = replace(reflexes[rival], fooled=players)
    if moment == "tug-for-all":
        reflexes |= dict.fromkeys(range(players), STEADY)
    level = moment in ("dead-heat", *TUGS)
    seats = list(bot_seats([Level.QUICK] * players, swinging=not level))
    if level and moment != "tug-for-all":
        seats[0] = structs.replace(seats[0], handicap=0.118)
    house = HouseRules(
        tug_of_war=moment in TUGS, even_tugs=True, replays=True, feints=moment == "feint"
    )
    options = Options(head_starts=tuple(0.3 / (1 + hand) for hand in range(players)))
    setup = Setup(1, tuple(seats), options, house, tuple(map(" ".join, piles)))
    return Game(setup, reflexes=reflexes)


def until_play_resumes(game: Game) -> Iterator[Shot]:
    for sight in sights(game):
        if game.referee.ledger.verdicts and isinstance(sight.phase, Playing | Over):
            return
        if (
            0 in sight.may_feint
            and isinstance(sight.board, CardBoard)
            and sight.board.up[0] > ROUNDS
        ):
            held = sight.now - sight.phase.since < 0.7
            game.feed(Button(sight.now, sight.seats[0].controller, Control.FLIP, held))
        motion = {hand: game.referee.motion(hand) for hand in range(len(sight.seats))}
        yield sight, DisplayState(motion=motion)


def six_of(shots: list[Shot]) -> list[Shot]:
    shown = next(sight.phase for sight, _display in shots if isinstance(sight.phase, Gathering))
    first, end = min(entry.onset for entry in shown.verdict.entries), shots[-1][0].now
    times = [first - 0.05, first + 0.13, first + 0.32]
    is_replayed = end > shown.until + 1
    shares: tuple[float, ...] = (0.15, 0.6, 0.95) if is_replayed else (0.15, 0.5, 0.86)
    if shown.verdict.tuggers:
        times, shares = [first + seconds for seconds in (0.6, 1.8, 3.8, 4.5)], (0.15, 0.5)
    elif shown.verdict.fooled_by is not None:
        times = [first - 0.4, first - 0.12, first + 0.13]
    times += (shown.since + (end - shown.since) * share for share in shares)
    return [min(shots, key=lambda shot: abs(shot[0].now - t)) for t in times]


def challenge(name: str, players: int, seed: int) -> Game:
    """The second hand is a Little one's."""
    levels = [Level.QUICK, Level.CUB, *[Level.QUICK] * (players - 2)]
    setup = dealt_as_people(levels, Settings("challenges"), seed, swinging=True)
    return Game(structs.replace(setup, staged=(name, name)))


def six_of_a_challenge(game: Game) -> list[Shot]:
    """Its lesson, three moments of play, its loser and the score. People seem to play it."""
    seats, shown = tuple(map(_as_a_person, game.setup.seats, count())), []
    for sight in sights(game, 1 / 30):
        shown.append(replace(sight, seats=seats))
        if isinstance(sight.phase, Judged) and sight.now > sight.phase.since + 1:
            break
    last = next(each for each in reversed(shown) if isinstance(each.phase, Challenge)).phase
    assert isinstance(last, Challenge)
    played = (last.starts + (last.ends - last.starts) * share for share in (0.17, 0.6))
    times = last.starts - 0.7, *played, last.ends + 0.4, last.deadline - 0.1, shown[-1].now
    return [(min(shown, key=lambda each: abs(each.now - t)), DisplayState()) for t in times]


def _as_a_person(seat: Seat, hand: int) -> Seat:
    """Every other one has keys."""
    keys = {"kind": "keys", "buttons": ButtonNames(*"QWOPZXNM"[hand - 1 : hand + 1])}
    device = structs.replace(seat.device, **(keys if hand % 2 else {"kind": "remote"}))
    threshold = None if hand % 2 else seat.threshold
    return structs.replace(seat, bot=None, device=device, threshold=threshold)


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
    parser.add_argument("--seed", type=int, default=0, help="for the challenges")
    arguments = parser.parse_args()
    set_language(arguments.language)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for moment, players in product(arguments.moments, arguments.players):
        if moment in all_challenges():
            game = challenge(moment, players, arguments.seed + players)
            shots = six_of_a_challenge(game)
        else:
            game = staged(moment, players)
            shots = six_of(list(until_play_resumes(game)))
        paper = sheet(Views(game.setup), shots)
        pygame.image.save(paper, arguments.folder / f"{moment}-{players}.jpg")
        quarter = pygame.transform.smoothscale_by(paper, 0.25)
        pygame.image.save(quarter, arguments.folder / f"{moment}-{players}-quarter.png")


if __name__ == "__main__":
    main()
