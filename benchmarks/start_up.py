"""From the command to the lobby's first frame at 1080p, against `import pygame, numpy`."""

import os
import subprocess
import sys
import tempfile
from statistics import median

from figures import Figures

from jungle_motion.events import now

ROUNDS = 9
IMPORTS = "import os, pygame, numpy; os._exit(0)"
# The real command, on a screen of that size, up to its first frame.
LOBBY = """
import os, pygame
pygame.display.get_desktop_sizes = lambda: [(2560, 1440)]
from jungle_motion.ui.window.window import Window
Window.show = lambda _, canvas: os._exit(canvas.surface.size != (1920, 1080))
from jungle_motion.cli import main
raise SystemExit(main([]) or 1)
"""


def seconds(code: str, home: str) -> float:
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "JUNGLE_MOTION_HOME": home}
    start = now()
    subprocess.run([sys.executable, "-c", code], env=env, stdout=subprocess.DEVNULL, check=True)
    return now() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        rounds = [(seconds(IMPORTS, home), seconds(LOBBY, home)) for _ in range(ROUNDS)]
    imports, lobby = map(median, zip(*rounds, strict=True))
    figures = Figures()
    figures.note("import pygame, numpy, s", imports)
    figures.note("From the command to the lobby, s", lobby)
    figures.at_most("The second over the first", lobby / imports, 8)
    figures.finish()


if __name__ == "__main__":
    main()
