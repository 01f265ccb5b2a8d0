"""`jungle-motion demo`"""

import argparse
import secrets
from collections import deque
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

from jungle_motion.errors import UserError, complain
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.modes import all_modes, mode_named
from jungle_motion.play.modes.mode import Mode
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import FEWEST_HANDS, MOST_HANDS
from jungle_motion.storage.settings import FIRST_MODE, Settings
from jungle_motion.textfiles import quoted
from jungle_motion.tools import summary
from jungle_motion.tools.simulation import bot_seats, dealt_as_people, sights

_USUAL_PLAYERS = 4
_LARGEST_SEED = 2**53  # JSON readers keep no more


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, metavar="N", help="2 to 8 (default 4)")
    parser.add_argument("--mode", metavar="NAME", help=f"one of: {', '.join(all_modes())}")
    parser.add_argument(
        "--levels",
        metavar="LIST",
        help=f"a hand for each, dealt and helped as a person would be; of: {', '.join(Level)}",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same game")
    parser.add_argument("--record", type=Path, metavar="FILE", help="save the game there")
    parser.add_argument("--headless", action="store_true", help="no window, and as fast as can be")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.epilog = "example: jungle-motion demo --players 8 --seed 1 --headless --json"


def run(args: argparse.Namespace) -> int:
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    if abs(seed) > _LARGEST_SEED:
        raise UserError(f"--seed is too large; keep it within ±{_LARGEST_SEED}")
    setup = _setup(args, seed)
    with ExitStack() as stack:

        @cache
        def game() -> Game:
            """Made late, so that an old recording is replaced only if there is a game to show."""
            path = args.record
            recorder = Recorder(path, setup, warn=complain, required=True) if path else None
            reflexes = mode_named(setup.mode).reflexes(setup)
            return stack.enter_context(closing(Game(setup, recorder, reflexes=reflexes)))

        if args.headless:
            deque(sights(game()), maxlen=0)
        else:
            from jungle_motion.ui.launch import show_demo  # only what draws loads pygame

            show_demo(game)
    print((summary.as_json if args.json else summary.as_text)(seed, game().referee))
    return 0


def _setup(args: argparse.Namespace, seed: int) -> Setup:
    """The player's own settings play no part, so that a seed gives the same game anywhere."""
    if args.mode is None and args.levels is None:
        return Setup(seed, bot_seats(_levels(args, None), swinging=True))
    name = FIRST_MODE if args.mode is None else args.mode.strip().lower()
    if name not in all_modes():
        raise UserError(f"--mode takes one of {', '.join(all_modes())}, not {quoted(args.mode)}")
    return dealt_as_people(_levels(args, mode_named(name)), Settings(name), seed, swinging=True)


def _levels(args: argparse.Namespace, mode: Mode | None) -> list[Level]:
    alone = mode and mode.solo
    fewest, most = mode.fewest if mode else FEWEST_HANDS, 1 if alone else MOST_HANDS
    allowed = "only 1 in this mode" if alone else f"{fewest} to {most}"
    if args.levels is None:
        players = min(_USUAL_PLAYERS, most) if args.players is None else args.players
        if not fewest <= players <= most:
            raise UserError(f"--players takes {allowed}, not {players}")
        return [Level.QUICK] * players
    words = [word.strip().lower() for word in args.levels.split(",")]
    for word in words:
        if word not in tuple(Level):
            raise UserError(f"--levels takes {', '.join(Level)}, with commas; not {quoted(word)}")
    if not fewest <= len(words) <= most:
        raise UserError(f"--levels takes a level for each player: {allowed}, not {len(words)}")
    if args.players not in (None, len(words)):
        raise UserError(f"--players is {args.players}, but --levels has {len(words)} players")
    return [Level(word) for word in words]
