"""From the command to the lobby's first frame: an installed download's, against the checkout's."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from figures import Figures

from jungle_motion.events import now

ROUNDS = 7


def seconds(command: list[str]) -> float:
    with TemporaryDirectory() as folder:
        saving = {"SDL_VIDEODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
        env = os.environ | saving | {"SDL_AUDIODRIVER": "dummy", "JUNGLE_MOTION_HOME": folder}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # That would slow the checkout alone.
        start = now()
        with subprocess.Popen(command, cwd=folder, env=env) as game:
            while not any(Path(folder).glob("*.bmp")):
                if game.poll() is not None:
                    sys.exit(f"{command[0]} stopped before its first frame")
                time.sleep(0.005)
            taken = now() - start
            game.kill()
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", default="/usr/bin/jungle-motion")
    commands = [sys.executable, "-m", "jungle_motion"], [parser.parse_args().command]
    rounds = [tuple(map(seconds, commands)) for _ in range(ROUNDS)]
    checkout, download = map(median, zip(*rounds, strict=True))
    figures = Figures()
    figures.note("The checkout, s", checkout)
    figures.note("The download, s", download)
    figures.at_most("The second over the first", download / checkout, 1.5)
    figures.finish()


if __name__ == "__main__":
    main()
