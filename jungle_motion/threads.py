"""No thread dies unseen."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from jungle_motion.language import _

log = logging.getLogger(__name__)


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
