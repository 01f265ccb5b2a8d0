"""The log file, for working out afterwards what went wrong."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from jungle_motion.storage.folders import log_folder

LARGEST_LOG = 2**20  # bytes; one older file is kept beside it


class _LogFile(RotatingFileHandler):
    """Stays silent when the disk fails: the log is the least of what is then at stake."""

    def handleError(self, record: logging.LogRecord) -> None:
        pass

    def close(self) -> None:
        with suppress(OSError):
            super().close()


def start_log() -> Path:
    """Sends all logging to the file, and gives its path. A second call replaces the first."""
    path = log_folder() / "jungle-motion.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    root = logging.getLogger()
    for earlier in [handler for handler in root.handlers if isinstance(handler, _LogFile)]:
        root.removeHandler(earlier)
        earlier.close()
    file = _LogFile(
        path, maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8", errors="replace", delay=True
    )
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    root.addHandler(file)
    root.setLevel(logging.INFO)
    return path
