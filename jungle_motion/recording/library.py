"""The games that are recorded by default, in the player's data folder."""

import logging
import os
import re
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path
from weakref import WeakSet

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.recording.forgetting import Forgotten, GuestCopy
from jungle_motion.recording.reader import Recording
from jungle_motion.recording.recorder import Recorder
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.setup import Setup
from jungle_motion.storage import disk, set_aside
from jungle_motion.storage.folders import data_folder
from jungle_motion.storage.log import hide_names
from jungle_motion.textfiles import disk_fault, fault
from jungle_motion.threads import BackgroundJobs

NEWEST = 50  # games stay, besides the kept ones
_TRIES, _BETWEEN_TRIES = 20, 0.05  # The gap is in seconds.

# The number orders the games: a Raspberry Pi has no clock of its own, and can wake in the past.
_OUR_NAME = re.compile(r"(\d{4,})_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.jsonl\.gz")
_SWEEPING = threading.Lock()  # Two libraries in one process would fill the same draft.

log = logging.getLogger(__name__)


class Library:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "recordings"
        self._kept = self.folder / "kept"
        files = self._files()
        self._last_given = max(map(_number, files), default=0)
        self._forgotten = Forgotten(self.folder, files)
        self._recorders: WeakSet[Recorder] = WeakSet()
        self._jobs = BackgroundJobs("forgetter")
        self._moving = threading.Lock()  # A file that is moved must not be written back.
        if self._forgotten:
            self._jobs.add(partial(self._finish_forgetting, self._last_given))

    def record(
        self, setup: Setup, history: Iterable[AnyCall], warn: Callable[[str], object]
    ) -> Recorder:
        """Starts a new game's file and prunes the old ones, without waiting for the disk."""
        recorder = Recorder(self.new_path(), setup, history, warn, after_start=self.prune)
        self._recorders.add(recorder)
        return recorder

    def new_path(self) -> Path:
        self._last_given += 1
        return self.folder / f"{self._last_given:04}_{datetime.now():%Y-%m-%d_%H-%M-%S}.jsonl.gz"

    def games(self) -> list[Recording]:
        """Newest first. Files that the player named come last."""
        return list(self._readable(self._paths()))

    def open(self, path: Path) -> Recording:
        """Raises UserError."""
        return Recording(path, self._forgotten)

    def interrupted(self) -> Recording | None:
        """The newest game, if it was begun and not played to its end."""
        game = next(self._readable(self._paths()), None)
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
            with self._moving:
                _move(path, target)
        except OSError as error:
            cause = _("cannot be moved ({cause})").format(cause=disk_fault(error))
            raise fault(path, None, cause) from error
        if self._forgotten:  # A sweep that is under way would miss it.
            self._start_sweep()
        return target

    def prune(self) -> None:
        """Deletes only what the game itself named, and can still read."""
        ours = (path for path in self._paths() if _number(path) and not self.is_kept(path))
        for game in islice(self._readable(ours), NEWEST, None):
            with suppress(OSError):
                game.path.unlink()

    def forget(self, key: str) -> None:
        """Makes this person a guest in every game so far: at once as shown, and soon on disk.

        The log and the damaged files that were set aside lose the name too. The next launch goes
        over it all again, so a kill or a full disk only delays it.
        """
        if key:
            self._forgotten.add(key)
            self._start_sweep()

    def wait(self, seconds: float) -> None:
        """Until the files have lost the names that were forgotten, or cannot for now."""
        self._jobs.wait(seconds)

    def _start_sweep(self) -> None:
        recorders, newest = list(self._recorders), self._last_given

        def sweep() -> None:
            self._forgotten.save()
            for recorder in recorders:  # Replacing its file would lose the rest of its game.
                recorder.wait()
            self._sweep(newest)

        self._jobs.add(sweep)

    def _finish_forgetting(self, newest: int) -> None:
        with suppress(OSError):
            if self._sweep(newest):
                self._forgotten.clear_earlier()

    def _sweep(self, newest: int) -> bool:
        """Returns whether no file up to this number is left with a forgotten name."""
        with _SWEEPING:
            with self._moving:
                files = [path for path in self._files() if _number(path) <= newest]
            steps: list[Callable[[], object]] = [
                *(path.unlink for path in files if _is_draft(path)),
                *(partial(self._rewrite, path) for path in files if not _is_draft(path)),
                partial(set_aside.erase_people, self._forgotten),
                hide_names,
            ]
            done = True
            for step in steps:
                try:
                    step()
                except (OSError, UserError) as error:
                    cause = disk_fault(error) if isinstance(error, OSError) else "it is unreadable"
                    log.warning("A file may still hold a removed person's name: %s", cause)
                    done = False
            return done

    def _rewrite(self, path: Path) -> None:
        if os.path.lexists(path) and not path.is_file():
            return
        try:
            copy = GuestCopy(Recording(path), self._forgotten)
            if not copy.differs():
                return
        except UserError as error:
            if isinstance(error.__cause__, OSError):
                raise
            return  # The name is not in as much of the file as can be read.
        # The lock is taken last and released last, so it is held only for the replacing.
        with ExitStack() as lock, disk.drafting(path.resolve()) as draft:
            copy.write(draft)
            lock.enter_context(self._moving)
            path.stat()  # This raises if it was moved or pruned meanwhile.

    def _readable(self, paths: Iterable[Path]) -> Iterator[Recording]:
        for path in paths:
            try:
                game = self.open(path)
            except UserError:
                continue
            yield game

    def _paths(self) -> list[Path]:
        return [path for path in self._files() if not _is_draft(path)]

    def _files(self) -> list[Path]:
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


def _is_draft(path: Path) -> bool:
    return path.name.startswith(".") and path.suffix == ".draft"


def _number(path: Path) -> int:
    name = _OUR_NAME.fullmatch(path.name)
    return int(name[1]) if name else 0
