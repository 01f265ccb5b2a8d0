"""The games that are recorded by default, in the player's data folder."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.setup import Setup
from jungle_motion.storage.folders import data_folder
from jungle_motion.textfiles import disk_fault, fault

NEWEST = 50  # games stay, besides the kept ones
_TRIES, _BETWEEN_TRIES = 20, 0.05  # The gap is in seconds.

# The number orders the games: a Raspberry Pi has no clock of its own, and can wake in the past.
_OUR_NAME = re.compile(r"(\d{4,})_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.jsonl\.gz")


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "recordings"
        self._kept = self.folder / "kept"
        self._last_given = max(map(_number, self._paths()), default=0)

    def record(
        self, setup: Setup, history: Iterable[AnyCall], warn: Callable[[str], object]
    ) -> Recorder:
        """Starts a new game's file and prunes the old ones, without waiting for the disk."""
        return Recorder(self.new_path(), setup, history, warn, after_start=self.prune)

    def new_path(self) -> Path:
        self._last_given += 1
        return self.folder / f"{self._last_given:04}_{datetime.now():%Y-%m-%d_%H-%M-%S}.jsonl.gz"

    def games(self) -> list[Recording]:
        """Newest first. Files that the player named come last."""
        return list(_readable(self._paths()))

    def interrupted(self) -> Recording | None:
        """The newest game, if it was begun and not played to its end."""
        game = next(_readable(self._paths()), None)
        with suppress(UserError):
            if game and not game.has_end_mark() and (game.history or next(game.calls(), None)):
                return game
        return None

    def is_kept(self, path: Path) -> bool:
        return path.parent == self._kept

    def keep(self, path: Path, on: bool) -> Path:
        """Marks a game by moving it, and gives its new path. A file from elsewhere stays put."""
        target = (self._kept if on else self.folder) / path.name
        if path == target or path.parent not in (self.folder, self._kept):
            return path
        try:
            if target.exists():
                raise fault(target, None, _("this name is taken; rename one of the two files"))
            target.parent.mkdir(exist_ok=True)
            return _move(path, target)
        except OSError as error:
            cause = _("cannot be moved ({cause})").format(cause=disk_fault(error))
            raise fault(path, None, cause) from error

    def prune(self) -> None:
        """Deletes only what the game itself named, and can still read."""
        ours = (path for path in self._paths() if _number(path) and not self.is_kept(path))
        for game in islice(_readable(ours), NEWEST, None):
            with suppress(OSError):
                game.path.unlink()

    def _paths(self) -> list[Path]:
        paths: list[Path] = []
        for folder in (self.folder, self._kept):
            with suppress(OSError):
                paths += folder.iterdir()
        return sorted(paths, key=lambda path: (_number(path), path.name), reverse=True)


def _move(path: Path, target: Path) -> Path:
    """Windows cannot move an open file. The recorder or a virus scanner soon lets go of it."""
    for _try in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return path.rename(target)
        time.sleep(_BETWEEN_TRIES)
    return path.rename(target)


def _number(path: Path) -> int:
    name = _OUR_NAME.fullmatch(path.name)
    return int(name[1]) if name else 0


def _readable(paths: Iterable[Path]) -> Iterator[Recording]:
    for path in paths:
        try:
            game = Recording(path)
        except UserError:
            continue
        yield game
