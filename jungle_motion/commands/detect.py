"""`jungle-motion detect`: the game's own detector, over accelerometer logs."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from jungle_motion.errors import UserError, complain
from jungle_motion.motion.clock import Floats
from jungle_motion.motion.detector import GrabDetector, Swing
from jungle_motion.motion.sensitivity import presets
from jungle_motion.tools.logs.options import PER_G, PER_SECOND, USUAL_ZERO, LogOptions
from jungle_motion.tools.logs.plausibility import FASTEST, SLOWEST
from jungle_motion.tools.logs.reader import read_takes

EXAMPLES = """A log has a row for each sample, such as t, x, y, z. Its unit is never guessed at.
Try it with no options first: if it needs any, the message names them.

examples:
  jungle-motion detect --json logs/*.csv
  jungle-motion detect swing.csv --plot swing.png
  jungle-motion detect phone-export.zip
  jungle-motion detect child.csv --sensitivity feather
  jungle-motion detect phone.csv --time ms --unit m/s2
  jungle-motion detect raw.txt --counts 51 --rate 100
  jungle-motion detect wide.csv --columns clock,right,ahead,up"""


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = EXAMPLES, argparse.RawDescriptionHelpFormatter
    parser.add_argument("files", nargs="+", metavar="FILE", help="a log, or an app's folder or zip")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a file")
    parser.add_argument("--plot", type=Path, metavar="FILE.png", help="draw one log and its grabs")
    parser.add_argument(
        "--sensitivity",
        type=_threshold,
        default="normal",
        metavar="NAME|G",
        help=f"{', '.join(presets())}, or a threshold in g (default normal)",
    )
    log = parser.add_argument_group("how the log is written")
    log.add_argument(
        "--columns", metavar="T,X,Y,Z", help="by name or by number from 1; X,Y,Z with --rate"
    )
    clock = log.add_mutually_exclusive_group()
    clock.add_argument(
        "--time", choices=PER_SECOND, help="the time's unit (default: the header's, or s)"
    )
    clock.add_argument(
        "--rate",
        type=_number(SLOWEST, FASTEST),
        metavar="HZ",
        help="samples a second, in place of a time column",
    )
    scale = log.add_mutually_exclusive_group()
    scale.add_argument(
        "--unit",
        choices=PER_G,
        help="the readings' unit (default: the header's, or g if gravity shows it)",
    )
    scale.add_argument(
        "--counts",
        type=_number(1e-3, 1e9),
        metavar="N",
        help="raw readings, N to a g: such as 26 or 51 from an 8-bit sensor",
    )
    log.add_argument(
        "--zero",
        type=_number(-1e9, 1e9),
        metavar="N",
        help=f"the reading at 0 g (default {USUAL_ZERO} with --counts, otherwise 0)",
    )


def run(args: argparse.Namespace) -> int:
    columns = tuple(name.strip() for name in args.columns.split(",")) if args.columns else ()
    options = LogOptions(columns, args.time, args.rate, args.unit, args.counts, args.zero)
    if columns and not len(columns) == len({*columns}) == (3 if args.rate else 4):
        raise UserError("--columns takes four different columns, T,X,Y,Z, or X,Y,Z with --rate")
    if args.plot and len(args.files) > 1:
        raise UserError("--plot draws one log; give one FILE")
    if args.plot and args.plot.suffix.lower() != ".png":
        raise UserError(f"--plot writes a PNG picture; end its name in .png, not {args.plot.name}")

    status = 0
    for file in args.files:
        try:
            takes = read_takes(Path(file), options, complain)
        except UserError as error:  # the other files still run
            complain(error)
            status = 2
            continue
        swings = [_swings_in(take, args.sensitivity) for take in takes]
        print((_as_json if args.json else _as_text)(file, swings))
        if args.plot:
            from jungle_motion.tools.logs.plot import save_plot  # only what draws loads pygame

            save_plot(args.plot, Path(file).name, takes, swings, args.sensitivity)
    return status


def _swings_in(take: Floats, threshold: float) -> list[Swing]:
    detector = GrabDetector(threshold)
    return [swing for row in take if (swing := detector.feed(*row.tolist()))]


def _as_json(file: str, takes: list[list[Swing]]) -> str:
    grabs = [
        {"onset": round(s.onset, 5), "decided": s.decided, "strength": round(s.strength, 2)}
        | ({"take": number} if len(takes) > 1 else {})
        for number, swings in enumerate(takes, 1)
        for s in swings
    ]
    return json.dumps({"file": file, "grabs": grabs})


def _as_text(file: str, takes: list[list[Swing]]) -> str:
    several = len(takes) > 1
    rows = [
        f"  {f'take {number}: ' if several else ''}onset {s.onset:.3f} s, {s.strength:.1f} g,"
        f" decided {1000 * (s.decided - s.onset):.0f} ms later"
        for number, swings in enumerate(takes, 1)
        for s in swings
    ]
    count = {0: "no grab", 1: "1 grab"}.get(len(rows), f"{len(rows)} grabs")
    within = f" in {len(takes)} takes" if several else ""
    return "\n".join([f"{file.encode(errors='replace').decode()}: {count}{within}", *rows])


def _number(least: float, most: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if least <= (value := float(text.replace(",", "."))) <= most:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"give a number from {least:g} to {most:g}, not {text!r}")

    return parse


def _threshold(text: str) -> float:
    if text.isalpha() and text.lower() not in presets():
        raise argparse.ArgumentTypeError(f"choose from {', '.join(presets())}, not {text!r}")
    return presets().get(text.lower()) or _number(0.5, 10)(text)
