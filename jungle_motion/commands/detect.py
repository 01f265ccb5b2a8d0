"""`jungle-motion detect`: the game's own detector, over accelerometer logs."""

import argparse
import json

import numpy as np

from jungle_motion.motion.detector import GrabDetector


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    for file in args.files:
        detector = GrabDetector()
        rows = np.loadtxt(file, delimiter=",", skiprows=1).tolist()
        swings = [swing for row in rows if (swing := detector.feed(*row))]
        grabs = [{"onset": s.onset, "decided": s.decided, "strength": s.strength} for s in swings]
        print(json.dumps({"file": file, "grabs": grabs}))
    return 0
