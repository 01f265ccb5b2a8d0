"""Saves clips while the game goes on. Another process draws them, so that no frame is late."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from pathlib import Path

from jungle_motion.errors import UserError
from jungle_motion.gamekit.kind import Transcript
from jungle_motion.language import _, current_language, set_language
from jungle_motion.play.replays.highlights import Film
from jungle_motion.play.replays.playback import Playback
from jungle_motion.storage.folders import clip_folder

log = logging.getLogger(__name__)


class ClipSaver:
    """Saves one film. `tell` hears how that went, on another thread. Quitting waits for it."""

    def __init__(self, film: Film, tell: Callable[[str], object]) -> None:
        name = f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{film.contest + 1}.gif"
        self.path = clip_folder() / name
        self.saved = False
        self._film, self._tell = film, tell
        self._thread = threading.Thread(target=self._run, name="clip")
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._thread.is_alive()

    def _run(self) -> None:
        job = self._film.playback.transcript, self._film.contest, self.path, current_language()
        # A forked process would share the window and the controllers.
        context = multiprocessing.get_context("spawn")
        try:
            with ProcessPoolExecutor(1, context) as pool:
                pool.submit(_save, *job).result()
        except Exception as error:
            log.exception("A clip was not saved")
            cause = str(error) if isinstance(error, UserError) else repr(error)
            self._tell(_("The clip was not saved. {fault}").format(fault=cause))
        else:
            self.saved = True
            self._tell(_("The clip is saved in {file}").format(file=self.path))


def _save(transcript: Transcript, contest: int, path: Path, language: str) -> None:
    """Runs in the other process."""
    from jungle_motion.ui.replays.clip import save_clip  # The game itself need not load Pillow.

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(3)
    set_language(language)
    save_clip(Film(Playback(transcript), contest), path)
