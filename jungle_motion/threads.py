"""Work that the screen must not wait for. No thread dies unseen."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from jungle_motion.language import _

log = logging.getLogger(__name__)


class BackgroundJobs:
    """Runs jobs in order. Unlike an executor's, a job that hangs cannot keep the program open."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._latest: threading.Thread | None = None

    def add(self, job: Callable[[], object]) -> None:
        earlier = self._latest

        def run() -> None:
            if earlier:
                earlier.join()
            job()

        self._latest = threading.Thread(target=run, name=self._name, daemon=True)
        self._latest.start()

    def wait(self, seconds: float) -> None:
        if self._latest:
            self._latest.join(seconds)


@contextmanager
def deaths_told_to(tell: Callable[[str], object]) -> Iterator[None]:
    """Logs what kills any thread, and gives `tell` one line about it, on that thread."""

    def report(death: threading.ExceptHookArgs) -> None:
        name = death.thread.name if death.thread else "?"
        log.error("The thread %s died", name, exc_info=death.exc_value)
        line = _("Part of the game ({name}) has stopped: {cause}. Restart it, and report the log.")
        tell(line.format(name=name, cause=repr(death.exc_value)))

    before, threading.excepthook = threading.excepthook, report
    try:
        yield
    finally:
        threading.excepthook = before
