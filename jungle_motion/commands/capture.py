"""`jungle-motion capture`: the movement that misfired, saved for `detect`."""

import argparse
import math
import os
from collections import defaultdict, deque
from itertools import count
from pathlib import Path

from jungle_motion.controllers.hub import Hub
from jungle_motion.devices import Device
from jungle_motion.errors import UserError
from jungle_motion.events import Button, Control, Sample
from jungle_motion.tools.doctor.listening import listening
from jungle_motion.tools.logs.writer import write_log

SECONDS = 4.0  # They end at the press, as a player knows of a misfire only afterwards.
MOST_SAMPLES = 2000
LABELS = {Control.FLIP: "grab", Control.GRAB: "calm", Control.FLIP_OR_GRAB: "calm"}
INSTRUCTIONS = f"""Move, keep still for a second, then say what you meant:
  the flip button (A or C): a grab        the grab button (B or Z): not a grab
Each press saves the last {SECONDS:g} seconds. The pause button or Ctrl-C ends."""


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path("captures"), help="default: captures"
    )
    parser.epilog = "example: jungle-motion capture misfires"


def run(args: argparse.Namespace, hub: Hub | None = None) -> int:
    recent: defaultdict[str, deque[Sample]] = defaultdict(lambda: deque(maxlen=MOST_SAMPLES))
    with listening(hub) as listener:
        if not listener.can_listen():
            fault = listener.faults()[0]
            raise UserError(f"{fault.cause} {fault.remedy}")
        _prepare(args.folder)
        listener.invite(INSTRUCTIONS)
        for event in listener.listen(math.inf):
            if isinstance(event, Sample):
                recent[event.controller].append(event)
            elif isinstance(event, Button) and event.down:
                if event.control is Control.PAUSE:
                    break
                label, samples = LABELS.get(event.control), recent[event.controller]
                if label and samples:
                    device = listener.hub.tallies[event.controller].device
                    print(_save(args.folder, device, samples, label), flush=True)
    return 0


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot make {folder}: {error.strerror}; choose another place") from error
    if not os.access(folder, os.W_OK):
        raise UserError(f"cannot write in {folder}; choose another place")


def _save(folder: Path, device: Device, samples: deque[Sample], label: str) -> Path:
    assert device.accelerometer, "only a controller with an accelerometer sends samples"
    paths = (folder / f"{label}-{device.kind}-{number:03}.csv" for number in count(1))
    path = next(path for path in paths if not path.exists())
    to_g, since = device.accelerometer.to_g, samples[-1].t - SECONDS
    write_log(path, [(s.t, *to_g(s.x, s.y, s.z)) for s in samples if s.t >= since], label)
    return path
