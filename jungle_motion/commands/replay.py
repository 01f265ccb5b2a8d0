"""`jungle-motion replay`"""

import argparse
import json
import sys
from pathlib import Path

from jungle_motion.errors import UserError
from jungle_motion.play.replays.highlights import Film, closest
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.format import TODAYS_JUDGES, Judges
from jungle_motion.recording.reader import Recording
from jungle_motion.tools import summary
from jungle_motion.tools.rejudging import rejudge


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a recorded game")
    parser.add_argument("--headless", action="store_true", help="only judge it; open no window")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--clip", type=Path, metavar="OUT", help="only save a contest as a GIF")
    parser.add_argument(
        "--contest", type=int, metavar="N", help="which one, from 1 (default: the closest)"
    )
    parser.epilog = "example: jungle-motion replay game.jsonl.gz --headless --json"


def run(args: argparse.Namespace) -> int:
    if args.contest is not None and not args.clip:
        raise UserError("--contest needs --clip; see `jungle-motion replay --help`")
    recording = Recording(args.file)
    if args.clip:
        _clip(recording, args)
        return 0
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


def _clip(recording: Recording, args: argparse.Namespace) -> None:
    from jungle_motion.ui.replays.clip import save_clip

    playback = Playback(recording)
    if not (contests := len(playback.contests)):
        raise UserError(f"{args.file}: nobody grabbed in this game; choose another recording")
    number = closest(playback) + 1 if args.contest is None else args.contest
    if not 1 <= number <= contests:
        raise UserError(f"--contest cannot be {number}; this game has contests 1 to {contests}")
    film = Film(playback, number - 1)
    size = save_clip(film, args.clip)
    if args.json:
        print(json.dumps({"clip": str(args.clip), "contest": number, "bytes": size}))
    else:
        print(f"Contest {number} of {contests}, at {summary.describe(film.verdict)}.")
        print(f"Saved in {args.clip} ({size / 1e6:.1f} MB).")


def _other_judges(then: Judges) -> str:
    if then == TODAYS_JUDGES:
        return ""
    return (
        f" It was judged by detector {then.detector} and referee {then.referee};"
        f" this release has detector {TODAYS_JUDGES.detector} and referee {TODAYS_JUDGES.referee}."
    )
