"""Writes the generated log that docs/detector.md plots: a tap, a twitch, a swing, and back."""

import argparse
from pathlib import Path

import numpy as np
from detector_signals import Hand

from jungle_motion.tools.logs.writer import write_log


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    ahead = np.array([0.36, 0.8, -0.48])
    hand = Hand(np.random.default_rng(4))
    hand.gravity = np.array([0.0, 0.28, 0.96])
    hand.knock(0.3, 3, 0.02).swing(0.8, 0.9, 1, ahead, pace=1.5)
    hand.swing(1.1, 4.5, 4, ahead).swing(1.95, 2.6, 0, -ahead)
    write_log(parser.parse_args().file, hand.record(2.6).tolist(), "grab")


if __name__ == "__main__":
    main()
