"""`jungle-motion demo`"""

import argparse
import secrets
from collections import deque
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

from jungle_motion.errors import UserError, complain
from jungle_motion.levels import Level
from jungle_motion.play import summary
from jungle_motion.play.game import Game
from jungle_motion.play.simulation import bot_seats, sights
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import FEWEST_HANDS, MOST_HANDS

_LARGEST_SEED = 2**53  # JSON readers keep no more


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=4, metavar="N", help="2 to 8 (default 4)")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same game")
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the game there")
    parser.add_argument("--headless", action="store_true", help="no window, and as fast as can be")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.epilog = "example: jungle-motion demo --players 8 --seed 1 --headless --json"


def run(args: argparse.Namespace) -> int:
    if not FEWEST_HANDS <= args.players <= MOST_HANDS:
        raise UserError(f"--players takes {FEWEST_HANDS} to {MOST_HANDS}, not {args.players}")
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    if abs(seed) > _LARGEST_SEED:
        raise UserError(f"--seed is too large; keep it within ±{_LARGEST_SEED}")
    setup = Setup(seed, bot_seats([Level.QUICK] * args.players, swinging=True))
    with ExitStack() as stack:

        @cache
        def game() -> Game:
            """Made late, so that an old recording is replaced only if there is a game to show."""
            path = args.record
            recorder = Recorder(path, setup, warn=complain, required=True) if path else None
            return stack.enter_context(closing(Game(setup, recorder)))

        if args.headless:
            deque(sights(game()), maxlen=0)
        else:
            from jungle_motion.ui.launch import show_demo  # only what draws loads pygame

            show_demo(game)
    print((summary.as_json if args.json else summary.as_text)(seed, game().referee))
    return 0
