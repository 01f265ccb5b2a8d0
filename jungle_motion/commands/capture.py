"""`jungle-motion capture`: the movement that misfired, saved for `detect`."""

import argparse
import math
import os
from itertools import count
from pathlib import Path

from jungle_motion.controllers.wiimote.radio import Radio
from jungle_motion.controllers.wiimote.trial import Hand, tell, trial
from jungle_motion.errors import UserError
from jungle_motion.events import Button, Control
from jungle_motion.traces.writer import write_trace

SECONDS = 4.0  # before the press: only afterwards does a player know that a movement misfired
LABELS = {Control.A: "grab", Control.C: "grab", Control.B: "calm", Control.Z: "calm"}
INSTRUCTIONS = f"""Press 1+2 on a remote. Move, keep still for a second, then say what you meant:
  A, or C on a Nunchuk: a grab        B, or Z on a Nunchuk: not a grab
Each press saves the last {SECONDS:g} seconds. Home or Ctrl-C ends."""


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path("captures"), help="default: captures"
    )
    parser.epilog = "example: jungle-motion capture misfires"


def run(args: argparse.Namespace, radio: Radio | None = None) -> int:
    with trial(radio) as running:
        if not running.can_listen():
            fault = running.faults()[0]
            raise UserError(f"{fault.cause} {fault.remedy}")
        _prepare(args.folder)
        tell(INSTRUCTIONS)
        for event in running.listen(math.inf):
            if not (isinstance(event, Button) and event.down):
                continue
            if event.control is Control.HOME:
                break
            if label := LABELS.get(event.control):
                print(_save(args.folder, running.hands[event.controller], label), flush=True)
    return 0


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make {folder}: {error.strerror}; choose another place") from error
    if not os.access(folder, os.W_OK):
        raise UserError(f"cannot write in {folder}; choose another place")


def _save(folder: Path, hand: Hand, label: str) -> Path:
    paths = (folder / f"{label}-{hand.kind}-{number:03}.csv" for number in count(1))
    path = next(path for path in paths if not path.exists())
    since = hand.recent[-1][0] - SECONDS
    write_trace(path, [row for row in hand.recent if row[0] >= since], label)
    return path
