"""The log file, for working out afterwards what went wrong."""

import logging
from contextlib import nullcontext, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from jungle_motion.storage import disk
from jungle_motion.storage.folders import log_folder
from jungle_motion.storage.nameless import nameless_log, nameless_message

LARGEST_LOG = 2**20  # bytes; one older file is kept beside it


class _LogFile(RotatingFileHandler):
    """Stays silent when the disk fails: the log is the least of what is then at stake."""

    def handleError(self, record: logging.LogRecord) -> None:
        pass

    def close(self) -> None:
        with suppress(OSError):
            super().close()

    def hide_names(self) -> None:
        with self.lock or nullcontext():  # Nothing may be logged between reading and replacing.
            if self.stream:
                self.stream.close()
                self.stream = None  # The next line opens it again.
            _hide_names_in(Path(self.baseFilename))


def log_file() -> Path:
    return log_folder() / "jungle-motion.log"


def hide_names() -> None:
    """Rewrites the log so far without anybody's name. Raises OSError."""
    nameless_message("")  # Its patterns are slow to make, and the log would be locked meanwhile.
    if open_logs := [each for each in logging.getLogger().handlers if isinstance(each, _LogFile)]:
        open_logs[0].hide_names()
    else:
        _hide_names_in(log_file())


def _hide_names_in(log: Path) -> None:
    for path in filter(Path.is_file, (log, log.with_name(f"{log.name}.1"))):
        text = path.read_text(encoding="utf-8", errors="replace")
        if (nameless := nameless_log(text)) != text:
            disk.replace(path, nameless.encode())


def start_log() -> Path:
    """Sends all logging to the file, and gives its path. A second call replaces the first."""
    path = log_file()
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
