"""`jungle-motion replay`"""

import argparse
import sys
from pathlib import Path

from jungle_motion.play import summary
from jungle_motion.play.rejudging import rejudge
from jungle_motion.recording.format import TODAYS_JUDGES, Judges
from jungle_motion.recording.reader import Recording


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recorded game")
    parser.add_argument("--headless", action="store_true", help="only judge it; open no window")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.epilog = "example: jungle-motion replay game.jsonl.gz --headless --json"


def run(args: argparse.Namespace) -> int:
    recording = Recording(args.file)
    referee, difference = rejudge(recording)
    print((summary.as_json if args.json else summary.as_text)(recording.setup.seed, referee))
    if difference:
        print(f"{args.file}: {difference}{_other_judges(recording.judged_by)}", file=sys.stderr)
    elif recording.cut_short:
        print(f"{args.file}: the file is cut short, and was read up to there", file=sys.stderr)
    if not args.headless:
        from jungle_motion.ui.launch import show_recording  # only what draws loads pygame

        show_recording(recording)
    return 1 if difference else 0


def _other_judges(then: Judges) -> str:
    if then == TODAYS_JUDGES:
        return ""
    return (
        f" It was judged by detector {then.detector} and referee {then.referee};"
        f" this release has detector {TODAYS_JUDGES.detector} and referee {TODAYS_JUDGES.referee}."
    )
