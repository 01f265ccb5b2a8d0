"""Tries libcwiid once in a child process, because a bad build aborts whoever calls it.

libcwiid overruns a small buffer with each command. That is harmless unless it was built with
_FORTIFY_SOURCE=3, as some distributions build their packages.
"""

import logging
import os
import subprocess
import sys
from enum import StrEnum
from functools import cache
from pathlib import Path

from jungle_motion.controllers.wiimote.libcwiid import cwiid

log = logging.getLogger(__name__)

PATIENCE = 30.0  # The child may take this many seconds on a slow, busy computer.
PROBE = Path(__file__).with_name("library_probe.py")


class Library(StrEnum):
    WORKS = "works"
    MISSING = "missing"
    CRASHES = "crashes"


def check_library() -> Library:
    """A missing library is looked for again each time, so that it can be installed meanwhile."""
    return _try(cwiid.LIBRARY) if cwiid.installed() else Library.MISSING


@cache
def _try(library: str) -> Library:
    # The child has its own session, so that a Ctrl-C meant for the game is not taken for a crash.
    command = [sys.executable, "-I", "-S", str(PROBE), library]
    # Without a copy, the child fails to start if another thread sets a variable just then.
    environment = os.environ.copy()
    try:
        child = subprocess.run(
            command, env=environment, capture_output=True, timeout=PATIENCE, start_new_session=True
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        log.warning("%s could not be tried in a child process: %s", library, error)
        return Library.WORKS
    said = child.stderr.decode(errors="replace").strip()
    log.info("%s was tried in a child process: status %d %s", library, child.returncode, said)
    return Library.CRASHES if child.returncode < 0 else Library.WORKS
