"""The command line. Only the module of the command that runs is imported."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from jungle_motion.commands.output import ReaderLeft, watched_output
from jungle_motion.errors import UserError, complain, escape_unprintable_output
from jungle_motion.textfiles import disk_fault

COMMANDS = {
    "play": "open the lobby (the default)",
    "demo": "watch bots play one whole game",
    "replay": "judge a recording afresh, and show it",
    "detect": "find the grabs in accelerometer logs",
    "capture": "save labelled accelerometer logs from a controller",
    "scenario": "play staged deals and check their outcomes",
    "doctor": "check this computer and its controllers",
}
EXAMPLES = """examples:
  jungle-motion                                    play
  jungle-motion doctor --listen 15                 try your controllers
  jungle-motion demo --players 8 --record g.jsonl.gz
  jungle-motion replay g.jsonl.gz --headless --json
  jungle-motion detect swing.csv --plot swing.png

`jungle-motion COMMAND --help` lists a command's options."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, so not at start-up

        print(f"jungle-motion {version('jungle-motion')}")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    escape_unprintable_output()
    try:
        with watched_output():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except UserError as error:
        complain(error)
    except KeyboardInterrupt:
        return 130
    except ReaderLeft:
        return 141
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        complain(f"stopped by a fault of the system ({where}{disk_fault(error)})")
    return 2


def _run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    parser = _Parser(
        prog="jungle-motion",
        description="A party game of matching cards and fast hands.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = importlib.import_module(f"jungle_motion.commands.{name}")
            module.declare(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(words)
    return int(args.run(args))
