"""`jungle-motion detect`: the game's own detector, over accelerometer logs."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from jungle_motion.errors import UserError, complain
from jungle_motion.motion.detector import GrabDetector, Swing
from jungle_motion.motion.sensitivity import presets
from jungle_motion.traces.reader import read_trace
from jungle_motion.traces.units import FASTEST, PER_G, PER_SECOND, SLOWEST, Units

EXAMPLES = """A log has rows of t, x, y, z in seconds and g, with or without a header.

examples:
  jungle-motion detect --json logs/*.csv
  jungle-motion detect swing.csv --plot swing.png
  jungle-motion detect child.csv --sensitivity feather
  jungle-motion detect phone.csv --time ms --unit m/s2
  jungle-motion detect nunchuk.txt --counts 51 --rate 100
  jungle-motion detect wide.csv --columns clock,right,ahead,up"""

_MID_SCALE = 128  # counts, of 8 bits


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = EXAMPLES, argparse.RawDescriptionHelpFormatter
    parser.add_argument("files", nargs="+", metavar="FILE")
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
    clock.add_argument("--time", choices=PER_SECOND, help="the time's unit (default s)")
    clock.add_argument(
        "--rate",
        type=_number(SLOWEST, FASTEST),
        metavar="HZ",
        help="samples a second, in place of a time column",
    )
    scale = log.add_mutually_exclusive_group()
    scale.add_argument("--unit", choices=PER_G, help="the readings' unit (default g)")
    scale.add_argument(
        "--counts",
        type=_number(1e-3, 1e9),
        metavar="N",
        help="raw readings, N to a g: 26 on a Wii Remote, 51 on a Nunchuk",
    )
    log.add_argument(
        "--zero",
        type=_number(-1e9, 1e9),
        metavar="N",
        help=f"the reading at 0 g (default {_MID_SCALE} with --counts, otherwise 0)",
    )


def run(args: argparse.Namespace) -> int:
    usual_zero = _MID_SCALE if args.counts else 0
    units = Units(
        PER_SECOND[args.time or "s"],
        args.counts or PER_G[args.unit or "g"],
        usual_zero if args.zero is None else args.zero,
        args.rate,
    )
    columns = [name.strip() for name in args.columns.split(",")] if args.columns else []
    if columns and not len(columns) == len({*columns}) == (3 if args.rate else 4):
        raise UserError("--columns takes four different columns, T,X,Y,Z, or X,Y,Z with --rate")
    if args.plot and len(args.files) > 1:
        raise UserError("--plot draws one log; give one FILE")
    if args.plot and args.plot.suffix.lower() != ".png":
        raise UserError(f"--plot writes a PNG picture; end its name in .png, not {args.plot.name}")

    status = 0
    for file in args.files:
        try:
            samples = read_trace(Path(file), units, columns, complain)
        except UserError as error:  # the other files still run
            complain(error)
            status = 2
            continue
        detector = GrabDetector(args.sensitivity)
        swings = [swing for row in samples if (swing := detector.feed(*row.tolist()))]
        print((_as_json if args.json else _as_text)(file, swings))
        if args.plot:
            from jungle_motion.ui.trace_plot import save_plot  # only what draws loads pygame

            save_plot(args.plot, Path(file).name, samples, swings, args.sensitivity)
    return status


def _as_json(file: str, swings: list[Swing]) -> str:
    grabs = [
        {"onset": round(s.onset, 5), "decided": s.decided, "strength": round(s.strength, 2)}
        for s in swings
    ]
    return json.dumps({"file": file, "grabs": grabs})


def _as_text(file: str, swings: list[Swing]) -> str:
    count = {0: "no grab", 1: "1 grab"}.get(len(swings), f"{len(swings)} grabs")
    rows = (
        f"  onset {s.onset:.3f} s, {s.strength:.1f} g,"
        f" decided {1000 * (s.decided - s.onset):.0f} ms later"
        for s in swings
    )
    return "\n".join([f"{file.encode(errors='replace').decode()}: {count}", *rows])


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
