"""`jungle-motion scenario`"""

import argparse
import json
import sys
from pathlib import Path

from jungle_motion.errors import UserError, complain
from jungle_motion.tools.scenarios.files import play_scenario


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a scenario, in TOML")
    parser.add_argument("--json", action="store_true", help="print one JSON object a file")
    parser.epilog = "example: jungle-motion scenario tests/scenarios/04-duel.toml"


def run(args: argparse.Namespace) -> int:
    return max([_run_one(file, args.json) for file in args.files])


def _run_one(file: str, as_json: bool) -> int:
    try:
        state, failures = play_scenario(Path(file))
    except UserError as error:  # the other files still run
        complain(error)
        return 2
    if as_json:
        print(json.dumps({"file": file, **state}))
    else:
        facts = ", ".join(f"{key} {json.dumps(value)}" for key, value in state.items())
        print(f"{file}: {'FAILED' if failures else 'ok'}: {facts}")
    for failure in failures:
        print(f"{file}: {failure}", file=sys.stderr)
    return 1 if failures else 0
